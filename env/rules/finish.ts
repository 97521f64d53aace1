import { Moment } from '../cards/cards.ts';
import { offerPauses } from '../cards/pause.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import type { State, StateView } from '../state/state.ts';
import { Phase, Side } from '../state/terms.ts';
import { defineStep } from './step.ts';

const DRAWN = -1;

export function tossCoin(s: State): Side {
  return (rollTotal(s.dice, Roll.Toss, 1, 2) - 1) as Side;
}

/** Null while the scores are level. */
export function sideAhead(s: StateView): Side | null {
  const lead = s.score(Side.Home) - s.score(Side.Away);
  if (lead === 0) return null;
  return lead > 0 ? Side.Home : Side.Away;
}

/** The players stay where they are, so that the last position can be looked at. */
export function finishMatch(s: State, winner: Side | null = sideAhead(s)): void {
  s.unwind(0);
  s.phase = Phase.Winnings;
  s.push(over, winner ?? DRAWN);
  offerPauses(s, s.kicker, Moment.Winnings);
}

const over = defineStep('match over', (s, winner) => {
  s.winner = winner === DRAWN ? null : (winner as Side);
  s.phase = Phase.Over;
});
