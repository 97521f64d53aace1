/** A pass: (1) the target, (2) Pass Block, (3) interception, (4) the roll, (5) scatter, (6) the catch, (7) the turnover. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf, chooseSquare, squareOf } from '../actions/action.ts';
import { Card } from '../cards/cards.ts';
import { offerCard, PLAYED } from '../cards/play.ts';
import { offerShield, raiseShield } from '../cards/unseen-shield.ts';
import { Roll } from '../dice/dice.ts';
import { offerPassBlocks } from '../skills/pass-block.ts';
import { Skill } from '../skills/skills.ts';
import { neighbour, NOWHERE, squareAt, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally, Turnover } from '../state/tallies.ts';
import { Ball, Decision, Flag, NOBODY, playerOf, sideAgainst, sideOf, Weather, type Player } from '../state/terms.ts';
import { landBall, scatterPass, settleBall } from './ball.ts';
import { dropBall } from './injury.ts';
import { interceptors, longestRange, measure, Range } from './ranges.ts';
import { attempt, Result } from './rerolls.ts';
import { defineChoice, defineStep } from './step.ts';
import { interceptionTarget, passModifier } from './targets.ts';
import { turnoverBy } from './turnover.ts';

const SAFE_THROW_TARGET = 2;
const HAIL_MARY_TARGET = 2;

/** Offers every other square up to a measured range. Once the coach's time has run out, he no longer throws. */
export function offerSquaresInRange(s: StateView, options: ActionList, thrower: Player, longest: Range): void {
  if (s.turnOver && sideOf(thrower) === s.active) return;
  const from = s.square(thrower);
  const { width, height } = s.pitch;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const square = squareAt(x, y);
      if (square !== from && measure(from, square) <= longest) options.add(chooseSquare(square));
    }
  }
}

export const passTargetChoice = defineChoice('pass target', Decision.PassTarget, {
  offer: (s, options, thrower) => offerSquaresInRange(s, options, thrower, longestRange(s, thrower)),
  choose(s, action, thrower) {
    s.push(ballRested, thrower);
    pass(s, thrower, squareOf(action));
  },
});

/** The part that a Dump-Off shares. */
export function pass(s: State, thrower: Player, target: Square): void {
  s.passTarget = target;
  s.addTally(sideOf(thrower), Tally.Passes);
  if (!offerShield(s, thrower, shieldOffered)) contest(s, thrower);
}

const shieldOffered = defineStep('unseen shield offered', (s, thrower, _, card) => {
  if (card === PLAYED) raiseShield(s, thrower);
  else contest(s, thrower);
});

function contest(s: State, thrower: Player): void {
  s.push(release, thrower);
  s.ask(interceptor, sideAgainst(thrower), thrower);
  // A Dump-Off brings on no Pass Block.
  if (sideOf(thrower) === s.active) offerPassBlocks(s, thrower);
}

const interceptor = defineChoice('interceptor', Decision.Interceptor, {
  offer(s, options, thrower) {
    options.add(Act.Decline);
    options.addSlots(Act.Player, interceptors(s, sideAgainst(thrower), s.square(thrower), s.passTarget));
  },
  choose(s, action, thrower) {
    if (action === Act.Decline) return;
    const player = playerOf(sideAgainst(thrower), argumentOf(action));
    s.push(interceptionRolled, player, thrower);
    if (!offerCard(s, sideOf(player), Card.MagicHand, magicHandOffered, player)) rollInterception(s, player);
  },
});

const magicHandOffered = defineStep('magic hand offered', (s, player, _, card) => {
  if (card === PLAYED) s.deliver(Result.Passed);
  else rollInterception(s, player);
});

function rollInterception(s: State, player: Player): void {
  attempt(s, Roll.Interception, player, interceptionTarget(s, player), Skill.Catch);
}

const interceptionRolled = defineStep('interception rolled', (s, player, thrower, result) => {
  if (result !== Result.Passed) return;
  s.push(intercepted, player, thrower, Result.Failed);
  if (s.uses(thrower, Skill.SafeThrow)) attempt(s, Roll.SafeThrow, thrower, SAFE_THROW_TARGET);
});

