/**
 * One step or Leap. The order is: (1) Tentacles, (2) the move, (3) Going For It, (4) the dodge or the Leap's roll,
 * (5) Diving Tackle and Shadowing, (6) Banana Skin, (7) the pick-up and the touchdown.
 */
import { Act } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { Card } from '../cards/cards.ts';
import { offerCard, PLAYED } from '../cards/play.ts';
import { Roll } from '../dice/dice.ts';
import { mayBePursued, pursue } from '../skills/pursuit.ts';
import { Skill } from '../skills/skills.ts';
import { distance, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Tally, Turnover } from '../state/tallies.ts';
import { Ball, Decision, Flag, sideAgainst, sideOf, type Player } from '../state/terms.ts';
import { settleBall } from './ball.ts';
import { knockDown, rollArmour } from './injury.ts';
import { attempt, NO_SKILL, Result } from './rerolls.ts';
import { acceptOrDecline, defineChoice, defineStep } from './step.ts';
import {
  dodgeTarget,
  goForItTarget,
  isTackled,
  leapTarget,
  mayBreakTackle,
  mostGoForIts,
  mustDodge,
  pickUpTarget,
  USUAL_GO_FOR_ITS,
} from './targets.ts';
import { checkTouchdown } from './touchdown.ts';
import { turnoverBy } from './turnover.ts';

/** How many more squares the actor may use, with Going For It. */
export function squaresLeft(s: StateView): number {
  const { actor } = s;
  return s.ma(actor) + mostGoForIts(s, actor) - s.squaresUsed;
}

/** Moves a player to an empty square that is adjacent, or with Leap, two away. Only the actor pays for it. */
export function moveTo(s: State, player: Player, to: Square): void {
  const from = s.square(player);
  const marked = mustDodge(s, player, from);
  const tentacles = marked ? s.markersWith(Skill.Tentacles, sideAgainst(player), from) : 0;
  if (tentacles === 0) return leave(s, player, from, to, marked);

  s.uses(lowestBit(tentacles), Skill.Tentacles);
  s.push(tentaclesRolled, player, to);
  attempt(s, Roll.Tentacles, player, s.st(player));
}

const tentaclesRolled = defineStep('tentacles rolled', (s, player, to, result) => {
  if (result === Result.Passed) leave(s, player, s.square(player), to, true);
  else s.setFlag(player, Flag.Held);
});

function leave(s: State, player: Player, from: Square, to: Square, marked: boolean): void {
  const squares = distance(from, to);
  s.move(player, to);
  let goForIts = 0;
  if (player === s.actor) {
    s.hasMoved = true;
    goForIts = spendSquares(s, squares);
  }
  if (!marked && goForIts === 0 && squares === 1) return arrive(s, player);
  s.push(squares === 1 ? dodge : leap, player, from);
  for (; goForIts > 0; goForIts--) s.push(goForIt, player);
}

/** Uses up the actor's movement, and returns how many of these squares he must Go For. */
export function spendSquares(s: State, squares: number): number {
  s.squaresUsed += squares;
  const beyond = s.squaresUsed - s.ma(s.actor);
  if (beyond > USUAL_GO_FOR_ITS) s.uses(s.actor, Skill.Sprint);
  return Math.max(0, Math.min(squares, beyond));
}

function fall(s: State, player: Player, cause: Turnover): void {
  knockDown(s, player, cause);
  s.push(settleBall);
  rollArmour(s, player);
}

/** What follows it must check that he is still standing. */
export const goForIt = defineStep('go for it', (s, player) => {
  if (!s.isStanding(player)) return;
  s.addTally(sideOf(player), Tally.GoForIts);
  if (!offerCard(s, sideAgainst(player), Card.HawkfingsCurse, curseOffered, player)) rollGoForIt(s, player);
});

const curseOffered = defineStep('curse offered', (s, player, _, card) => {
  if (card === PLAYED) fall(s, player, Turnover.GoForIt);
  else rollGoForIt(s, player);
});

function rollGoForIt(s: State, player: Player): void {
  s.push(wentForIt, player);
  attempt(s, Roll.GoForIt, player, goForItTarget(s), Skill.SureFeet);
}

