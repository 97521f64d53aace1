import { normal } from 'jstat';
import { EVEN, cautiousMomentsOf, intervalOf, momentsOf, type Counts } from './counts.ts';
import { Z95 } from './intervals.ts';
import { logLikelihood } from './likelihood.ts';

/** For A. `even` means that no difference as large as the margin is there, not that there is none. */
export type Verdict = 'better' | 'worse' | 'even' | 'undecided';

export interface TestSettings {
  /** The smallest difference worth finding, as a share of the points: 0.05 tells 55% and 45% from 50%. */
  margin: number;
  /** The chance of calling either of two equals the better. */
  alpha: number;
  /** The chance of calling a difference as large as the margin `even`. */
  beta: number;
}

export const DEFAULT_TEST: TestSettings = { margin: 0.05, alpha: 0.05, beta: 0.05 };

/** What a pair scores: A's share of the points against B, or 1/2 plus half of A's lead where each plays someone else. */
export type Measure = 'score' | 'difference';

export interface TestResult {
  verdict: Verdict;
  /** About how many more pairs a verdict would take, if the results so far are typical; 0 once decided. */
  morePairs: number;
}

export interface SequentialTest extends TestResult {
  /** The log-likelihood ratio (LLR): the evidence that A is better by the margin rather than equal. */
  llrBetter: number;
  /** The evidence that A is worse by the margin rather than equal. */
  llrWorse: number;
  /** Either LLR at the upper bound decides for its side. Both at the lower bound decide `even`. */
  bounds: [lower: number, upper: number];
}

/** A run of fixed length is planned to have this chance of a verdict. */
const PLANNED_POWER = 0.8;

/**
 * Two sequential probability ratio tests, one in each direction, that share `alpha`. It may be asked after every pair.
 * No result moves an LLR by much more than twice the margin, so a lucky start cannot stop it.
 */
export function sequentialTest(counts: Counts, measure: Measure = 'score', settings = DEFAULT_TEST): SequentialTest {
  const margin = scaledMargin(measure, settings);
  const equal = logLikelihood(counts, EVEN);
  const llrBetter = logLikelihood(counts, EVEN + margin) - equal;
  const llrWorse = logLikelihood(counts, EVEN - margin) - equal;
  // Ville's bounds, not Wald's slightly closer ones: each test runs on past its lower bound while the other is open.
  const lower = Math.log(settings.beta);
  const upper = Math.log(2 / settings.alpha);
  const test = { llrBetter, llrWorse, bounds: [lower, upper] } satisfies Partial<SequentialTest>;

  const leading = Math.max(llrBetter, llrWorse);
  if (leading >= upper) return { verdict: llrBetter > llrWorse ? 'better' : 'worse', morePairs: 0, ...test };
  if (leading <= lower) return { verdict: 'even', morePairs: 0, ...test };

  const { mean, variance } = cautiousMomentsOf(counts);
  const drift = (margin * (Math.abs(mean - EVEN) - margin / 2)) / variance;
  const steps = stepsToLeave(leading - lower, upper - lower, drift, margin ** 2 / variance);
  return { verdict: 'undecided', morePairs: roundUp(steps), ...test };
}

/** The verdict of a run whose length was fixed beforehand, read from its 95% interval. Ask once, at the end. */
export function fixedTest(counts: Counts, measure: Measure = 'score', settings = DEFAULT_TEST): TestResult {
  const margin = scaledMargin(measure, settings);
  const [low, high] = intervalOf(counts);
  if (low > EVEN) return { verdict: 'better', morePairs: 0 };
  if (high < EVEN) return { verdict: 'worse', morePairs: 0 };
  if (low > EVEN - margin && high < EVEN + margin) return { verdict: 'even', morePairs: 0 };

  // The interval must come clear either of an even score or of the margin, whichever is further off.
  const { mean, variance } = cautiousMomentsOf(counts);
  const lead = Math.abs(mean - EVEN);
  const needed = variance * ((Z95 + normal.inv(PLANNED_POWER, 0, 1)) / Math.max(lead, margin - lead)) ** 2;
  return { verdict: 'undecided', morePairs: roundUp(needed - momentsOf(counts).total) };
}

/** Differences run from -1 to 1, so the counts' scale of 0 to 1 halves them. */
export function scaledMargin(measure: Measure, { margin }: TestSettings): number {
  return measure === 'score' ? margin : margin / 2;
}

/** Wald's expected number of steps for a random walk at `start` to leave the range from 0 to `width`. */
function stepsToLeave(start: number, width: number, drift: number, variance: number): number {
  if (drift < 0) return stepsToLeave(width - start, width, -drift, variance);
  const pull = (2 * drift) / variance;
  if (pull < 1e-6) return (start * (width - start)) / variance;
  const chanceOfTop = Math.expm1(-pull * start) / Math.expm1(-pull * width);
  return (width * chanceOfTop - start) / drift;
}

/** A forecast is rough, so it is given in tens. */
function roundUp(pairs: number): number {
  return 10 * Math.max(1, Math.ceil(pairs / 10));
}
