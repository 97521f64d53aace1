/** What training pays for. Each figure is the home side's, and the away side's is its negative. */
import { closest, nearness } from '../../agents/neural/geometry.ts';
import { countBits } from '../../env/bits.ts';
import { potential as gymPotential } from '../../env/gym/shaping.ts';
import { NOWHERE } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { forward, NOBODY, Phase, Side, TURNS_IN_A_HALF } from '../../env/state/terms.ts';

const WORTH = { touchdown: 1, win: 0.5, nearBall: 0.3, wholeTeam: 0.4 } as const;
/** Touchdowns are left out, since here they are rewards in their own right. */
const CARRYING = { touchdown: 0, possession: 0.1, advance: 0.6, removal: 0, discount: 1 };

/** All the rewards of the match so far. */
export function earnings(s: StateView): number {
  const result = s.winner === null ? 0 : forward(s.winner);
  return WORTH.touchdown * (s.score(Side.Home) - s.score(Side.Away)) + WORTH.win * result;
}

/**
 * A rough worth of the position, for shaping. Only its changes are paid and it is 0 between drives, so it hastens
 * learning without making any other play the best.
 */
export function potential(s: StateView): number {
  const { ball, carrier } = s;
  if (s.phase !== Phase.Turn || ball === NOWHERE) return 0;
  const home = s.standing(Side.Home);
  const away = s.standing(Side.Away);
  const numbers = (WORTH.wholeTeam * (countBits(home) - countBits(away))) / s.pitch.size;
  if (carrier !== NOBODY) return numbers + gymPotential(s, CARRYING);
  return numbers + WORTH.nearBall * (nearness(closest(s, home, ball)) - nearness(closest(s, away, ball)));
}

/** The team turns that have begun. Rewards are discounted by these, so that a turn of many decisions costs no more. */
export function turnsBegun(s: StateView): number {
  return Math.max(0, s.half - 1) * 2 * TURNS_IN_A_HALF + s.turn(Side.Home) + s.turn(Side.Away);
}