const wentForIt = defineStep('go for it rolled', (s, player, _, result) => {
  if (result !== Result.Passed) fall(s, player, Turnover.GoForIt);
});

const dodge = defineStep('dodge', (s, player, from) => {
  if (!s.isStanding(player)) return;
  if (!mustDodge(s, player, from)) return arrive(s, player);
  s.addTally(sideOf(player), Tally.Dodges);
  if (!offerCard(s, sideAgainst(player), Card.GraspingTentacles, graspOffered, player, from)) tryDodge(s, player, from);
});

const graspOffered = defineStep('grasping tentacles offered', (s, player, from, card) => {
  if (card === PLAYED) failDodge(s, player, from);
  else tryDodge(s, player, from);
});

function tryDodge(s: State, player: Player, from: Square): void {
  if (mayBreakTackle(s, player, from, s.square(player))) s.ask(breakTackle, sideOf(player), player, from);
  else rollDodge(s, player, from, s.ag(player));
}

const breakTackle = defineChoice('break tackle', Decision.BreakTackle, {
  offer: acceptOrDecline,
  choose(s, action, player, from) {
    if (action === Act.Decline) return rollDodge(s, player, from, s.ag(player));
    s.uses(player, Skill.BreakTackle);
    s.setFlag(player, Flag.UsedBreakTackle);
    rollDodge(s, player, from, s.st(player));
  },
});

function rollDodge(s: State, player: Player, from: Square, agility: number): void {
  s.push(dodged, player, from);
  const skill = s.has(player, Skill.Dodge) && !isTackled(s, player, from) ? Skill.Dodge : NO_SKILL;
  attempt(s, Roll.Dodge, player, dodgeTarget(s, player, from, s.square(player), agility), skill);
}

const dodged = defineStep('dodge rolled', (s, player, from, result) => {
  if (result !== Result.Passed) return failDodge(s, player, from);
  if (!mayBePursued(s, player, from)) return arrive(s, player);
  s.push(settleBall);
  s.push(escaped, player);
  pursue(s, player, from);
});

function failDodge(s: State, player: Player, from: Square): void {
  if (!s.uses(player, Skill.StandFirm)) return fall(s, player, Turnover.Dodge);
  s.move(player, from);
  s.setFlag(player, Flag.Held);
  if (player === s.actor) s.actionOver = true;
}

const escaped = defineStep('escaped', (s, player) => {
  if (s.isStanding(player)) arrive(s, player);
});

const leap = defineStep('leap', (s, player) => {
  s.uses(player, Skill.Leap);
  s.setFlag(player, Flag.UsedLeap);
  if (!s.isStanding(player)) return;
  s.push(leapt, player);
  attempt(s, Roll.Leap, player, leapTarget(s, player));
});

const leapt = defineStep('leap rolled', (s, player, _, result) => {
  if (result === Result.Passed) arrive(s, player);
  else fall(s, player, Turnover.Leap);
});

function arrive(s: State, player: Player): void {
  const opponents = sideAgainst(player);
  const mayTrip = s.holds(opponents, Card.BananaSkin) && s.directionsOf(s.onPitch(opponents), s.square(player)) !== 0;
  if (mayTrip) offerCard(s, opponents, Card.BananaSkin, bananaOffered, player);
  else reach(s, player);
}

const bananaOffered = defineStep('banana skin offered', (s, player, _, card) => {
  if (card === PLAYED) fall(s, player, Turnover.Block);
  else reach(s, player);
});

/** He has come safely to his square, and picks up the ball or scores there. */
export function reach(s: State, player: Player): void {
  const square = s.square(player);
  if (square !== s.ball) return;
  if (s.ballState === Ball.Carried) return checkTouchdown(s);
  if (s.ballState !== Ball.Resting) return;

  s.addTally(sideOf(player), Tally.PickUps);
  s.push(pickedUp, player);
  attempt(s, Roll.PickUp, player, pickUpTarget(s, player, square), Skill.SureHands);
}

const pickedUp = defineStep('pick-up rolled', (s, player, _, result) => {
  if (result === Result.Passed) s.setCarrier(player);
  else turnoverBy(s, player, Turnover.PickUp);
  s.push(settleBall);
});
