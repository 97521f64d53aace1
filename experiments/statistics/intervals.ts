import { normal, studentt } from 'jstat';

/** A 95% interval. */
export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly value: number;
  readonly interval: Interval;
}

/** Running sums of a whole number seen once a match. They are exact, so the order of adding changes nothing. */
export interface Sums {
  count: number;
  sum: number;
  sumOfSquares: number;
}

/** A 95% interval misses this often on each side. */
export const TAIL = 0.025;

/** A 95% interval reaches this many standard errors to each side. */
export const Z95 = normal.inv(1 - TAIL, 0, 1);

export function emptySums(): Sums {
  return { count: 0, sum: 0, sumOfSquares: 0 };
}

export function addToSums(sums: Sums, value: number): void {
  sums.count += 1;
  sums.sum += value;
  sums.sumOfSquares += value * value;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** A share, such as wins in matches, with Wilson's interval, which keeps its width at none and at all. */
export function proportion(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, interval: [0, 1] };
  const value = successes / trials;
  const centre = successes + Z95 ** 2 / 2;
  const reach = Z95 * Math.sqrt(successes * (1 - value) + Z95 ** 2 / 4);
  const weight = trials + Z95 ** 2;
  return {
    value,
    interval: [successes === 0 ? 0 : (centre - reach) / weight, successes === trials ? 1 : (centre + reach) / weight],
  };
}

/**
 * The mean of a count, such as touchdowns a match, with the quasi-Poisson score interval: Wilson's idea, with a variance
 * in proportion to the mean. It agrees with Student's interval on large samples, and stays above zero for rare events.
 */
export function meanCount(sums: Sums): Estimate {
  const { sum } = sums;
  const count = Math.max(sums.count, 1);
  const value = sum / count;
  const variance = varianceOf(sums);
  // Counts that are all alike say nothing of their spread, so they get a Poisson count's, whose variance is its mean.
  const spread = variance > 0 ? (studentReach(count) ** 2 * variance) / value : Z95 ** 2;
  const high = (sum + spread / 2 + Math.sqrt(spread * (sum + spread / 4))) / count;
  // The two ends are the roots of a quadratic, whose product is the mean squared.
  return { value, interval: [value ** 2 / high, high] };
}

/** The mean of paired differences between counts, such as A's touchdowns less B's, with Student's interval. */
export function meanDifference(sums: Sums): Estimate {
  const count = Math.max(sums.count, 1);
  const value = sums.sum / count;
  const variance = varianceOf(sums);
  // A result not seen in n tries may still come about Z95² / n of the time, so the interval never closes to a point.
  const unseen = (Z95 ** 2 * (variance > 0 ? 1 : Math.max(1, Math.abs(value)))) / count;
  const reach = Math.max(unseen, variance > 0 ? studentReach(count) * Math.sqrt(variance / count) : 0);
  return { value, interval: [value - reach, value + reach] };
}

/** The sample variance; 0 for fewer than two values. */
function varianceOf({ count, sum, sumOfSquares }: Sums): number {
  return count < 2 ? 0 : (sumOfSquares * count - sum * sum) / (count * (count - 1));
}

function studentReach(count: number): number {
  return studentt.inv(1 - TAIL, count - 1);
}
