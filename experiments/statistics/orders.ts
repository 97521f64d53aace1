/** Which contestants of a round robin are ahead of which by more than luck. */
import { normal } from 'jstat';
import { EVEN, momentsOf, type Counts, type Moments } from './counts.ts';

/** The pairs between contestants number `a` and `b`, counted for `a`. Each pairing must have seeds of its own. */
export interface PairingCounts {
  a: number;
  b: number;
  pairs: Counts;
}

export interface Order {
  stronger: number;
  weaker: number;
  pValue: number;
}

const FAMILY_ERROR = 0.05;

/**
 * The orders that all hold together with 95% confidence. They are judged on scores and not on ratings, whose standard
 * errors grow so fast near a clean sweep that the clearest results would prove the least.
 */
export function provenOrders(contestants: number, pairings: readonly PairingCounts[]): Order[] {
  const results = Array.from({ length: contestants }, () => new Map<number, Counts>());
  for (const { a, b, pairs } of pairings) {
    results[a].set(b, plus(pairs, results[a].get(b)));
    results[b].set(a, plus(pairs.toReversed(), results[b].get(a)));
  }
  return holm(everyTwo(contestants).map(([a, b]) => orderOf(a, b, results)));
}

/** Sets A's scores against B's, with the variance that the lead would have if the two could change places. */
function orderOf(a: number, b: number, results: readonly ReadonlyMap<number, Counts>[]): Order {
  let lead = 0;
  let variance = 0;
  for (const [opponent, counts] of results[a]) {
    const countsOfB = results[b].get(opponent === b ? a : opponent);
    const [ofA, ofB] = [momentsOf(counts), momentsOf(countsOfB ?? [])];
    if (ofA.total === 0 || ofB.total === 0) continue;
    lead += ofA.mean - ofB.mean;
    variance += opponent === b ? varianceOfMeeting(ofA) : varianceApart(ofA, ofB, momentsOf(plus(counts, countsOfB)));
  }
  const pValue = variance > 0 ? 2 * normal.cdf(-Math.abs(lead), 0, Math.sqrt(variance)) : 1;
  return lead > 0 ? { stronger: a, weaker: b, pValue } : { stronger: b, weaker: a, pValue };
}

/** Where A meets B, each pair might as well have gone the other way. What one gains the other loses, so it counts twice. */
function varianceOfMeeting({ total, mean, variance }: Moments): number {
  return (2 ** 2 * (variance + (mean - EVEN) ** 2)) / total;
}

/** Where both meet a third, any of those pairs might as well have been the other's. */
function varianceApart(ofA: Moments, ofB: Moments, ofBoth: Moments): number {
  return ((ofBoth.variance * ofBoth.total) / (ofBoth.total - 1)) * (1 / ofA.total + 1 / ofB.total);
}

function plus(counts: Counts, others: Counts = []): Counts {
  return counts.map((count, index) => count + (others[index] ?? 0));
}

/** The claims that survive Holm's correction for multiple comparisons. */
export function holm<Claim extends { pValue: number }>(claims: readonly Claim[]): Claim[] {
  const sorted = claims.toSorted((a, b) => a.pValue - b.pValue);
  const firstFailure = sorted.findIndex(({ pValue }, rank) => pValue > FAMILY_ERROR / (sorted.length - rank));
  return firstFailure < 0 ? sorted : sorted.slice(0, firstFailure);
}

export function everyTwo(contestants: number): [number, number][] {
  return Array.from({ length: contestants }, (_, b) =>
    Array.from({ length: b }, (_, a): [number, number] => [a, b]),
  ).flat();
}
