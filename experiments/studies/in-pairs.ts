import { Side, otherSide } from '../../env/state/terms.ts';
import type { Drive } from '../limits.ts';
import type { SideOutcome, Tie } from '../matches/batch.ts';
import type { Contestant } from '../matches/contestant.ts';
import { matchesFrom, type Study } from '../runs/study.ts';

/** A tie, and the side in it whose results are wanted. */
export interface Bout {
  readonly tie: Tie;
  readonly side: Side;
}

/** Two matches on the same dice. */
export interface Pair {
  readonly seed: number;
  readonly bouts: readonly [Bout, Bout];
}

/** A match as the bout's side saw it. */
export interface BoutOutcome {
  readonly own: SideOutcome;
  readonly other: SideOutcome;
}

/** A `Study` that counts in pairs, not matches. */
export interface PairStudy<State, Result> extends Omit<Study<State, Result>, 'plan' | 'add'> {
  /** For a study in stages, how many pairs are known so far, those played included. All of them by default. */
  planned?(state: State): number;
  /** `index` counts from 0. A pair that is planned must not change. */
  pairAt(index: number, state: State): Pair;
  add(state: State, outcomes: readonly [BoutOutcome, BoutOutcome], index: number): void;
}

export interface PairState<State> {
  readonly study: State;
  /** The first match of a pair, until the second is in. */
  first: BoutOutcome | null;
}

export function inPairs<State, Result>(pairs: PairStudy<State, Result>): Study<PairState<State>, Result> {
  function placeOf(index: number, state: State): Bout & { seed: number } {
    const { seed, bouts } = pairs.pairAt(Math.floor(index / 2), state);
    return { seed, ...bouts[index % 2] };
  }

  return {
    total: 2 * pairs.total,
    start: () => ({ study: pairs.start(), first: null }),
    plan: ({ study }, played) =>
      matchesFrom(played, 2 * (pairs.planned?.(study) ?? pairs.total), (index) => {
        const { seed, tie } = placeOf(index, study);
        return { number: index + 1, seed, tie };
      }),

    add(state, { sides }, index) {
      const { side } = placeOf(index, state.study);
      const outcome = { own: sides[side], other: sides[otherSide(side)] };
      if (state.first) pairs.add(state.study, [state.first, outcome], (index - 1) / 2);
      state.first = state.first ? null : outcome;
    },

    isSettled: ({ study }) => pairs.isSettled?.(study) ?? false,
    expected: ({ study }) => 2 * (pairs.expected?.(study) ?? pairs.total),
    summarise: ({ study }) => pairs.summarise(study),
  };
}

export interface Conditions extends Omit<Tie, 'contestants' | 'receiver'> {
  /** Makes each match one drive, in which the first contestant has this part. */
  readonly drive?: Drive | null;
}

/** `one` against `other`, at home and then away. On the same seed, that also swaps the winner of the toss. */
export function fromEachEnd(one: Contestant, other: Contestant, conditions: Conditions): [Bout, Bout] {
  const { rules, pitch, overtime, drive } = conditions;
  const boutAt = (side: Side): Bout => ({
    side,
    tie: {
      contestants: side === Side.Home ? [one, other] : [other, one],
      rules,
      pitch,
      overtime,
      ...(drive && { receiver: drive === 'attack' ? side : otherSide(side) }),
    },
  });
  return [boutAt(Side.Home), boutAt(Side.Away)];
}
