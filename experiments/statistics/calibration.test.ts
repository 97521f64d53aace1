// Simulated results with a known truth: do the intervals and tests err as often as they say?
import { median } from 'jstat';
import { describe, expect, it } from 'vitest';
import { expectedScore } from './elo.ts';
import { meanCount, meanDifference, proportion } from './intervals.ts';
import {
  covers,
  geometric,
  matchPoints,
  pairPoints,
  playPairs,
  playRoundRobin,
  playUntilDecided,
  sample,
  seededUniform,
  shareOf,
} from './known-truth.test-kit.ts';
import { pairStatistics } from './pairs.ts';
import { stoppedInterval } from './stopped-interval.ts';
import { DEFAULT_TEST, sequentialTest } from './verdict.ts';

const TRIALS = 8000;
const ABOUT_95_PERCENT = expect.toSatisfy((share) => share >= 0.94 && share <= 0.96, 'from 94% to 96%');

describe('95% intervals cover the truth', () => {
  it('of proportions', () => {
    const uniform = seededUniform(1);
    const coverage = shareOf(TRIALS, () => {
      const truth = uniform();
      return covers(proportion(sample(100, () => Number(uniform() < truth)).sum, 100).interval, truth);
    });
    expect(coverage).toEqual(ABOUT_95_PERCENT);
  });

  it.each([0.3, 2.2])('of a mean count of %d', (mean) => {
    const uniform = seededUniform(2);
    const estimate = () => meanCount(sample(150, () => geometric(uniform, mean)));
    expect(shareOf(TRIALS, () => covers(estimate().interval, mean))).toEqual(ABOUT_95_PERCENT);
  });

  it('of a difference between counts', () => {
    const uniform = seededUniform(3);
    const estimate = () => meanDifference(sample(50, () => geometric(uniform, 1.5) - geometric(uniform, 1)));
    expect(shareOf(TRIALS, () => covers(estimate().interval, 0.5))).toEqual(ABOUT_95_PERCENT);
  });

  it.each([
    [0, 0],
    [35, 0.5],
    [-200, 0],
  ])('of %d Elo, when a share of %d of the pairs are linked', (elo, linked) => {
    const uniform = seededUniform(4);
    const statistics = () => pairStatistics(playPairs(uniform, 150, expectedScore(elo), linked));
    expect(shareOf(TRIALS, () => covers(statistics().eloInterval, elo))).toEqual(ABOUT_95_PERCENT);
  });

  it('of ratings', () => {
    const uniform = seededUniform(5);
    const elos = [150, 40, 0, -60, -130];
    const hits = Array.from({ length: 1500 }, () =>
      playRoundRobin(uniform, elos, 100).map(({ eloInterval }, index) => covers(eloInterval, elos[index])),
    ).flat();
    expect(shareOf(hits.length, (index) => hits[index])).toEqual(ABOUT_95_PERCENT);
  });

  it('of a score, after the sequential test has stopped the run', () => {
    const uniform = seededUniform(6);
    const coverage = shareOf(TRIALS / 2, () => {
      const truth = 0.43 + 0.14 * uniform();
      return covers(stoppedInterval(playUntilDecided(() => pairPoints(uniform, truth)).counts), truth);
    });
    expect(coverage).toEqual(ABOUT_95_PERCENT);
  });

  it.each([1, 5, 20])('at least that often from %d pairs', (pairs) => {
    const uniform = seededUniform(7);
    const coverage = shareOf(2000, () => {
      const truth = uniform();
      return covers(pairStatistics(playPairs(uniform, pairs, truth)).scoreInterval, truth);
    });
    expect(coverage).toBeGreaterThan(0.95);
  });
});

describe('the sequential test', () => {
  const playRuns = (runs, nextPoints, measure) =>
    Array.from({ length: runs }, () => playUntilDecided(nextPoints, measure));
  const shareNot = (runs, verdict) => shareOf(runs.length, (run) => runs[run].verdict !== verdict);

  it('calls one of two equals the better no more often than alpha', () => {
    const uniform = seededUniform(8);
    const runs = playRuns(2000, () => pairPoints(uniform, 0.5));
    expect(shareNot(runs, 'even')).toBeLessThanOrEqual(DEFAULT_TEST.alpha);
  });

  it.each([
    [0.55, 'better'],
    [0.45, 'worse'],
  ])('misses a score of %d no more often than beta, and nearly always stops within 1,000 pairs', (score, verdict) => {
    const uniform = seededUniform(9);
    const runs = playRuns(500, () => pairPoints(uniform, score));
    expect(shareNot(runs, verdict)).toBeLessThanOrEqual(DEFAULT_TEST.beta);
    expect(shareOf(runs.length, (run) => runs[run].pairs <= 1000)).toBeGreaterThan(0.97);
  });

  it('misses a 5-point paired difference no more often than beta', () => {
    const uniform = seededUniform(10);
    // On the same seed, A and B meet the same luck half of the time.
    const nextPoints = () => {
      const luck = uniform();
      return 1 + matchPoints(0.65, luck) - matchPoints(0.6, uniform() < 0.5 ? luck : uniform());
    };
    expect(shareNot(playRuns(400, nextPoints, 'difference'), 'better')).toBeLessThanOrEqual(DEFAULT_TEST.beta);
  });

  it('forecasts about how many more pairs it takes', () => {
    const uniform = seededUniform(11);
    const start = [12, 16, 35, 20, 17];
    const results = start.flatMap((count, index) => Array(count).fill(index / 2));
    const nextPoints = () => results[Math.floor(uniform() * results.length)];
    const taken = Array.from({ length: 200 }, () => playUntilDecided(nextPoints, 'score', [...start]).pairs - 100);
    expect(sequentialTest(start).morePairs / median(taken)).toSatisfy((ratio) => ratio > 0.75 && ratio < 1.5);
  });
});

describe('a tournament', () => {
  it('declares any order among equals no more than 5% of the time', () => {
    const uniform = seededUniform(12);
    const declares = () => playRoundRobin(uniform, [0, 0, 0, 0, 0, 0], 40).some(({ above }) => above.length > 0);
    expect(shareOf(1500, declares)).toBeLessThanOrEqual(0.05);
  });
});
