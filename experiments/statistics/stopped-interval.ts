import { bisect } from './bisect.ts';
import { EVEN, intervalOf, isVaried, momentsOf, standardErrorOf, type Counts } from './counts.ts';
import { TAIL, clamp, type Interval } from './intervals.ts';
import { DEFAULT_TEST, scaledMargin, sequentialTest, type Measure } from './verdict.ts';

/** A sequential test and its result, in standard errors of the final mean, over a time that runs from 0 to 1. */
interface Run {
  lead: number;
  margin: number;
  lower: number;
  upper: number;
}

/** A walk of this many steps stands in for the run. */
const STEPS = 400;
/** In standard errors: the interval's ends are sought this far from the result. */
const FURTHEST = 6;
const BISECTIONS = 10;

/**
 * The 95% interval for the mean score of a run that `sequentialTest` stopped, on the counts' scale of 0 to 1.
 *
 * A test that stops when the results look clear favours lucky runs, so the usual interval misses the truth too often.
 * This one holds every truth under which the whole procedure, stopping included, would give a mean so high, and one so
 * low, at least 2.5% of the time: the sample-mean ordering of Emerson and Fleming.
 */
export function stoppedInterval(counts: Counts, measure: Measure = 'score', settings = DEFAULT_TEST): Interval {
  // Only a lopsided run stops this soon, at a time that luck hardly moves, and its interval is already a cautious one.
  if (!isVaried(counts)) return intervalOf(counts);

  const moments = momentsOf(counts);
  const error = standardErrorOf(moments);
  const lead = (moments.mean - EVEN) / error;
  const margin = scaledMargin(measure, settings) / error;
  const { verdict, bounds } = sequentialTest(counts, measure, settings);
  // The walk's LLR is the normal approximation to the test's, so the bound that was met is moved to where the run ended.
  const reached = llrAt(lead, 1, margin);
  const lower = verdict === 'even' ? reached : bounds[0];
  const upper = verdict === 'better' || verdict === 'worse' ? reached : bounds[1];

  const endAt = (chance: number) => {
    const isBelow = (truth: number) => chanceOfHigherMean({ lead, margin, lower, upper }, truth) < chance;
    return clamp(EVEN + error * bisect(lead - FURTHEST, lead + FURTHEST, BISECTIONS, isBelow), 0, 1);
  };
  return [endAt(TAIL), endAt(1 - TAIL)];
}

/** The larger of the two tests' LLRs. */
function llrAt(position: number, time: number, margin: number): number {
  return margin * (Math.abs(position) - (margin * time) / 2);
}

/** The chance that a run with this true lead has a higher mean than `run` when it stops, or when `run` did. */
function chanceOfHigherMean({ lead, margin, lower, upper }: Run, truth: number): number {
  // The chance of being still under way after each number of upward steps.
  const going = new Float64Array(STEPS + 1);
  going[0] = 1;
  let higher = 0;
  let fewestUps = 0;
  let mostUps = 0;
  for (let step = 1; step <= STEPS; step++) {
    const time = step / STEPS;
    mostUps++;
    for (let ups = mostUps; ups >= fewestUps; ups--) {
      going[ups] = (going[ups] + (ups > 0 ? going[ups - 1] : 0)) / 2;
      const position = truth * time + (2 * ups - step) / Math.sqrt(STEPS);
      const llr = llrAt(position, time, margin);
      if (step < STEPS && llr > lower && llr < upper) continue;
      if (position > lead * time) higher += going[ups];
      going[ups] = 0;
    }
    while (going[fewestUps] === 0) fewestUps++;
    while (going[mostUps] === 0) mostUps--;
    if (fewestUps > mostUps) break;
  }
  return higher;
}
