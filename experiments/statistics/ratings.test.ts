import { describe, expect, it } from 'vitest';
import { pairStatistics } from './pairs.ts';
import { fitRatings } from './ratings.ts';

const SWEEP = [0, 0, 0, 0, 100];

function roundRobin(contestants, pairs) {
  return Array.from({ length: contestants }, (_, b) => Array.from({ length: b }, (_, a) => ({ a, b, pairs }))).flat();
}

describe('fitRatings', () => {
  it('agrees with a comparison when there are two contestants', () => {
    const pairs = [332, 433, 498, 333, 334];
    const [a, b] = fitRatings(2, [{ a: 0, b: 1, pairs }]);
    const { elo, eloInterval } = pairStatistics(pairs);
    expect(a.elo - b.elo).toBeCloseTo(elo, 1);
    expect(a.eloInterval.map((end) => 2 * end)).toEqual(eloInterval.map((end) => expect.closeTo(end, 1)));
  });

  it('rates a circle of wins level, and declares no order', () => {
    const pairs = [10, 10, 20, 30, 30];
    const ratings = fitRatings(
      3,
      [0, 1, 2].map((a) => ({ a, b: (a + 1) % 3, pairs })),
    );
    for (const rating of ratings) expect(rating).toMatchObject({ elo: expect.closeTo(0, 6), above: [] });
  });

  it('orders a ladder of clean sweeps', () => {
    expect(fitRatings(3, roundRobin(3, SWEEP)).map(({ above }) => above)).toEqual([[1, 2], [2], []]);
  });

  it('puts two equals above a third whom both swept in a short run', () => {
    const swept = [0, 1].map((a) => ({ a, b: 2, pairs: [0, 0, 0, 0, 8] }));
    const ratings = fitRatings(3, [{ a: 0, b: 1, pairs: [1, 1, 4, 1, 1] }, ...swept]);
    expect(ratings.map(({ above }) => above)).toEqual([[2], [2], []]);
  });

  it('declares no order from single pairs', () => {
    expect(fitRatings(3, roundRobin(3, [0, 0, 0, 0, 1])).flatMap(({ above }) => above)).toEqual([]);
  });

  it.each([
    ['clean sweeps', roundRobin(15, SWEEP)],
    ['all draws', roundRobin(15, [0, 0, 100, 0, 0])],
    ['single pairs', roundRobin(15, [0, 0, 0, 1, 0])],
    ['one pairing alone', roundRobin(2, SWEEP)],
  ])('gives finite ratings, with a mean of 0 and some doubt, for %s', (_, pairings) => {
    const ratings = fitRatings(15, pairings);
    expect(ratings.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0, 4);
    for (const {
      eloInterval: [low, high],
    } of ratings)
      expect(high - low).toSatisfy((width) => width > 1 && width < 1e5);
  });
});
