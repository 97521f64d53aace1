import { lowestBit } from '../../env/bits.ts';
import { GRID_WIDTH, NOWHERE } from '../../env/square.ts';
import { NOBODY, PlayerAction, type Players } from '../../env/state/terms.ts';
import type { Outlook } from '../script/outlook.ts';
import type { Shortlist } from '../script/plan.ts';
import type { Breadth } from './candidates.ts';
import type { Lookahead } from './lookahead.ts';
import { Mood } from './moods.ts';

/** Looking over squares stops when only this share of the budget is left. */
const KEPT_FOR_ROLLOUTS = 0.6;

/** The search's field, which is narrow, since every candidate costs rollouts. */
export function breadthOf(lookahead: Lookahead): Breadth {
  return {
    ballPlans: 10,
    blitzes: 6,
    sequels: 8,
    squares: 4,
    few: 3,
    dodges: 3,
    moods: Object.values(Mood),
    offerSquares: (o, players, list) => offerGlances(o, players, lookahead, list),
  };
}

/** Offers safe squares at what the evaluator thinks of them, whatever the script does. */
function offerGlances(o: Outlook, players: Players, lookahead: Lookahead, list: Shortlist): void {
  const { s } = o;
  const action = s.actor === NOBODY ? PlayerAction.Move : s.action;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const { safe } = o.routesOf(player);
    for (let row = 1; row <= s.pitch.height; row++) {
      for (let columns = safe.row(row); columns !== 0 && lookahead.budgetLeft > KEPT_FOR_ROLLOUTS;) {
        const column = o.foremost(columns);
        const square = row * GRID_WIDTH + column;
        columns ^= 1 << column;
        const value = square === s.ball && player !== s.carrier ? undefined : lookahead.glance(player, square);
        if (value !== undefined) list.offer(player, action, square, NOWHERE, value, 0);
      }
    }
  }
}
