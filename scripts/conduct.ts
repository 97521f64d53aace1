import { InputError, printable } from '../env/input/input-error.ts';
import type { Run, RunOptions, RunStart } from '../experiments/runs/carry-out.ts';
import { jsonText } from '../experiments/runs/files.ts';
import { openRunner } from '../experiments/runs/open-runner.ts';
import type { RunFlags } from './options.ts';
import { stopSignal } from './process.ts';

/** What the terminal shows of a run while it lasts, and says of its folder afterwards. */
export interface Display<Progress> extends Disposable {
  readonly hasResults: boolean;
  update(progress: Progress): void;
  /** For a run that was cut short, and for one that was not. */
  kept(folder: string): string;
  finished(folder: string): string;
}

/**
 * Conducts a run from the command line: the pool, the progress bar, Ctrl-C, and the summary at the end. `start` should
 * import its work itself, so that the workers load while it does.
 */
export async function conduct<Summary, Progress>(
  { seed, out, resume, json, workers, queue, hangSeconds }: RunFlags,
  display: Display<Progress>,
  start: (
    options: Omit<RunOptions, 'onProgress'> & { onProgress: (progress: Progress) => void },
  ) => Promise<Run<Summary>>,
  describe: (summary: Summary) => Promise<string> | string,
): Promise<void> {
  using runner = await openRunner({ workers, queue, hangSeconds, onNote: note });
  using bar = display;
  const signal = stopSignal();

  let begun: RunStart | undefined;
  function onStart(run: RunStart): void {
    begun = run;
    run.notes.forEach(note);
    if (resume && !run.resumed) note('There is no run of this job to resume, so it starts afresh.');
    console.error(`${run.resumed ? 'Resuming' : 'Playing into'} ${printable(run.folder)}, with seed ${run.seed}`);
  }

  try {
    const onProgress = bar.update.bind(bar);
    const { folder, summary } = await start({ seed, out, resume, runner, signal, onStart, onProgress });
    bar[Symbol.dispose]();
    console.log(json ? jsonText(summary) : await describe(summary));
    console.error(printable(bar.finished(folder)));
  } catch (error) {
    bar[Symbol.dispose]();
    if (signal.aborted) {
      console.error(
        begun
          ? `Stopped. ${printable(bar.kept(begun.folder))} Add --resume to the same command to carry on.`
          : 'Stopped.',
      );
      process.exitCode = signal.reason;
    } else {
      throw error instanceof InputError && begun && bar.hasResults
        ? new InputError(`${error.message}\n${bar.kept(begun.folder)}`)
        : error;
    }
  }
}

function note(text: string): void {
  if (process.stderr.isTTY) {
    // The progress bar may be on this line, and will draw itself again on the next.
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
  console.error(`note: ${printable(text)}`);
}
