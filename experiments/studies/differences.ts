import { sum } from 'jstat';
import { Tally } from '../../env/state/tallies.ts';
import { TALLY_NAMES } from '../matches/measures.ts';
import { addToSums, emptySums, meanDifference, type Sums } from '../statistics/intervals.ts';
import type { Difference } from '../summaries.ts';
import type { BoutOutcome } from './in-pairs.ts';

const MEASURES = [
  ...Object.values(Tally).map((tally) => ({ name: TALLY_NAMES[tally], whose: 'own' as const, tally })),
  { name: 'touchdowns_conceded', whose: 'other', tally: Tally.Touchdowns },
  { name: 'opposing_casualties', whose: 'other', tally: Tally.CasualtiesSuffered },
] as const;

/** For each measure, A's total, and the sums of A's count less B's in each pair. */
export type Differences = { a: number; lead: Sums }[];

export function emptyDifferences(): Differences {
  return MEASURES.map(() => ({ a: 0, lead: emptySums() }));
}

/** Takes in A's and B's matches of one pair. */
export function addToDifferences(
  differences: Differences,
  forA: readonly BoutOutcome[],
  forB: readonly BoutOutcome[],
): void {
  for (const [index, { whose, tally }] of MEASURES.entries()) {
    const [a, b] = [forA, forB].map((outcomes) => sum(outcomes.map((outcome) => outcome[whose].tallies[tally])));
    differences[index].a += a;
    addToSums(differences[index].lead, a - b);
  }
}

/** As means for a match. Head to head, the opponents' counts would only repeat A's and B's, so they can be left out. */
export function summariseDifferences(
  differences: Differences,
  matchesPerPair: number,
  withOpponents: boolean,
): Difference[] {
  return MEASURES.flatMap(({ name, whose }, index) => {
    if (whose === 'other' && !withOpponents) return [];
    const { a, lead } = differences[index];
    const matches = lead.count * matchesPerPair;
    const { value, interval } = meanDifference(lead);
    const [low, high] = interval.map((end) => end / matchesPerPair);
    const difference = { value: value / matchesPerPair, interval: [low, high] as const };
    return { measure: name, a: a / matches, b: (a - lead.sum) / matches, difference };
  });
}
