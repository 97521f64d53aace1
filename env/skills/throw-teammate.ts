/** Throwing a team-mate: (1) the target, (2) Always Hungry, (3) the roll, (4) scatter, (5) the landing. He is `s.target`. */
import { squareOf } from '../actions/action.ts';
import { Roll, rollAtLeast } from '../dice/dice.ts';
import type { ValueOf } from '../enum.ts';
import { INACCURATE_SCATTERS, nearestEmpty, rollDirection, settleBall } from '../rules/ball.ts';
import { beEaten } from '../rules/casualty.ts';
import { enterCrowd, goProne, knockDown, rollArmour, rollInjury } from '../rules/injury.ts';
import { offerSquaresInRange } from '../rules/pass.ts';
import { FROM_ABOVE, injureCrowded, push } from '../rules/push.ts';
import { LONGEST_TEAMMATE_RANGE, measure } from '../rules/ranges.ts';
import { attempt, Result } from '../rules/rerolls.ts';
import { defineChoice, defineStep, type Step } from '../rules/step.ts';
import { landingTarget, passModifier } from '../rules/targets.ts';
import { turnoverBy } from '../rules/turnover.ts';
import { neighbour, NOWHERE, type Direction, type Directions, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Turnover } from '../state/tallies.ts';
import { Ball, Decision, NOBODY, sideOf, Status, type Player } from '../state/terms.ts';
import { Skill } from './skills.ts';

const HUNGER_TARGET = 2;

/** How he comes down. He is `Squirming` when he gets away from an Always Hungry thrower, which takes no landing roll. */
const Descent = { Accurate: 0, Scattered: 1, Squirming: 2 } as const;
type Descent = ValueOf<typeof Descent>;

/** Where the team-mates are whom he could throw from `from`. */
export function throwableAround(s: StateView, thrower: Player, from: Square): Directions {
  if (!s.has(thrower, Skill.ThrowTeammate)) return 0;
  const willing = s.withSkill(Skill.RightStuff) & s.standing(sideOf(thrower));
  return s.directionsOf(willing & ~(1 << thrower), from);
}

export function throwTeammate(s: State, teammate: Player): void {
  s.target = teammate;
  s.push(ended);
  s.ask(targetChoice, s.active, s.actor);
}

const ended = defineStep('team-mate thrown', (s) => {
  s.target = NOBODY;
  s.passTarget = NOWHERE;
  s.push(settleBall);
});

const targetChoice = defineChoice('team-mate target', Decision.TeammateTarget, {
  offer: (s, options, thrower) => offerSquaresInRange(s, options, thrower, LONGEST_TEAMMATE_RANGE),
  choose(s, action, thrower) {
    s.uses(thrower, Skill.ThrowTeammate);
    s.uses(s.target, Skill.RightStuff);
    s.passTarget = squareOf(action);
    s.push(lifted, thrower, 0, Result.Passed);
    if (s.uses(thrower, Skill.AlwaysHungry)) attempt(s, Roll.AlwaysHungry, thrower, HUNGER_TARGET);
  },
});

const lifted = defineStep('team-mate lifted', (s, thrower, _, restraint) => {
  const from = s.square(thrower);
  if (restraint !== Result.Passed) return tryToEat(s, from);
  s.push(rolled);
  attempt(s, Roll.Pass, thrower, passModifier(s, thrower, from, measure(from, s.passTarget), true), Skill.Pass);
});

/** Always Hungry's second roll: the team-mate drops beside the thrower's square, or is eaten. */
function tryToEat(s: State, from: Square): void {
  if (rollAtLeast(s.dice, Roll.AlwaysHungry, HUNGER_TARGET)) {
    const direction = rollDirection(s);
    if (s.isOnPitch(neighbour(from, direction))) comeDown(s, neighbour(from, direction), Descent.Squirming);
    else fallInCrowd(s, from, direction, Descent.Squirming);
  } else {
    goProne(s, s.target, Turnover.Landing);
    beEaten(s, s.target);
  }
}

const rolled = defineStep('team-mate throw rolled', (s, _, __, result) => {
  if (result === Result.Passed) comeDown(s, s.passTarget, Descent.Accurate);
  else if (result === Result.Fumbled) comeDown(s, s.square(s.target), Descent.Scattered);
  else s.push(scatter, s.passTarget, INACCURATE_SCATTERS);
});

const scatter: Step = defineStep('team-mate scatters', (s, square, times) => {
  const direction = rollDirection(s);
  const next = neighbour(square, direction);
  if (!s.isOnPitch(next)) fallInCrowd(s, square, direction, Descent.Scattered);
  else if (times > 1) s.push(scatter, next, times - 1);
  else comeDown(s, next, Descent.Scattered);
});

function fallInCrowd(s: State, last: Square, direction: Direction, descent: Descent): void {
  const thrown = s.target;
  const carrying = s.carrier === thrown;
  if (descent !== Descent.Squirming) turnoverBy(s, thrown, Turnover.Landing);
  enterCrowd(s, thrown, direction, Turnover.Landing);
  if (carrying) s.setBall(Ball.InCrowd, last);
  rollInjury(s, thrown);
}

function comeDown(s: State, square: Square, descent: Descent): void {
  const thrown = s.target;
  const occupant = s.playerAt(square);
  if (occupant !== NOBODY && occupant !== thrown) return crash(s, occupant, descent);

  if (occupant === NOBODY) s.move(thrown, square);
  if (descent === Descent.Squirming) return goProne(s, thrown, Turnover.Landing);
  s.push(landed, thrown);
  attempt(s, Roll.Landing, thrown, landingTarget(s, thrown, square, descent === Descent.Accurate));
}

const landed = defineStep('landing rolled', (s, thrown, _, result) => {
  if (result === Result.Passed) return;
  knockDown(s, thrown, Turnover.Landing);
  rollArmour(s, thrown);
});

/** He hangs in the air while the occupant is pushed aside, so that the square he left counts as empty. */
function crash(s: State, occupant: Player, descent: Descent): void {
  const thrown = s.target;
  const square = s.square(occupant);
  if (s.carrier === thrown) {
    turnoverBy(s, thrown, Turnover.Landing);
    s.setBall(Ball.Loose, square);
  }
  s.remove(thrown, Status.Airborne);
  s.push(crashed, occupant, square, descent);
  push(s, occupant, FROM_ABOVE, 0);
}

const crashed = defineStep('team-mate crashed', (s, occupant, square, descent: Descent) => {
  const thrown = s.target;
  // Where the occupant would not or could not move, he falls beside him.
  s.place(thrown, nearestEmpty(s, square), Status.Prone);
  if (s.ballState === Ball.Loose) s.setBall(Ball.Loose, s.square(thrown));
  injureCrowded(s);
  knockDown(s, occupant, Turnover.Landing);
  rollArmour(s, occupant);
  if (descent === Descent.Squirming) return;
  knockDown(s, thrown, Turnover.Landing);
  rollArmour(s, thrown);
});
