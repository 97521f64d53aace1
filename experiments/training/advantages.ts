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
