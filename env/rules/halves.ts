/** The course of a match: the toss, halves, drives and overtime. Each `begin…` here expects a cleared state. */
import { Act } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { Moment, type Hands } from '../cards/cards.ts';
import { sufferSpite } from '../cards/drive-cards.ts';
import { offerPause, offerPauses } from '../cards/pause.ts';
import { restoreStats } from '../cards/stats.ts';
import { Roll, rollAtLeast } from '../dice/dice.ts';
import { rerollsForHalf } from '../league-match/assets.ts';
import { openLeagueMatch } from '../league-match/opening.ts';
import { Skill } from '../skills/skills.ts';
import { NOWHERE } from '../square.ts';
import type { State } from '../state/state.ts';
import { Ball, Decision, Flag, NOBODY, otherSide, Phase, playersOf, SIDES, Status, type Side } from '../state/terms.ts';
import { finishMatch, sideAhead, tossCoin } from './finish.ts';
import { kickOff } from './kick-off.ts';
import { clearAction } from './player-action.ts';
import { sendToReserves, setUp } from './set-up.ts';
import { defineChoice, defineStep } from './step.ts';
import { clearTurn, hasTurnLeft, playTurns } from './turn.ts';
import { setFirstWeather, sufferHeat } from './weather.ts';

const HALVES = 2;
const OVERTIME_PERIODS = 2;
const RECOVERY_TARGET = 4;
const TAKE_ROOT_TARGET = 4;

/** A league match that is given no `hands` deals its own. */
export function beginMatch(s: State, hands?: Hands): void {
  setFirstWeather(s);
  const winner = toss(s);
  takeRoot(s, winner);
  takeRoot(s, otherSide(winner));
  if (s.fixture.league) openLeagueMatch(s, s.fixture.league, winner, hands);
  offerPauses(s, winner, Moment.BeforeMatch);
}

/** One drive from the start of a match, after which the match is over. */
export function beginSingleDrive(s: State, receiver: Side): void {
  setFirstWeather(s);
  s.lastDrive = true;
  takeRoot(s, otherSide(receiver));
  takeRoot(s, receiver);
  beginHalf(s, otherSide(receiver));
}

/**
 * Plays on from a position that the caller has laid out, with a turn of `side`. The half, the markers (which have yet to
 * move for this turn), the kickers and the re-rolls are the caller's to set.
 */
export function beginFromPosition(s: State, side: Side): void {
  s.push(driveEnded);
  s.push(playTurns, side);
}

/** Returns the side that wins it, and has yet to choose. */
function toss(s: State): Side {
  s.phase = Phase.Toss;
  const winner = tossCoin(s);
  s.ask(kickOrReceive, winner, NOBODY, winner);
  return winner;
}

function takeRoot(s: State, side: Side): void {
  for (let rest = s.withSkill(Skill.TakeRoot) & playersOf(side); rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    s.uses(player, Skill.TakeRoot);
    if (!rollAtLeast(s.dice, Roll.TakeRoot, TAKE_ROOT_TARGET)) s.setFlag(player, Flag.Rooted);
  }
}

const kickOrReceive = defineChoice('kick or receive', Decision.Toss, {
  offer(_, options) {
    options.add(Act.Kick);
    options.add(Act.Receive);
  },
  choose: (s, action, _, winner: Side) => beginHalf(s, action === Act.Kick ? winner : otherSide(winner)),
});

function beginHalf(s: State, kicker: Side): void {
  s.half++;
  s.kicker = s.firstKicker = kicker;
  if (s.half > 1) s.setFlagged(Flag.Rooted, 0);
  refreshSide(s, kicker);
  refreshSide(s, otherSide(kicker));
  beginDrive(s);
}

function refreshSide(s: State, side: Side): void {
  s.setTurn(side, 0);
  s.setRefereeCowed(side, false);
  if (s.half > HALVES) return;
  s.setRerolls(side, rerollsForHalf(s, side));
  grantLeaderReroll(s, side);
}

export function grantLeaderReroll(s: State, side: Side): void {
  const leaders = s.withSkill(Skill.Leader) & playersOf(side);
  s.setLeaderRerolls(side, leaders !== 0 && s.uses(lowestBit(leaders), Skill.Leader) ? 1 : 0);
}

function beginDrive(s: State): void {
  const { kicker } = s;
  const receiver = otherSide(kicker);
  s.drive++;
  s.phase = Phase.SetUp;
  s.active = receiver;
  recover(s, kicker);
  recover(s, receiver);
  beginFromPosition(s, receiver);
  s.push(kickOff);
  offerPauses(s, kicker, s.drive === 1 ? Moment.AfterSetUp | Moment.BeforeFirstKick : Moment.AfterSetUp);
  callToSetUp(s, receiver);
  callToSetUp(s, kicker);
  if (s.drive === 1) offerPauses(s, kicker, Moment.BeforeFirstSetUp);
}

function callToSetUp(s: State, side: Side): void {
  s.push(setUp, side);
  if (s.withFlag(Flag.Spited) !== 0) s.push(spite, side);
  offerPause(s, side, Moment.BeforeSetUp);
}

const spite = defineStep('petty spite', sufferSpite);

function recover(s: State, side: Side): void {
  for (let rest = s.withStatus(Status.KnockedOut) & playersOf(side); rest !== 0; rest &= rest - 1) {
    s.listener?.rollsFor?.(lowestBit(rest));
    if (rollAtLeast(s.dice, Roll.Recovery, RECOVERY_TARGET)) s.setStatus(lowestBit(rest), Status.Reserve);
  }
}

const driveEnded = defineStep('drive ended', (s) => {
  const { half } = s;
  const halfOver = !SIDES.some((side) => hasTurnLeft(s, side));
  const decided = sideAhead(s) !== null;
  dropLooseEnds(s);
  if (s.lastDrive || (half > HALVES && decided)) return finishMatch(s);
  if (halfOver && half === HALVES && (decided || !s.fixture.overtime)) return finishMatch(s);
  if (halfOver && half === HALVES + OVERTIME_PERIODS) return finishMatch(s, tossCoin(s));

  clearPitch(s);
  if (!halfOver) beginDrive(s);
  else if (half < HALVES) beginHalf(s, otherSide(s.firstKicker));
  else toss(s);
});

/** A touchdown stops the rules in progress, and so the steps that would have tidied up after them. */
function dropLooseEnds(s: State): void {
  clearAction(s);
  clearTurn(s);
  s.clearPath();
  s.target = s.secondTarget = NOBODY;
  s.passTarget = NOWHERE;
}

function clearPitch(s: State): void {
  s.setFlagged(Flag.Exhausted, 0);
  for (const side of [s.kicker, otherSide(s.kicker)]) {
    sufferHeat(s, side);
    sendToReserves(s, s.onPitch(side));
  }
  s.clearFlagsThrough(Flag.Injured);
  if (s.fixture.league) restoreStats(s);
  s.setBall(Ball.Out, NOWHERE);
}
