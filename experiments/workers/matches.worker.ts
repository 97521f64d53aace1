import type { Batch, BatchResult, Failure } from '../matches/batch.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { loadCoaches, playBatch } from '../matches/play-batch.ts';
import { Pulse } from '../matches/pulse.ts';

interface Task<Work> {
  readonly work: Work;
  readonly pulse: Int32Array;
}

// Standard output is kept for the summary, whatever users' modules print.
process.stdout.write = process.stderr.write.bind(process.stderr);

export { sign } from '../matches/signature.ts';

export async function load({ work, pulse }: Task<readonly CoachSpec[]>): Promise<Failure | undefined> {
  return (await loadCoaches(work, new Pulse(pulse))).failure;
}

export function play({ work, pulse }: Task<Batch>): Promise<BatchResult> {
  return playBatch(work, new Pulse(pulse));
}
