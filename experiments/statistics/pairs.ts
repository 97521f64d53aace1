import { normal } from 'jstat';
import { EVEN, cautiousMomentsOf, intervalOf, momentsOf, standardErrorOf, type Counts } from './counts.ts';
import { eloOf } from './elo.ts';
import { clamp, type Interval } from './intervals.ts';

/** How many pairs A took 0, 1/2, 1, 3/2 and 2 points from, at a point a win and half a point a draw. */
export type PairCounts = [number, number, number, number, number];

/** All for A. */
export interface PairStatistics {
  score: number;
  scoreInterval: Interval;
  elo: number;
  eloInterval: Interval;
  /** The likelihood of superiority: the chance, from a flat prior, that A is the stronger. */
  superiority: number;
}

/** Half points that one pair of matches is worth. */
const PAIR_HALF_POINTS = 4;

export function emptyPairCounts(): PairCounts {
  return [0, 0, 0, 0, 0];
}

/** Counts a pair in which A took `points`, from 0 to 2. */
export function addPair(counts: PairCounts, points: number): void {
  counts[2 * points] += 1;
}

export function pairStatistics(counts: Counts): PairStatistics {
  const { total, mean } = momentsOf(counts);
  const scoreInterval = intervalOf(counts);
  // A clean sweep has no finite Elo, so it is rated halfway to the next best result.
  const halfStep = 0.5 / (PAIR_HALF_POINTS * Math.max(total, 1));
  return {
    score: mean,
    scoreInterval,
    elo: eloOf(clamp(mean, halfStep, 1 - halfStep)),
    eloInterval: [eloOf(scoreInterval[0]), eloOf(scoreInterval[1])],
    superiority: superiorityOf(counts),
  };
}

function superiorityOf(counts: Counts): number {
  const moments = cautiousMomentsOf(counts);
  // No number of pairs makes it certain, though the normal's tail rounds to nothing.
  return clamp(normal.cdf(moments.mean - EVEN, 0, standardErrorOf(moments)), Number.EPSILON, 1 - Number.EPSILON);
}
