// Prints the figures in docs/statistics.md: how the methods fare on simulated results with a known truth.
import { mean } from 'jstat';
import { meanCount, meanDifference, proportion } from '../experiments/statistics/intervals.ts';
import {
  covers,
  geometric,
  pairPoints,
  playPairs,
  playRoundRobin,
  playUntilDecided,
  sample,
  seededUniform,
  shareOf,
} from '../experiments/statistics/known-truth.test-kit.ts';
import { pairStatistics } from '../experiments/statistics/pairs.ts';
import { stoppedInterval } from '../experiments/statistics/stopped-interval.ts';

const TRIALS = 10_000;
const TOURNAMENTS = 2000;
const uniform = seededUniform(1);

const percent = (trial: (index: number) => boolean, trials = TRIALS) =>
  Number((100 * shareOf(trials, trial)).toFixed(1));
const byKey = <Value>(keys: number[], valueOf: (key: number) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

console.log('Coverage (%) of the score, by the number of pairs and the true score');
console.table(
  byKey([1, 10, 30, 50, 100, 400, 1000], (pairs) =>
    byKey([0.5, 0.6, 0.75, 0.9], (truth) =>
      percent(() => covers(pairStatistics(playPairs(uniform, pairs, truth, 0.3)).scoreInterval, truth)),
    ),
  ),
);

console.log('Coverage (%) of shares and counts, by the number of matches');
console.table(
  byKey([30, 100, 1000], (size) => ({
    share: percent(() => covers(proportion(sample(size, () => Number(uniform() < 0.4)).sum, size).interval, 0.4)),
    count: percent(() => covers(meanCount(sample(size, () => geometric(uniform, 1.1))).interval, 1.1)),
    difference: percent(() =>
      covers(meanDifference(sample(size, () => geometric(uniform, 1.5) - geometric(uniform, 1))).interval, 0.5),
    ),
  })),
);

console.log('The sequential test, by the true score');
console.table(
  byKey([0.5, 0.515, 0.53, 0.55, 0.6, 0.7], (truth) => {
    const runs = Array.from({ length: TRIALS }, () => playUntilDecided(() => pairPoints(uniform, truth)));
    const lengths = runs.map(({ pairs }) => pairs);
    return {
      better: percent((run) => runs[run].verdict === 'better'),
      even: percent((run) => runs[run].verdict === 'even'),
      worse: percent((run) => runs[run].verdict === 'worse'),
      'mean pairs': Math.round(mean(lengths)),
      '99% within': lengths.toSorted((a, b) => a - b)[0.99 * TRIALS - 1],
      coverage: percent((run) => covers(stoppedInterval(runs[run].counts), truth)),
      'if stopping is ignored': percent((run) => covers(pairStatistics(runs[run].counts).scoreInterval, truth)),
    };
  }),
);

console.log('Round robins of 100 pairs a pairing, by the number of contestants');
console.table(
  byKey([2, 5, 15], (contestants) => {
    const elos = Array.from({ length: contestants }, (_, place) => 150 - (300 * place) / (contestants - 1));
    const equals = elos.map(() => 0);
    const ratings = Array.from({ length: TOURNAMENTS }, () => playRoundRobin(uniform, elos, 100)).flat();
    return {
      coverage: percent((index) => covers(ratings[index].eloInterval, elos[index % contestants]), ratings.length),
      'any order among equals': percent(
        () => playRoundRobin(uniform, equals, 100).some(({ above }) => above.length > 0),
        TOURNAMENTS,
      ),
    };
  }),
);
