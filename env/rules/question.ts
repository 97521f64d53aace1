/** The details of the decision in hand, by name. Each says for which decisions it holds. */
import { chanceOf2D6, chanceOfD6, Roll } from '../dice/dice.ts';
import type { Direction, Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Decision, NOBODY, type Face, type Faces, type Player } from '../state/terms.ts';
import { isBlockRoll } from './rerolls.ts';
import { decisionOf } from './run.ts';
import { passTarget } from './targets.ts';

/**
 * Any decision: the player whom it concerns, or `NOBODY`. That is the one who is moving, rolling, being pushed or
 * throwing; for Diving Tackle and Shadowing the dodger, and for Frenzy's Going For It the target.
 */
export function subjectOf(s: StateView): Player {
  return s.depth === 0 ? NOBODY : s.first;
}

/** Any decision: the roll that may be re-rolled, or `Roll.None`. */
export function rollInQuestion(s: StateView): Roll {
  return decisionOf(s) === Decision.Reroll ? (s.second as Roll) : Roll.None;
}

/** Any decision: what a re-roll would need, or 0. Dauntless needs it on 2D6, and against Tentacles he must stay below it. */
export function rerollTarget(s: StateView): number {
  const roll = rollInQuestion(s);
  if (roll === Roll.None || isBlockRoll(roll)) return 0;
  return roll === Roll.Pass ? passTarget(s, s.first, s.third) : s.third;
}

/** Any decision: the chance that a re-roll would meet `rerollTarget`, or 0. */
export function rerollChance(s: StateView): number {
  const target = rerollTarget(s);
  if (target === 0) return 0;
  const roll = rollInQuestion(s);
  if (roll === Roll.Dauntless) return chanceOf2D6(target);
  return roll === Roll.Tentacles ? 1 - chanceOfD6(target) : chanceOfD6(target);
}

/** Any decision: the faces that block dice are showing, or 0. */
export function facesShown(s: StateView): Faces {
  if (isBlockRoll(rollInQuestion(s))) return s.pendingResult;
  return decisionOf(s) === Decision.BlockDie ? s.third : 0;
}

/** Any decision: how many block dice were rolled, negative where the defender picks, or 0. */
export function diceRolled(s: StateView): number {
  if (isBlockRoll(rollInQuestion(s))) return s.third;
  return decisionOf(s) === Decision.BlockDie ? s.second : 0;
}

/** `FollowUp`: the face that was picked. */
export function facePicked(s: StateView): Face {
  return s.second as Face;
}

/** `Push`, `StandFirm` and `SideStep`: which way he is being pushed, or `FROM_ABOVE`. */
export function directionOfPush(s: StateView): Direction {
  return s.second;
}

/** `BreakTackle`, `DivingTackle` and `Shadowing`: the square that the dodger has left. */
export function squareLeft(s: StateView): Square {
  return s.second;
}

/** `HalveKick`: which way the kick scatters from the ball's square. */
export function directionOfKick(s: StateView): Direction {
  return s.second;
}

/** `HalveKick`: how far it scatters if it is not halved. */
export function lengthOfKick(s: StateView): number {
  return s.third;
}
