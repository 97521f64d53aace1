import { countBits } from '../bits.ts';
import { toGo } from '../distances.ts';
import { checkKeys } from '../input/check-keys.ts';
import { InputError, quoted } from '../input/input-error.ts';
import type { StateView } from '../state/state.ts';
import { forward, NOBODY, Phase, playersOf, Side, sideOf, Status } from '../state/terms.ts';

/**
 * Rewards on the way to the result. They are differences of one potential, which is 0 when the match is over, so they
 * sum to a constant and cannot change which policy is best.
 */
export interface Shaping {
  /** For each point of lead. */
  readonly touchdown: number;
  /** For holding the ball. */
  readonly possession: number;
  /** For carrying it the whole length of the pitch. */
  readonly advance: number;
  /** For each opponent who is knocked out, a casualty or sent off, less the own. */
  readonly removal: number;
  /** The learner's discount for one step. */
  readonly discount: number;
}

/** A touchdown is worth more than the possession and ground that it gives up, so scoring is never punished. */
export const DEFAULT_SHAPING: Shaping = { touchdown: 0.5, possession: 0.1, advance: 0.2, removal: 0.02, discount: 1 };

export function shapingOf(option: boolean | Partial<Shaping> = false): Shaping | undefined {
  if (typeof option === 'boolean') return option ? DEFAULT_SHAPING : undefined;
  checkKeys('shaping', option, Object.keys(DEFAULT_SHAPING));
  const shaping = { ...DEFAULT_SHAPING, ...option };
  for (const [name, weight] of Object.entries(shaping)) {
    if (!Number.isFinite(weight)) throw new InputError(`shaping.${name} must be a number, not ${quoted(weight)}.`);
  }
  return shaping;
}

/** How well the match stands for the home side. For the away side it is the negative. */
export function potential(s: StateView, { touchdown, possession, advance, removal }: Shaping): number {
  if (s.phase === Phase.Over) return 0;
  const lost = s.withStatus(Status.KnockedOut) | s.withStatus(Status.Casualty) | s.withStatus(Status.SentOff);
  const removals = countBits(lost & playersOf(Side.Away)) - countBits(lost & playersOf(Side.Home));
  const standing = touchdown * (s.score(Side.Home) - s.score(Side.Away)) + removal * removals;
  if (s.carrier === NOBODY) return standing;

  const side = sideOf(s.carrier);
  const covered = 1 - toGo(s, side, s.ball) / (s.pitch.width - 1);
  return standing + forward(side) * (possession + advance * covered);
}
