import type { State } from '../state/state.ts';
import { Tally, type Turnover } from '../state/tallies.ts';
import { Phase, sideOf, type Player } from '../state/terms.ts';

/** Ends the turn, once what is pending has been played out, if the player is of the active side. */
export function turnoverBy(s: State, player: Player, cause: Turnover): void {
  const side = sideOf(player);
  if (s.phase !== Phase.Turn || side !== s.active || s.turnOver) return;
  s.turnOver = true;
  s.addTally(side, Tally.Turnovers);
  s.addTurnover(side, cause);
}
