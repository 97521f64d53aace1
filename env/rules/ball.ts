/** The loose ball: catches, bounces and throw-ins. */
import { cutAt, Roll, rollTotal } from '../dice/dice.ts';
import { Skill } from '../skills/skills.ts';
import { anticlockwise, clockwise, directionOf, DX, DY, neighbour, NOWHERE, squareAt, xOf, yOf } from '../square.ts';
import type { Direction, Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally } from '../state/tallies.ts';
import { Ball, forward, NOBODY, Phase, sideOf, type Player } from '../state/terms.ts';
import { attempt, Result } from './rerolls.ts';
import { defineStep, type Step } from './step.ts';
import { catchTarget } from './targets.ts';
import { checkTouchdown } from './touchdown.ts';

const MOST_BOUNCES = 32;
export const INACCURATE_SCATTERS = 3;

/** Plays the ball on until it is held or at rest, then looks for a touchdown. Push it under whatever may shake it loose. */
export const settleBall: Step = defineStep('settle ball', (s, bounces) => {
  const { ball, ballState } = s;
  if (ballState === Ball.Carried) return checkTouchdown(s);
  if (ballState === Ball.Out || ballState === Ball.InAir || (ballState === Ball.Resting && s.isEmpty(ball))) return;

  if (bounces === MOST_BOUNCES) s.setBall(Ball.Resting, nearestEmpty(s, ball));
  else if (ballState === Ball.InCrowd) throwIn(s, bounces + 1);
  else bounce(s, bounces + 1);
});

const caught = defineStep('caught', (s, catcher, passer, result) => {
  if (result !== Result.Passed) return;
  s.setCarrier(catcher);
  if (passer === NOBODY || sideOf(passer) !== sideOf(catcher)) return;
  s.addTally(sideOf(passer), Tally.Completions);
  s.addPlayerTally(passer, PlayerTally.Completions);
});

/** The ball comes down in a square, and is caught or bounces. `passer` earns a completion if a team-mate catches it. */
export function landBall(s: State, square: Square, accurate = false, passer: Player = NOBODY, bounces = 0): void {
  s.setBall(Ball.Loose, square);
  s.push(settleBall, bounces);
  const catcher = s.playerAt(square);
  if (catcher === NOBODY || !s.hasZone(catcher)) return;
  s.push(caught, catcher, passer);
  attempt(s, Roll.Catch, catcher, catchTarget(s, catcher, square, accurate), Skill.Catch);
}

export function rollDirection(s: State): Direction {
  return rollTotal(s.dice, Roll.Scatter, 1, 8) - 1;
}

/** Moves the ball through the air, and returns false if it left the pitch, which stops it at the last square. */
export function fly(s: State, direction: Direction, squares: number): boolean {
  let square = s.ball;
  for (let flown = 0; flown < squares; flown++) {
    if (!s.isOnPitch(neighbour(square, direction))) {
      s.setBall(Ball.InCrowd, square);
      s.ballExit = direction;
      return false;
    }
    square = neighbour(square, direction);
  }
  s.setBall(Ball.InAir, square);
  return true;
}

const scatter: Step = defineStep('scatter', (s, times) => {
  if (fly(s, rollDirection(s), 1) && times > 1) s.push(scatter, times - 1);
});

/** Scatters an inaccurate pass from its target. It ends in the air or in the crowd. */
export function scatterPass(s: State, target: Square): void {
  s.setBall(Ball.InAir, target);
  s.push(scatter, INACCURATE_SCATTERS);
}

/** During a kick-off, takes the ball out of play if it has left the receiving half. */
export function callTouchback(s: State): boolean {
  if (s.phase !== Phase.KickOff || (s.ballState !== Ball.InCrowd && s.halfOf(s.ball) !== s.kicker)) return false;
  s.setBall(Ball.Out, NOWHERE);
  return true;
}

function bounce(s: State, bounces: number): void {
  const onPitch = fly(s, rollDirection(s), 1);
  if (callTouchback(s)) return;
  if (!onPitch) s.push(settleBall, bounces);
  else if (s.isEmpty(s.ball)) s.setBall(Ball.Resting, s.ball);
  else landBall(s, s.ball, false, NOBODY, bounces);
}

function throwIn(s: State, bounces: number): void {
  const { ball, ballExit, pitch } = s;
  const overSideline = !s.contains(xOf(ball), yOf(ball) + DY[ballExit]);
  const inward = overSideline ? directionOf(0, -DY[ballExit]) : directionOf(-DX[ballExit], 0);
  const face = s.dice.roll(Roll.ThrowInDirection, 1, 6, cutAt(3) | cutAt(5));
  let direction = inward;
  if (face <= 2) direction = anticlockwise(inward);
  else if (face >= 5) direction = clockwise(inward);

  const squares = rollTotal(s.dice, Roll.ThrowInDistance, pitch.throwInDice, pitch.throwInDie);
  if (fly(s, direction, squares)) landBall(s, s.ball, false, NOBODY, bounces);
  else s.push(settleBall, bounces);
}

/** Ties go by the direction in which the active side plays, so that neither end is favoured. */
export function nearestEmpty(s: StateView, square: Square): Square {
  const ahead = forward(s.active);
  for (let radius = 0; ; radius++) {
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const x = xOf(square) + dx * ahead;
        const y = yOf(square) + dy;
        if (s.contains(x, y) && s.isEmpty(squareAt(x, y))) return squareAt(x, y);
      }
    }
  }
}
