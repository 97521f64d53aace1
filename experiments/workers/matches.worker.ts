import type { Failure } from '../matches/batch.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { settle } from '../matches/failure.ts';
import { loadCoaches } from '../matches/play-batch.ts';
import { Pulse } from '../matches/pulse.ts';
import { perform, type Task } from './tasks.ts';

interface Watched<Work> {
  readonly work: Work;
  readonly pulse: Int32Array;
}

// Standard output is kept for the summary, whatever users' modules print.
process.stdout.write = process.stderr.write.bind(process.stderr);

export { sign } from '../matches/signature.ts';

export async function load({ work, pulse }: Watched<readonly CoachSpec[]>): Promise<Failure | undefined> {
  return (await loadCoaches(work, new Pulse(pulse))).failure;
}

export async function run({ work, pulse }: Watched<Task>): Promise<string> {
  return JSON.stringify(await settle(() => perform(work, new Pulse(pulse))));
}
