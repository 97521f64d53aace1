import { xOf } from '../square.ts';
import type { State } from '../state/state.ts';
import { PlayerTally, Tally } from '../state/tallies.ts';
import { otherSide, Phase, sideOf, TURNS_IN_A_HALF, type Side } from '../state/terms.ts';

/** Drops every rule in progress but the lowest frame, which is always the one that ends the drive. */
export function stopDrive(s: State): void {
  s.unwind(1);
}

export function advanceMarker(s: State, side: Side, spaces = 1): void {
  s.setTurn(side, Math.min(TURNS_IN_A_HALF, s.turn(side) + spaces));
}

/** Call this only while the ball is carried. */
export function checkTouchdown(s: State): void {
  const { carrier } = s;
  const side = sideOf(carrier);
  if (xOf(s.ball) !== s.scoringColumn(side)) return;

  s.setScore(side, s.score(side) + 1);
  s.addTally(side, Tally.Touchdowns);
  s.addPlayerTally(carrier, PlayerTally.Touchdowns);
  if (s.phase !== Phase.Turn || side !== s.active) advanceMarker(s, side);
  s.kicker = s.rules.kickAfterTouchdown === 'scorer' ? side : otherSide(s.kicker);
  stopDrive(s);
}
