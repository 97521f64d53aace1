/** A team's fans, re-rolls, staff and gold, as the cards played so far have left them. Single matches ask here too. */
import { Card } from '../cards/cards.ts';
import type { StateView } from '../state/state.ts';
import { otherSide, type Side } from '../state/terms.ts';
import { Staff, type Club } from './terms.ts';

/** Call this only in a league match. */
export function clubOf(s: StateView, side: Side): Club {
  return s.fixture.league!.clubs[side];
}

/** Whether the other side has played this card on it. */
export function hasSuffered(s: StateView, side: Side, card: Card): boolean {
  return s.hasPlayed(otherSide(side), card);
}

/** What the team has gained or lost for good. */
export function fanFactorChange(s: StateView, side: Side): number {
  return Number(s.donated(side)) - Number(hasSuffered(s, side, Card.BadPress));
}

export function rerollsChange(s: StateView, side: Side): number {
  return Number(s.boughtReroll(side)) - Number(hasSuffered(s, side, Card.BadHabits));
}

/** The fan factor that counts on the kick-off table. */
export function fansPresent(s: StateView, side: Side): number {
  if (hasSuffered(s, side, Card.AwayFansBanned)) return 0;
  return s.fixture.lineups[side].fanFactor + fanFactorChange(s, side);
}

export function cheerleadersPresent(s: StateView, side: Side): number {
  return s.fixture.lineups[side].cheerleaders - Number(s.staffLost(side) === Staff.Cheerleader);
}

export function assistantCoachesPresent(s: StateView, side: Side): number {
  return s.fixture.lineups[side].assistantCoaches - Number(s.staffLost(side) === Staff.AssistantCoach);
}

export function rerollsOwned(s: StateView, side: Side): number {
  return s.fixture.lineups[side].rerolls + rerollsChange(s, side);
}

export function rerollsForHalf(s: StateView, side: Side): number {
  const trained = s.hasPlayed(side, Card.ExtraTraining) && !s.boughtReroll(side);
  const rerolls = rerollsOwned(s, side) + Number(trained);
  return hasSuffered(s, side, Card.DoomAndGloom) ? rerolls >> 1 : rerolls;
}

export function goldLeft(s: StateView, side: Side): number {
  return clubOf(s, side).treasury - s.goldSpent(side);
}
