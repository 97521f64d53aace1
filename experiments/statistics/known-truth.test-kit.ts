import { sum } from 'jstat';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { expectedScore } from './elo.ts';
import { addToSums, emptySums, type Interval, type Sums } from './intervals.ts';
import { addPair, emptyPairCounts, type PairCounts } from './pairs.ts';
import { fitRatings, type Rating } from './ratings.ts';
import { DEFAULT_TEST, sequentialTest, type Measure, type Verdict } from './verdict.ts';

export type Uniform = () => number;

export interface StoppedRun {
  verdict: Verdict;
  counts: PairCounts;
  pairs: number;
}

/** More than one pair can move an LLR. */
const LONGEST_STEP = 3 * DEFAULT_TEST.margin;

export function seededUniform(seed: number): Uniform {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

/** A match's points for a player whose true score is `score`, from a uniform `luck`. Up to a quarter are draws. */
export function matchPoints(score: number, luck: number): number {
  const draws = Math.min(0.25, score, 1 - score);
  if (luck < score - draws / 2) return 1;
  return luck < score + draws / 2 ? 0.5 : 0;
}

/** A pair's points. In the share `linked` of pairs, the dice favour the same end twice, as a shared seed can. */
export function pairPoints(uniform: Uniform, score: number, linked = 0): number {
  const luck = uniform();
  return matchPoints(score, luck) + matchPoints(score, linked > 0 && uniform() < linked ? 1 - luck : uniform());
}

export function playPairs(uniform: Uniform, pairs: number, score: number, linked = 0): PairCounts {
  const counts = emptyPairCounts();
  for (let pair = 0; pair < pairs; pair++) addPair(counts, pairPoints(uniform, score, linked));
  return counts;
}

/** Stops where asking after every pair would, but skips the questions whose answer cannot have changed. */
export function playUntilDecided(nextPoints: () => number, measure?: Measure, counts = emptyPairCounts()): StoppedRun {
  for (;;) {
    const { verdict, llrBetter, llrWorse, bounds } = sequentialTest(counts, measure);
    if (verdict !== 'undecided') return { verdict, counts, pairs: sum(counts) };
    const room = Math.min(...bounds.map((bound) => Math.abs(bound - Math.max(llrBetter, llrWorse))));
    for (let pair = 0; pair < room / LONGEST_STEP; pair++) addPair(counts, nextPoints());
  }
}

export function playRoundRobin(uniform: Uniform, elos: readonly number[], pairs: number): Rating[] {
  const against = (a: number, b: number) => ({
    a,
    b,
    pairs: playPairs(uniform, pairs, expectedScore(elos[a] - elos[b]), 0.3),
  });
  const pairings = elos.flatMap((_, b) => Array.from({ length: b }, (_, a) => against(a, b)));
  return fitRatings(elos.length, pairings);
}

/** A skewed count that is more spread out than a Poisson one. */
export function geometric(uniform: Uniform, mean: number): number {
  return Math.floor(Math.log(1 - uniform()) / Math.log(mean / (1 + mean)));
}

export function sample(size: number, draw: () => number): Sums {
  const sums = emptySums();
  for (let index = 0; index < size; index++) addToSums(sums, draw());
  return sums;
}

export function covers([low, high]: Interval, truth: number): boolean {
  return low <= truth && truth <= high;
}

/** The share of trials that come out true. */
export function shareOf(trials: number, trial: (index: number) => boolean): number {
  let hits = 0;
  for (let index = 0; index < trials; index++) if (trial(index)) hits++;
  return hits / trials;
}
