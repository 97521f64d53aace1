import type { Run, RunOptions } from '../experiments/runs/carry-out.ts';
import type * as commands from '../experiments/studies/commands.ts';
import type { Summary } from '../experiments/summaries.ts';
import type { RunFlags } from './options.ts';
import { tightenHeaps } from './process.ts';

/** Loads and conducts one of the library's commands. Its request is made of the flags that are not `RunFlags`. */
export async function runCommand<Flags extends RunFlags>(
  flags: Flags,
  start: (library: typeof commands, request: Omit<Flags, keyof RunFlags>, options: RunOptions) => Promise<Run<Summary>>,
): Promise<void> {
  const { seed, workers, queue, hangSeconds, out, json, resume, replays, ...request } = flags;
  const [{ conduct }, { ProgressBar }] = await Promise.all([import('./conduct.ts'), import('./progress.ts')]);
  tightenHeaps();
  await conduct(
    { seed, workers, queue, hangSeconds, out, json, resume },
    new ProgressBar(),
    async (options) => start(await import('../experiments/studies/commands.ts'), request, { ...options, replays }),
    async (summary) => (await import('./summary-text.ts')).summaryText(summary),
  );
}
