import { describe, expect, it } from 'vitest';
import { holm, provenOrders } from './orders.ts';

describe('provenOrders', () => {
  it("is McNemar's test for two contestants", () => {
    // (14 - 4)² / (14 + 4) is 5.56, as a chi-square with one degree of freedom.
    expect(provenOrders(2, [{ a: 0, b: 1, pairs: [4, 0, 50, 0, 14] }])).toEqual([
      { stronger: 0, weaker: 1, pValue: expect.closeTo(0.01842, 5) },
    ]);
  });

  it('orders two who never met by their results against a third, from whichever side those are counted', () => {
    const pairings = [
      { a: 0, b: 2, pairs: [10, 0, 0, 0, 10] },
      { a: 2, b: 1, pairs: [10, 0, 0, 0, 0] },
      { a: 1, b: 2, pairs: [0, 0, 0, 0, 10] },
    ];
    expect(provenOrders(3, pairings)).toMatchObject([
      { stronger: 1, weaker: 2 },
      { stronger: 1, weaker: 0 },
    ]);
  });

  it('finds none in all draws', () => {
    expect(provenOrders(2, [{ a: 0, b: 1, pairs: [0, 0, 100, 0, 0] }])).toEqual([]);
  });
});

describe('holm', () => {
  it('relaxes its threshold claim by claim, and stops at the first failure', () => {
    const kept = (...pValues) => holm(pValues.map((pValue) => ({ pValue }))).map(({ pValue }) => pValue);
    expect(kept(0.04, 0.01, 0.02)).toEqual([0.01, 0.02, 0.04]);
    expect(kept(0.04, 0.01, 0.03)).toEqual([0.01]);
  });
});
