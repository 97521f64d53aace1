import { sum } from 'jstat';
import { Z95, clamp, type Interval } from './intervals.ts';

/**
 * How often each of some evenly spaced scores from 0 to 1 was seen, worst first. A pair of matches scores 0, 1/4, 1/2,
 * 3/4 or 1, so it has five counts.
 */
export type Counts = readonly number[];

export interface Moments {
  total: number;
  mean: number;
  /** Of the population, as fishtest and fastchess take it. */
  variance: number;
}

/** The score of equals. */
export const EVEN = 0.5;

/** The normal approximation needs this many results that differ from the commonest one. */
const ENOUGH_VARIETY = 30;

/** Fewer results than this say too little of their spread to rule any score out. */
const FEWEST_FOR_INTERVAL = 3;

export function scoreAt(counts: Counts, index: number): number {
  return index / (counts.length - 1);
}

export function momentsOf(counts: Counts): Moments {
  const total = sum(counts);
  if (total === 0) return { total, mean: EVEN, variance: 0 };
  const mean = sum(counts.map((count, index) => count * scoreAt(counts, index))) / total;
  const variance = sum(counts.map((count, index) => count * (scoreAt(counts, index) - mean) ** 2)) / total;
  return { total, mean, variance };
}

export function isVaried(counts: Counts): boolean {
  return sum(counts) - Math.max(...counts) >= ENOUGH_VARIETY;
}

/**
 * The moments to draw conclusions from. A short or one-sided sample understates the spread, down to none for a clean
 * sweep, so it gets about two more results at each extreme, as in Agresti and Coull's interval for a proportion.
 */
export function cautiousMomentsOf(counts: Counts): Moments {
  if (isVaried(counts)) return momentsOf(counts);
  const padding = Z95 ** 2 / 2;
  return momentsOf(
    counts.map((count, index) => (index === 0 || index === counts.length - 1 ? count + padding : count)),
  );
}

export function standardErrorOf({ total, variance }: Moments): number {
  return Math.sqrt(variance / total);
}

/** The 95% interval for the mean score. */
export function intervalOf(counts: Counts): Interval {
  if (sum(counts) < FEWEST_FOR_INTERVAL) return [0, 1];
  const moments = cautiousMomentsOf(counts);
  const reach = Z95 * standardErrorOf(moments);
  return [clamp(moments.mean - reach, 0, 1), clamp(moments.mean + reach, 0, 1)];
}
