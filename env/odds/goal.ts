import type { Goal } from '../scenarios/plan.ts';
import type { StateView } from '../state/state.ts';
import { Flag, only, Status, type Players } from '../state/terms.ts';

export const NO_GOAL: Goal = { down: 0, injured: 0, removed: 0, holding: 0, touchdown: 0 };

/** Those who have yet to go down, to be injured and to be removed. */
export function shortfall(s: StateView, goal: Goal): readonly [Players, Players, Players] {
  return [
    goal.down & s.withStatus(Status.Standing),
    goal.injured & ~s.withFlag(Flag.Injured),
    goal.removed & ~s.withStatus(Status.KnockedOut) & ~s.withStatus(Status.Casualty),
  ];
}

export function goalHolds(s: StateView, goal: Goal, scored: boolean): boolean {
  const carrier = only(s.carrier);
  if (goal.holding !== 0 && (goal.holding & carrier) === 0) return false;
  if (goal.touchdown !== 0 && !(scored && (goal.touchdown & carrier) !== 0)) return false;
  return shortfall(s, goal).every((players) => players === 0);
}
