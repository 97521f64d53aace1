/** One player's action, from its declaration to its end. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf, kindOf, type Action } from '../actions/action.ts';
import { Card, Moment } from '../cards/cards.ts';
import { mayBound, offerBound } from '../cards/jumps.ts';
import { pauseBetweenActions } from '../cards/pause.ts';
import { Roll } from '../dice/dice.ts';
import { gaze, gazeTargets } from '../skills/hypnotic-gaze.ts';
import { Skill } from '../skills/skills.ts';
import { throwableAround, throwTeammate } from '../skills/throw-teammate.ts';
import { LEAPS, neighbour, squareAt, xOf, yOf, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, Flag, NOBODY, PlayerAction, sideOf, Status, type Player } from '../state/terms.ts';
import { block } from './block.ts';
import { foul, foulTargets } from './foul.ts';
import { mayBlock, mayMove, mustBlock } from './may-act.ts';
import { moveTo, squaresLeft } from './movement.ts';
import { hailMaryChoice, handOff, mayHailMary, passTargetChoice } from './pass.ts';
import { attempt, Result } from './rerolls.ts';
import { closeTimeWarp, grantSecondAction } from './second-action.ts';
import { defineChoice, defineStep, type Step } from './step.ts';
import { blockTargets } from './strength.ts';
import { mayLeap, mustRollToStand, SQUARES_TO_LEAP, STAND_UP_TARGET, standUpCost, witsTarget } from './targets.ts';

export function beginAction(s: State, player: Player, action: PlayerAction): void {
  if (s.fixture.league) closeTimeWarp(s);
  s.setFlag(player, Flag.Acted);
  s.actor = player;
  s.action = action;
  s.push(actionEnded, player);
  awaitMove(s, player);

  // With both traits he rolls once, for the worse.
  if (s.uses(player, Skill.ReallyStupid)) rollWits(s, player, Roll.ReallyStupid);
  else if (s.uses(player, Skill.BoneHead)) rollWits(s, player, Roll.BoneHead);
  else standUp(s, player);
}

export function clearAction(s: State): void {
  s.actor = NOBODY;
  s.action = PlayerAction.None;
  s.actionOver = s.hasMoved = s.hasBlocked = false;
  s.squaresUsed = 0;
}

const actionEnded = defineStep('action ended', (s, player) => {
  clearAction(s);
  if (!s.fixture.league) return;
  grantSecondAction(s, player);
  pauseBetweenActions(s, Moment.AnyTime);
});

/** Puts the actor's next decision under whatever is pushed after it. */
export function awaitMove(s: State, player: Player): void {
  s.ask(actionChoice, s.active, player);
}

function rollWits(s: State, player: Player, roll: Roll): void {
  s.push(witsRolled, player);
  attempt(s, roll, player, witsTarget(s, player));
}

const witsRolled = defineStep('wits rolled', (s, player, _, result) => {
  s.actionOver = result !== Result.Passed;
  if (s.actionOver) s.setFlag(player, Flag.Distracted);
  else s.clearFlag(player, Flag.Distracted);
  s.updateZone(player);
  if (!s.actionOver) standUp(s, player);
});

function standUp(s: State, player: Player): void {
  if (s.isStanding(player)) return;
  s.squaresUsed = standUpCost(s, player);
  if (!mustRollToStand(s, player)) return s.setStatus(player, Status.Standing);
  s.push(standUpRolled, player);
  attempt(s, Roll.StandUp, player, STAND_UP_TARGET);
}

const standUpRolled = defineStep('stand up rolled', (s, player, _, result) => {
  if (result === Result.Passed) s.setStatus(player, Status.Standing);
  else s.actionOver = true;
});

export function offerActions(s: StateView, options: ActionList, player: Player): void {
  if (s.actionOver || s.turnOver) return;
  const square = s.square(player);
  if (mustBlock(s)) return options.addEach(Act.Block, blockTargets(s, player, square));

  options.add(Act.EndAction);
  if (mayMove(s)) {
    options.addEach(Act.Step, s.emptyAround(square));
    if (mayLeap(s, player)) offerLeaps(s, options, square);
  }
  if (s.action !== PlayerAction.Move) offerDeeds(s, options, player, square);
  if (s.has(player, Skill.HypnoticGaze)) options.addEach(Act.Gaze, gazeTargets(s, player));
}

function offerLeaps(s: StateView, options: ActionList, from: Square): void {
  if (squaresLeft(s) < SQUARES_TO_LEAP) return;
  for (let leap = 0; leap < LEAPS.length; leap++) {
    const x = xOf(from) + LEAPS[leap][0];
    const y = yOf(from) + LEAPS[leap][1];
    if (s.contains(x, y) && s.isEmpty(squareAt(x, y))) options.add(Act.Leap + leap);
  }
}

/** What the declared action allows besides moving. */
function offerDeeds(s: StateView, options: ActionList, player: Player, square: Square): void {
  const { action } = s;
  if (action === PlayerAction.Foul) {
    options.addEach(Act.Foul, foulTargets(s, player, square));
  } else if (action === PlayerAction.HandOff) {
    if (s.carrier === player) options.addEach(Act.HandOff, s.zonesAround(sideOf(player), square));
  } else if (action === PlayerAction.Pass) {
    if (s.carrier === player) options.add(Act.Throw);
    if (s.carrier === player && mayHailMary(s, player)) options.add(Act.HailMary);
    options.addEach(Act.ThrowTeammate, throwableAround(s, player, square));
  } else if (mayBlock(s)) {
    options.addEach(Act.Block, blockTargets(s, player, square));
  }
}

/** The choice's second argument, once Bounding Leap has been offered for it. */
const BOUND_OFFERED = 1;

/**
 * A holder of Bounding Leap is asked about it first. As the only option, the card is the engine's cue to ask him: a
 * frame of its own would have to be pushed for every move of every side with a card, or give the secret away.
 */
const actionChoice: Step = defineChoice('action', Decision.Action, {
  offer(s, options, player, bound) {
    const boundIsDue = s.holds(s.active, Card.BoundingLeap) && bound !== BOUND_OFFERED && mayBound(s, player);
    if (boundIsDue) options.add(Act.Card + Card.BoundingLeap);
    else offerActions(s, options, player);
  },
  choose(s, action, player) {
    if (action === Act.EndAction) return;
    if (action === Act.Card + Card.BoundingLeap) {
      s.ask(actionChoice, s.active, player, BOUND_OFFERED);
      return offerBound(s, player);
    }
    awaitMove(s, player);
    perform(s, action, player);
  },
});

/** Carries out one of the actions that `offerActions` lists, other than ending the action. */
export function perform(s: State, action: Action, player: Player): void {
  const kind = kindOf(action);
  const from = s.square(player);
  if (kind === Act.Step) return moveTo(s, player, neighbour(from, argumentOf(action)));
  if (kind === Act.Leap) {
    const [dx, dy] = LEAPS[argumentOf(action)];
    return moveTo(s, player, squareAt(xOf(from) + dx, yOf(from) + dy));
  }
  const other = s.playerAt(neighbour(from, argumentOf(action)));
  if (kind === Act.Block) return block(s, other);
  if (kind === Act.Gaze) return gaze(s, player, other);

  s.actionOver = true;
  if (kind === Act.Foul) foul(s, other);
  else if (kind === Act.HandOff) handOff(s, other);
  else if (kind === Act.ThrowTeammate) throwTeammate(s, other);
  else s.ask(kind === Act.Throw ? passTargetChoice : hailMaryChoice, s.active, player);
}
