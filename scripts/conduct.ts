import { InputError, printable } from '../env/input/input-error.ts';
import { LocalPool } from '../experiments/matches/pool.ts';
import type { Run, RunOptions, RunStart } from '../experiments/runs/carry-out.ts';
import { jsonText } from '../experiments/runs/files.ts';
import type { RunFlags } from './options.ts';

/** A shell's code for a program that a signal ended. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;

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
  { seed, out, resume, json, workers, hangSeconds }: RunFlags,
  display: Display<Progress>,
  start: (
    options: Omit<RunOptions, 'onProgress'> & { onProgress: (progress: Progress) => void },
  ) => Promise<Run<Summary>>,
  describe: (summary: Summary) => Promise<string> | string,
): Promise<void> {
  using runner = new LocalPool({ workers, hangSeconds });
  using bar = display;
  const stop = new AbortController();
  for (const [signal, code] of Object.entries(EXIT_CODES)) process.once(signal, () => stop.abort(code));

  let begun: RunStart | undefined;
  function onStart(run: RunStart): void {
    begun = run;
    for (const note of run.notes) console.error(`note: ${printable(note)}`);
    if (resume && !run.resumed) console.error('note: There is no run of this job to resume, so it starts afresh.');
    console.error(`${run.resumed ? 'Resuming' : 'Playing into'} ${printable(run.folder)}, with seed ${run.seed}`);
  }

  try {
    const onProgress = bar.update.bind(bar);
    const { folder, summary } = await start({ seed, out, resume, runner, signal: stop.signal, onStart, onProgress });
    bar[Symbol.dispose]();
    console.log(json ? jsonText(summary) : await describe(summary));
    console.error(printable(bar.finished(folder)));
  } catch (error) {
    bar[Symbol.dispose]();
    if (stop.signal.aborted) {
      console.error(
        begun
          ? `Stopped. ${printable(bar.kept(begun.folder))} Add --resume to the same command to carry on.`
          : 'Stopped.',
      );
      process.exitCode = stop.signal.reason;
    } else {
      throw error instanceof InputError && begun && bar.hasResults
        ? new InputError(`${error.message}\n${bar.kept(begun.folder)}`)
        : error;
    }
  }
}
