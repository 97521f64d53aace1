import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf, declared } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { Card, Moment } from '../cards/cards.ts';
import { offerPause, pauseBetweenActions } from '../cards/pause.ts';
import { restoreStats } from '../cards/stats.ts';
import { Service } from '../league-match/terms.ts';
import { Skill } from '../skills/skills.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, Flag, NOBODY, otherSide, Phase, PlayerAction, playerOf, playersOf, Status } from '../state/terms.ts';
import { SLOTS, TURNS_IN_A_HALF, type Players, type Side } from '../state/terms.ts';
import { ableToBlock, inContact, readyPlayers } from './may-act.ts';
import { beginAction } from './player-action.ts';
import { defineChoice, defineStep, type Step } from './step.ts';
import { advanceMarker } from './touchdown.ts';

/** More than a side has actions. */
const GRUDGE_FOULS = 2 * SLOTS;

export function hasTurnLeft(s: StateView, side: Side): boolean {
  return s.turn(side) < TURNS_IN_A_HALF;
}

/** Plays turns in alternation, this side's first, until neither has any left. */
export const playTurns: Step = defineStep('play turns', (s, due: Side) => {
  const side = hasTurnLeft(s, due) ? due : otherSide(due);
  if (!hasTurnLeft(s, side)) return;
  s.push(playTurns, otherSide(side));
  const hasWizard = s.hasService(side, Service.Wizard);
  if (!hasWizard && !s.holdsAnyFor(otherSide(side), Moment.BeforeTheirTurn)) return takeTurn(s, side);
  s.phase = Phase.BetweenTurns;
  if (hasWizard) s.push(afterTurn, side);
  s.push(turnDue, side);
  offerPause(s, otherSide(side), Moment.BeforeTheirTurn);
  offerPause(s, side, Moment.BeforeOwnTurn);
});

function takeTurn(s: State, side: Side): void {
  advanceMarker(s, side);
  beginTurn(s, side);
}

const turnDue = defineStep('turn due', takeTurn);

const afterTurn = defineStep('after turn', (s, side: Side) => {
  s.phase = Phase.BetweenTurns;
  offerPause(s, side, Moment.AfterOwnTurn);
});

/** One turn, which does not move the marker. */
export function beginTurn(s: State, side: Side): void {
  s.phase = Phase.Turn;
  s.active = side;
  s.setFlagged(Flag.Waking, s.withStatus(Status.Stunned) & playersOf(side));
  // Pro may have been used to catch the kick, which is no part of this turn.
  s.setFlagged(Flag.UsedPro, 0);
  s.setActionsLeft(PlayerAction.Blitz, 1);
  s.setActionsLeft(PlayerAction.Pass, 1);
  s.setActionsLeft(PlayerAction.HandOff, s.rules.handOffs ? 1 : 0);
  s.setActionsLeft(PlayerAction.Foul, s.hasPlayed(side, Card.GrudgeMatch) ? GRUDGE_FOULS : Number(s.rules.fouls));
  s.setFlagged(Flag.SpareAction, s.withFlag(Flag.Tireless) & playersOf(side));
  s.push(turnEnded);
  s.ask(turnChoice, side, NOBODY);
  if (s.fixture.league) pauseBetweenActions(s, Moment.AnyTime | Moment.TurnStart);
}

/** Takes away what lasts only for a turn. */
export function clearTurn(s: State): void {
  const gazed = s.withFlag(Flag.Gazed);
  s.clearFlagsThrough(Flag.Gazed);
  for (let rest = gazed; rest !== 0; rest &= rest - 1) s.updateZone(lowestBit(rest));
  s.turnOver = false;
  s.rerollsThisTurn = s.goForItPenalty = 0;
  if (s.statsChanged) restoreStats(s);
}

const turnEnded = defineStep('turn ended', (s) => {
  for (let rest = s.withFlag(Flag.Waking) & s.withStatus(Status.Stunned); rest !== 0; rest &= rest - 1) {
    s.setStatus(lowestBit(rest), Status.Prone);
  }
  clearTurn(s);
});

function offerDeclarations(s: StateView, options: ActionList, players: Players): void {
  options.add(Act.EndTurn);
  options.addSlots(Act.DeclareMove, players);
  options.addSlots(Act.DeclareBlock, ableToBlock(s, players));
  if (s.actionsLeft(PlayerAction.Blitz) > 0) options.addSlots(Act.DeclareBlitz, players);
  if (s.actionsLeft(PlayerAction.Pass) > 0) options.addSlots(Act.DeclarePass, players);
  if (s.actionsLeft(PlayerAction.HandOff) > 0) options.addSlots(Act.DeclareHandOff, players);
  if (s.actionsLeft(PlayerAction.Foul) > 0) options.addSlots(Act.DeclareFoul, players);
}

/** Wild Animals act before anyone else, and one who can attack an adjacent opponent must. */
function offerWildAnimals(s: StateView, options: ActionList, animals: Players): void {
  options.addSlots(Act.DeclareBlock, ableToBlock(s, animals));
  if (s.actionsLeft(PlayerAction.Blitz) > 0) options.addSlots(Act.DeclareBlitz, inContact(s, animals));
  if (options.length === 0) offerDeclarations(s, options, animals);
}

const turnChoice: Step = defineChoice('turn', Decision.Turn, {
  offer(s, options) {
    if (s.turnOver) return;
    const ready = readyPlayers(s);
    const animals = ready & s.withSkill(Skill.WildAnimal);
    if (animals === 0) offerDeclarations(s, options, ready);
    else offerWildAnimals(s, options, animals);
  },
  choose(s, declaration) {
    if (declaration === Act.EndTurn) return;
    const action = declared(declaration);
    if (action >= PlayerAction.Blitz) s.setActionsLeft(action, s.actionsLeft(action) - 1);
    s.ask(turnChoice, s.active, NOBODY);
    beginAction(s, playerOf(s.active, argumentOf(declaration)), action);
  },
});
