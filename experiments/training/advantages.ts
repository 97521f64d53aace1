import type { Match } from '../../env/match.ts';
import { forward, type Side } from '../../env/state/terms.ts';
import { earnings, potential, turnsBegun } from './rewards.ts';

/** Where a match stood at one of the learner's decisions, or when play stopped. Figures are the home side's. */
export interface Moment {
  readonly earnings: number;
  readonly potential: number;
  readonly turns: number;
  /** The network's estimate of the shaped rewards to come: 0 once the match is over. */
  readonly value: number;
}

export interface Horizon {
  /** For each turn. */
  readonly discount: number;
  /** Lambda, for each decision. */
  readonly trace: number;
  /** The weight of the potential. */
  readonly shaping: number;
}

/** Rewards are discounted by team turns, so that a turn of many decisions costs no more than a short one. */
export const HORIZON: Omit<Horizon, 'shaping'> = { discount: 0.95, trace: 0.85 };

/** In place of a decision, where a match has ended. */
export const NO_DECISION = -1;

/** A moment before its value is known. `decision` is its place among the values, or `NO_DECISION`. */
export interface Mark extends Omit<Moment, 'value'> {
  readonly decision: number;
  readonly side: Side;
}

export function markOf({ state, side }: Match, decision: number): Mark {
  return { decision, side, earnings: earnings(state), potential: potential(state), turns: turnsBegun(state) };
}

/**
 * Generalised advantage estimates, for the home side, of each moment but the last. The game is zero-sum, so both sides'
 * decisions form one chain, and a move is judged by the opponent's value of the position that it leaves.
 */
export function advantagesOf(moments: readonly Moment[], { discount, trace, shaping }: Horizon): Float32Array {
  const advantages = new Float32Array(moments.length - 1);
  let later = 0;
  for (let index = advantages.length - 1; index >= 0; index--) {
    const now = moments[index];
    const next = moments[index + 1];
    const kept = discount ** Math.max(0, next.turns - now.turns);
    const reward = next.earnings - now.earnings + shaping * (kept * next.potential - now.potential);
    later = reward + kept * next.value - now.value + kept * trace * later;
    advantages[index] = later;
  }
  return advantages;
}

/** The same for `count` decisions that lie in several unbroken runs, each from its own side's point of view. */
export function judge(
  runs: readonly Mark[][],
  values: Float32Array,
  count: number,
  horizon: Horizon,
): Record<'advantages' | 'returns', Float32Array> {
  const advantages = new Float32Array(count);
  const returns = new Float32Array(count);
  for (const marks of runs) {
    const moments = marks.map((mark) => ({
      ...mark,
      value: mark.decision === NO_DECISION ? 0 : forward(mark.side) * values[mark.decision],
    }));
    for (const [index, advantage] of advantagesOf(moments, horizon).entries()) {
      const { decision, side } = marks[index];
      advantages[decision] = forward(side) * advantage;
      returns[decision] = values[decision] + advantages[decision];
    }
  }
  return { advantages, returns };
}
