import { describe, expect, it } from 'vitest';
import { addToSums, emptySums, meanCount, meanDifference, proportion } from './intervals.ts';

function sumsOf(values) {
  const sums = emptySums();
  for (const value of values) addToSums(sums, value);
  return sums;
}

const near = (...values) => values.map((value) => expect.closeTo(value, 3));

describe('proportion', () => {
  it("gives Wilson's interval", () => {
    expect(proportion(50, 100)).toEqual({ value: 0.5, interval: near(0.4038, 0.5962) });
  });

  it('keeps a width at none, at all and with no trials', () => {
    expect(proportion(0, 20).interval).toEqual([0, ...near(0.1611)]);
    expect(proportion(20, 20).interval).toEqual([...near(0.8389), 1]);
    expect(proportion(0, 0).interval).toEqual([0, 1]);
  });
});

describe('meanCount', () => {
  it("agrees with Student's interval on a large sample", () => {
    const sums = sumsOf(Array.from({ length: 10_000 }, (_, match) => match % 5));
    expect(meanCount(sums).interval).toEqual(near(...meanDifference(sums).interval));
  });

  it('stays above zero for a rare event', () => {
    expect(meanCount({ count: 1000, sum: 1, sumOfSquares: 1 }).interval[0]).toBeGreaterThan(0);
  });

  it("gives counts that are all alike a Poisson count's interval", () => {
    expect(meanCount(sumsOf([2])).interval).toEqual(near(0.5485, 7.293));
    expect(meanCount({ count: 100, sum: 0, sumOfSquares: 0 }).interval).toEqual(near(0, 0.0384));
  });
});

describe('meanDifference', () => {
  it("gives Student's interval", () => {
    expect(meanDifference(sumsOf([-3, -1, 0, 2, 7])).interval).toEqual(near(-3.7285, 5.7285));
  });

  it('keeps a width when nothing differs, or there is one pair', () => {
    expect(meanDifference({ count: 100, sum: 0, sumOfSquares: 0 }).interval).toEqual(near(-0.0384, 0.0384));
    expect(meanDifference(sumsOf([5])).interval[0]).toBeLessThan(0);
  });
});
