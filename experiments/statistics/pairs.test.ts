import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ELO_LIMIT } from './elo.ts';
import { pairStatistics } from './pairs.ts';

const halfWidth = ([low, high]) => (high - low) / 2;

describe('pairStatistics', () => {
  it("reproduces fastchess's values", () => {
    const ahead = pairStatistics([34, 54, 63, 64, 75]);
    expect(ahead.elo).toBeCloseTo(55.58, 2);
    expect(halfWidth(ahead.eloInterval)).toBeCloseTo(27.65, 2);

    const behind = pairStatistics([332, 433, 498, 333, 334]);
    expect(behind.elo).toBeCloseTo(-8.64, 2);
    expect(halfWidth(behind.eloInterval)).toBeCloseTo(10.33, 2);
    expect(behind.superiority).toBeCloseTo(0.0505, 4);
  });

  it('leaves a clean sweep at least the doubt that the exact binomial bound does', () => {
    const { score, scoreInterval, elo, eloInterval } = pairStatistics([0, 0, 0, 0, 100]);
    expect(score).toBe(1);
    expect(scoreInterval[0]).toBeLessThan(0.025 ** (1 / 100));
    expect(scoreInterval[0]).toBeGreaterThan(0.95);
    expect(elo).toBeLessThan(ELO_LIMIT);
    expect(eloInterval[1]).toBe(ELO_LIMIT);
  });

  it('allows that a run of draws hides rare decisive pairs', () => {
    const { scoreInterval, superiority } = pairStatistics([0, 0, 100, 0, 0]);
    expect(halfWidth(scoreInterval)).toBeCloseTo((1 - 0.025 ** (1 / 100)) / 2, 3);
    expect(superiority).toBe(0.5);
  });

  it('concludes nothing from a single pair', () => {
    const { scoreInterval, superiority } = pairStatistics([0, 0, 0, 0, 1]);
    expect(scoreInterval).toEqual([0, 1]);
    expect(superiority).toBeLessThan(0.75);
  });

  it('is finite, brackets its estimates and treats A and B alike, whatever the counts', async () => {
    const count = fc.oneof(fc.constant(0), fc.nat(3), fc.nat(1_000_000));
    const property = fc.property(fc.array(count, { minLength: 5, maxLength: 5 }), (counts) => {
      const { score, scoreInterval, elo, eloInterval, superiority } = pairStatistics(counts);
      expect([score, elo, superiority, ...scoreInterval, ...eloInterval].every(Number.isFinite)).toBe(true);
      expect(scoreInterval[0] <= score && score <= scoreInterval[1]).toBe(true);
      expect(eloInterval[0] <= elo && elo <= eloInterval[1]).toBe(true);
      expect(halfWidth(scoreInterval)).toBeGreaterThan(0);
      const forB = pairStatistics(counts.toReversed());
      expect(forB.elo).toBeCloseTo(-elo, 4);
      expect(forB.superiority).toBeCloseTo(1 - superiority, 6);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
