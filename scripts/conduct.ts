import { InputError, printable } from '../env/input/input-error.ts';
import { LocalPool } from '../experiments/matches/pool.ts';
import type { Run, RunOptions, RunStart } from '../experiments/runs/carry-out.ts';
import { counted } from '../experiments/reports/format.ts';
import { jsonText } from '../experiments/runs/files.ts';
import type { RunFlags } from './options.ts';
import { ProgressBar } from './progress.ts';

/** A shell's code for a program that a signal ended. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;

/**
 * Conducts a run from the command line: the pool, the progress bar, Ctrl-C, and the summary at the end. `start` should
 * import its work itself, so that the workers load while it does.
 */
export async function conduct<Summary>(
  { seed, out, resume, json, workers, hangSeconds }: RunFlags,
  start: (options: RunOptions) => Promise<Run<Summary>>,
  describe: (summary: Summary) => Promise<string> | string,
): Promise<void> {
  using runner = new LocalPool({ workers, hangSeconds });
  using bar = new ProgressBar();
  const stop = new AbortController();
  for (const [signal, code] of Object.entries(EXIT_CODES)) process.once(signal, () => stop.abort(code));

  let begun: RunStart | undefined;
  function onStart(run: RunStart): void {
    begun = run;
    for (const note of run.notes) console.error(`note: ${printable(note)}`);
    if (resume && !run.resumed) console.error('note: There is no run of this job to resume, so it starts afresh.');
    console.error(`${run.resumed ? 'Resuming' : 'Playing into'} ${printable(run.folder)}, with seed ${run.seed}`);
  }
  const kept = ({ folder }: RunStart) =>
    `${counted(bar.played, 'finished match is', 'finished matches are')} kept in ${folder}.`;

  try {
    const onProgress = bar.update.bind(bar);
    const { folder, summary } = await start({ seed, out, resume, runner, signal: stop.signal, onStart, onProgress });
    bar[Symbol.dispose]();
    console.log(json ? jsonText(summary) : await describe(summary));
    console.error(`The results and report.html are in ${printable(folder)}`);
  } catch (error) {
    bar[Symbol.dispose]();
    if (stop.signal.aborted) {
      console.error(
        begun ? `Stopped. ${printable(kept(begun))} Add --resume to the same command to carry on.` : 'Stopped.',
      );
      process.exitCode = stop.signal.reason;
    } else {
      throw error instanceof InputError && begun && bar.played > 0
        ? new InputError(`${error.message}\n${kept(begun)}`)
        : error;
    }
  }
}
