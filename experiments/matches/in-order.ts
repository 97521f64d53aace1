import type { Batch, BatchResult, Outcome, PlannedMatch, Tie } from './batch.ts';
import { errorOf } from './failure.ts';
import type { Runner } from './runner.ts';

/** Batches start short, for smooth progress, and grow, since the fewer there are, the more cores one thread can keep fed. */
const BATCH_MILLISECONDS = { least: 50, most: 500 };
/** A batch's length as a share of the time that has passed. It is less where unwanted batches would hold up later work. */
export const GROWTH = { usual: 0.04, wary: 0.01 };
/** Bounds the memory that outcomes take while they wait. */
const LARGEST_BATCH = 256;
/** Coaches with `decideMany` get this many matches at once, however long they take. */
const INTERLEAVED_BATCH = 48;
/** Keeps every worker busy while the oldest task is awaited. */
const TASKS_PER_WORKER = 4;

export interface PlayedMatch extends PlannedMatch, Outcome {}

/** Matches that may be made only as they are read. */
export interface Plan extends Iterable<PlannedMatch> {
  readonly length: number;
}

/** What it takes to guess how long a match will last. */
interface Paced {
  readonly tie: Pick<Tie, 'contestants'>;
}

/**
 * Plays matches on a runner and yields them in their own order, a batch at a time. `plan` is read only a little
 * ahead. Batches are sized by the clock, on which no result depends. A match that fails
 * throws, once all those before it have been yielded.
 */
export async function* playInOrder(
  runner: Runner,
  plan: Plan,
  { record = false, pace = new Pace() } = {},
): AsyncGenerator<PlayedMatch[]> {
  // Batches shrink towards the end, so that the workers finish together.
  const most = (taken: number) => (plan.length - taken) / runner.concurrency;
  const batches = groupsOf(plan, pace, most).map(async (group) => {
    const result = await runner.run('matches', batchOf(group, record));
    pace.learn(group, result);
    return { group, ...result };
  });
  for await (const { group, outcomes, failure } of inOrder(runner, batches)) {
    yield outcomes.map((outcome, index) => ({ ...group[index], ...outcome }));
    if (failure) throw errorOf(failure);
  }
}

/** Taking a promise from `tasks` starts its task. */
export async function* inOrder<Result>(
  runner: Runner,
  tasks: Iterator<Promise<Result>, undefined>,
): AsyncGenerator<Result> {
  const inFlight: Promise<Result>[] = [];
  for (;;) {
    while (inFlight.length < runner.concurrency * TASKS_PER_WORKER) {
      const { value: task } = tasks.next();
      if (!task) break;
      // A rejection is met when its turn comes, or never, if the caller has stopped by then.
      task.catch(() => {});
      inFlight.push(task);
    }
    const oldest = inFlight.shift();
    if (!oldest) return;
    yield await oldest;
  }
}

/**
 * Learns what share of a batch's time one match takes. It keeps a figure for each pair of coaches, since coaches differ
 * a thousandfold in speed and teams hardly at all.
 */
export class Pace {
  readonly #shares = new Map<string, number>();
  readonly #begun = performance.now();
  readonly #growth: number;

  constructor(growth = GROWTH.usual) {
    this.#growth = growth;
  }

  shareOf(tie: Paced['tie']): number {
    return this.#shares.get(coachesIn(tie)) ?? 1;
  }

  learn(group: readonly Paced[], { milliseconds, interleaved }: Omit<BatchResult, 'outcomes'>): void {
    const { least, most } = BATCH_MILLISECONDS;
    const aim = Math.min(Math.max(least, this.#growth * (performance.now() - this.#begun)), most);
    const share = Math.max(milliseconds / group.length / aim, 1 / LARGEST_BATCH);
    this.#shares.set(coachesIn(group[0].tie), interleaved ? Math.min(share, 1 / INTERLEAVED_BATCH) : share);
  }
}

/** A key for the tie's two coaches, whichever of them is at home. */
function coachesIn({ contestants: [home, away] }: Paced['tie']): string {
  const [one, other] = [home.coach.name, away.coach.name];
  return one < other ? `${one} v ${other}` : `${other} v ${one}`;
}

/** `most` gives the size at which a group is full, from the number of matches in those before it. */
export function* groupsOf<Match extends Paced>(
  planned: Iterable<Match>,
  pace: Pace,
  most: (taken: number) => number,
): Generator<Match[], undefined> {
  let group: Match[] = [];
  let filled = 0;
  let taken = 0;
  for (const match of planned) {
    group.push(match);
    filled += pace.shareOf(match.tie);
    if (filled < 1 && group.length < most(taken)) continue;
    taken += group.length;
    yield group;
    group = [];
    filled = 0;
  }
  if (group.length > 0) yield group;
}

function batchOf(group: readonly PlannedMatch[], record: boolean): Batch {
  const ties = [...new Set(group.map(({ tie }) => tie))];
  return { ties, matches: group.map(({ number, seed, tie }) => ({ number, seed, tie: ties.indexOf(tie) })), record };
}