const intercepted = defineStep('intercepted', (s, player, thrower, safeThrow) => {
  if (safeThrow === Result.Passed) return;
  s.addTally(sideOf(player), Tally.Interceptions);
  s.addPlayerTally(player, PlayerTally.Interceptions);
  turnoverBy(s, thrower, Turnover.Interception);
  s.setCarrier(player);
  s.passTarget = NOWHERE;
  s.push(settleBall);
});

const release = defineStep('pass released', (s, thrower) => {
  if (s.carrier !== thrower) return;
  if (!offerCard(s, sideOf(thrower), Card.EyeOfTheEagle, eagleOffered, thrower)) rollPass(s, thrower);
});

const eagleOffered = defineStep('eye of the eagle offered', (s, thrower, _, card) => {
  if (card === PLAYED) playThrow(s, thrower, Result.Passed);
  else rollPass(s, thrower);
});

function rollPass(s: State, thrower: Player): void {
  const from = s.square(thrower);
  s.push(passRolled, thrower);
  attempt(s, Roll.Pass, thrower, passModifier(s, thrower, from, measure(from, s.passTarget)), Skill.Pass);
}

const passRolled = defineStep('pass rolled', (s, thrower, _, result: Result) => playThrow(s, thrower, result));

function playThrow(s: State, thrower: Player, result: Result): void {
  const target = s.passTarget;
  s.passTarget = NOWHERE;
  if (result === Result.Passed) return landBall(s, target, true, thrower);
  if (result === Result.Failed) {
    s.push(missed, s.playerAt(target));
    return scatterPass(s, target);
  }
  turnoverBy(s, thrower, Turnover.Fumble);
  dropBall(s, thrower);
  s.push(settleBall);
}

const missed = defineStep('pass missed', (s, receiver) => {
  if (s.ballState === Ball.InCrowd) return s.push(settleBall);
  if (mayDive(s, receiver)) s.ask(divingCatch, sideOf(receiver), receiver);
  else landBall(s, s.ball);
});

function mayDive(s: StateView, receiver: Player): boolean {
  if (receiver === NOBODY || !s.has(receiver, Skill.DivingCatch) || !s.hasZone(receiver)) return false;
  // The block that brought on a Dump-Off goes ahead, so those in it stay where they are.
  const inBlock = receiver === s.actor || receiver === s.target || receiver === s.secondTarget;
  return !inBlock && !s.is(receiver, Flag.MindBlown) && s.square(receiver) !== s.ball;
}

const divingCatch = defineChoice('diving catch', Decision.DivingCatch, {
  offer(s, options, receiver) {
    options.add(Act.Decline);
    options.addEach(Act.Step, s.emptyAround(s.square(receiver)));
  },
  choose(s, action, receiver) {
    if (action !== Act.Decline && s.uses(receiver, Skill.DivingCatch)) {
      s.move(receiver, neighbour(s.square(receiver), argumentOf(action)));
    }
    landBall(s, s.ball);
  },
});

const ballRested = defineStep('ball rested', (s, thrower) => {
  if (s.carrier === NOBODY || sideOf(s.carrier) !== sideOf(thrower)) turnoverBy(s, thrower, Turnover.Incomplete);
});

export function mayHailMary(s: StateView, thrower: Player): boolean {
  return s.has(thrower, Skill.HailMaryPass) && s.weather !== Weather.Blizzard;
}

export const hailMaryChoice = defineChoice('hail mary target', Decision.HailMaryTarget, {
  offer: (s, options, thrower) => offerSquaresInRange(s, options, thrower, Range.TooFar),
  choose(s, action, thrower) {
    s.uses(thrower, Skill.HailMaryPass);
    s.passTarget = squareOf(action);
    s.addTally(sideOf(thrower), Tally.Passes);
    s.push(ballRested, thrower);
    s.push(hailMaryRolled, thrower);
    attempt(s, Roll.HailMary, thrower, HAIL_MARY_TARGET, Skill.Pass);
  },
});

const hailMaryRolled = defineStep('hail mary rolled', (s, thrower, _, result) => {
  playThrow(s, thrower, result === Result.Passed ? Result.Failed : Result.Fumbled);
});

export function handOff(s: State, catcher: Player): void {
  s.addTally(s.active, Tally.HandOffs);
  s.push(ballRested, s.actor);
  landBall(s, s.square(catcher), true);
}
