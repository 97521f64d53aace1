import { describe, expect, it } from 'vitest';
import { expectedScore } from './elo.ts';
import { logLikelihood } from './likelihood.ts';
import { fixedTest, sequentialTest } from './verdict.ts';

const only = (index, pairs) => [0, 0, 0, 0, 0].with(index, pairs);

describe('logLikelihood', () => {
  it.each([
    [[223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07],
    [[871, 26175, 55983, 26678, 821], 0, 2, -4.98],
  ])("reproduces fastchess's ratio for %j", (counts, elo0, elo1, llr) => {
    const at = (elo) => logLikelihood(counts, expectedScore(elo));
    expect(at(elo1) - at(elo0)).toBeCloseTo(llr, 2);
  });
});

describe('sequentialTest', () => {
  it('cannot be stopped by any results of 25 pairs or fewer', () => {
    const verdicts = new Set();
    const spread = (counts, left) => {
      if (counts.length === 4) verdicts.add(sequentialTest([...counts, left]).verdict);
      else for (let count = 0; count <= left; count++) spread([...counts, count], left - count);
    };
    for (const pairs of [0, 1, 2, 5, 10, 25]) spread([], pairs);
    expect([...verdicts]).toEqual(['undecided']);
  });

  it('decides clean sweeps and a run of draws within 40 pairs', () => {
    expect([4, 0, 2].map((index) => sequentialTest(only(index, 40)).verdict)).toEqual(['better', 'worse', 'even']);
  });

  it('halves the margin for differences, whose scale is twice as long', () => {
    const counts = [70, 90, 160, 90, 70];
    expect(sequentialTest(counts, 'score').verdict).toBe('even');
    expect(sequentialTest(counts, 'difference').verdict).toBe('undecided');
  });
});

describe('fixedTest', () => {
  it.each([
    [[34, 54, 63, 64, 75], 'better'],
    [[75, 64, 63, 54, 34], 'worse'],
    [[332, 433, 498, 333, 334], 'even'],
    [[10, 12, 20, 14, 12], 'undecided'],
    [[0, 0, 0, 0, 1], 'undecided'],
  ])('reads %j as %s', (counts, verdict) => {
    expect(fixedTest(counts).verdict).toBe(verdict);
  });

  it('asks for enough pairs to decide, if the results keep their proportions', () => {
    const counts = [10, 12, 20, 14, 12];
    const growth = 1 + fixedTest(counts).morePairs / 68;
    expect(fixedTest(counts.map((count) => count * growth)).verdict).not.toBe('undecided');
    expect(fixedTest(counts.map((count) => (count * growth) / 3)).verdict).toBe('undecided');
  });
});
