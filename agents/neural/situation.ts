import { countBits, hasBit, lowestBit } from '../../env/bits.ts';
import { chanceOfD6, Roll } from '../../env/dice/dice.ts';
import { toGo } from '../../env/distances.ts';
import { inContact, mayBlock, readyPlayers } from '../../env/rules/may-act.ts';
import { diceRolled, facesShown, rerollChance, rollInQuestion, subjectOf } from '../../env/rules/question.ts';
import { hasTeamReroll, teamRerollsLeft } from '../../env/rules/rerolls.ts';
import { fellsBlocker, fellsTarget } from '../../env/rules/strength.ts';
import { goForItTarget } from '../../env/rules/targets.ts';
import { FULL_PITCH } from '../../env/pitch.ts';
import { distance, NOWHERE } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import {
  Decision,
  NOBODY,
  otherSide,
  PlayerAction,
  playersOf,
  sideOf,
  TURNS_IN_A_HALF,
} from '../../env/state/terms.ts';
import type { Face, Players, Side } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { awake, Raid } from '../script/raid.ts';
import { scaled, Situation, SITUATION_WIDTH } from './columns.ts';
import { centrality, closest, few, inMoves, inScoringRange, nearness, progress } from './geometry.ts';
import { slack, turnsLeft, withinReach } from './geometry.ts';

const DECISION_COLUMNS: Partial<Record<Decision, number>> = {
  [Decision.Turn]: Situation.AtTurn,
  [Decision.Action]: Situation.AtAction,
  [Decision.Reroll]: Situation.AtReroll,
  [Decision.BlockDie]: Situation.AtBlockDie,
  [Decision.Push]: Situation.AtPush,
  [Decision.SideStep]: Situation.AtPush,
  [Decision.KickTarget]: Situation.AtKick,
};

const BALL_ROLLS: ReadonlySet<Roll> = new Set([Roll.PickUp, Roll.Pass, Roll.Catch]);
const raid = new Raid();

/** The situations alone, which are all that a value needs. */
export function describeSituations(views: readonly View[]): { count: number; situations: Float32Array } {
  const situations = new Float32Array(views.length * SITUATION_WIDTH);
  views.forEach((view, place) => describeSituation(view, situations.subarray(place * SITUATION_WIDTH)));
  return { count: views.length, situations };
}

/** Fills a row of zeros with what all of a decision's candidates share. */
export function describeSituation({ state: s, side, decision }: View, row: Float32Array): void {
  describeMatch(s, side, row);
  describeTeams(s, side, row);
  if (s.ball !== NOWHERE) describeBall(s, side, row);

  const column = DECISION_COLUMNS[decision];
  if (column !== undefined) row[column] = 1;
  if (s.actor !== NOBODY) describeAction(s, row);
  describeRoll(s, row);
  describeSubject(s, side, row);
}

function describeMatch(s: StateView, side: Side, row: Float32Array): void {
  const lead = s.score(side) - s.score(otherSide(side));
  row[Situation.PitchSize] = s.pitch.size / FULL_PITCH.size;
  row[Situation.GoForItChance] = chanceOfD6(goForItTarget(s));
  row[Situation.LateHalf] = Number(s.half > 1);
  row[Situation.TurnsLeft] = 1 - s.turn(side) / TURNS_IN_A_HALF;
  row[Situation.LastTurn] = Number(s.turn(side) === TURNS_IN_A_HALF);
  row[Situation.SecondLastTurn] = Number(turnsLeft(s, side) === 1);
  row[Situation.TheirTurnsLeft] = few(turnsLeft(s, otherSide(side)));
  row[Situation.TheirLastTurn] = Number(turnsLeft(s, otherSide(side)) === 1);
  row[Situation.TheirTurnsOver] = Number(turnsLeft(s, otherSide(side)) === 0);
  row[Situation.Lead] = Math.tanh(lead / 3);
  row[Situation.LeadSign] = Math.sign(lead);
  row[Situation.OurTurn] = Number(s.active === side);
  row[Situation.Kicking] = Number(s.half > 0 && s.kicker === side);
  row[Situation.OurRerolls] = few(teamRerollsLeft(s, side));
  row[Situation.TheirRerolls] = few(teamRerollsLeft(s, otherSide(side)));
  row[Situation.BlitzLeft] = s.actionsLeft(PlayerAction.Blitz);
  row[Situation.PassLeft] = s.actionsLeft(PlayerAction.Pass);
}

function describeTeams(s: StateView, side: Side, row: Float32Array): void {
  const share = (players: Players) => countBits(players) / s.pitch.size;
  const ours = s.standing(side);
  const theirs = s.standing(otherSide(side));
  row[Situation.OurOnPitch] = share(s.onPitch(side));
  row[Situation.OurStanding] = share(ours);
  row[Situation.OurMarked] = share(inContact(s, ours));
  row[Situation.OurProgress] = meanProgress(s, side, ours);
  row[Situation.OurReady] = s.active === side ? share(readyPlayers(s)) : 0;
  row[Situation.TheirOnPitch] = share(s.onPitch(otherSide(side)));
  row[Situation.TheirStanding] = share(theirs);
  row[Situation.TheirMarked] = share(inContact(s, theirs));
  row[Situation.TheirProgress] = meanProgress(s, side, theirs);
  const ready = s.active === side ? readyPlayers(s) : 0;
  row[Situation.OurFreeReady] = few(countBits(ready & ~inContact(s, ready)));
  row[Situation.TheirFree] = few(countBits(theirs & ~inContact(s, theirs)));
  row[Situation.RerollAtHand] = Number(ours !== 0 && hasTeamReroll(s, lowestBit(ours)));
  describeCharacteristics(s, s.onPitch(side), row, Situation.OurMa);
  describeCharacteristics(s, s.onPitch(otherSide(side)), row, Situation.TheirMa);
}

/** The means of MA, ST, AG and AV, in four columns from `first`. */
function describeCharacteristics(s: StateView, players: Players, row: Float32Array, first: number): void {
  const share = 1 / countBits(players);
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    let column = first;
    row[column++] += share * scaled.ma(s.ma(player));
    row[column++] += share * scaled.st(s.st(player));
    row[column++] += share * scaled.ag(s.ag(player));
    row[column] += share * scaled.av(s.av(player));
  }
}

function meanProgress(s: StateView, side: Side, players: Players): number {
  let sum = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) sum += progress(s, side, s.square(lowestBit(rest)));
  return sum / Math.max(1, countBits(players));
}

function describeBall(s: StateView, side: Side, row: Float32Array): void {
  const { ball, carrier } = s;
  const opponents = otherSide(side);
  const ours = s.standing(side);
  const theirs = s.standing(opponents);
  row[Situation.BallProgress] = progress(s, side, ball);
  row[Situation.BallCentre] = centrality(s, ball);
  row[Situation.OurZonesOnBall] = few(s.zonesOn(side, ball));
  row[Situation.TheirZonesOnBall] = few(s.zonesOn(opponents, ball));
  row[Situation.OurNearness] = nearness(closest(s, ours, ball));
  row[Situation.TheirNearness] = nearness(closest(s, theirs, ball));
  row[Situation.OurReachToBall] = few(withinReach(s, ours, ball));
  row[Situation.TheirReachToBall] = few(withinReach(s, theirs, ball));
  row[Situation.OurGoalSide] = few(goalSide(s, side));
  row[Situation.TheirGoalSide] = few(goalSide(s, opponents));
  row[Situation.OurSlack] = slack(s, side, ball, turnsLeft(s, side) + Number(s.active === side));
  row[Situation.TheirSlack] = slack(s, opponents, ball, turnsLeft(s, opponents));
  row[Situation.TheirReachToScore] = few(inRangeToScore(s, theirs));
  raid.flood(s, awake(s, s.onPitch(opponents)), s.zoned & playersOf(side), 0, 0);
  row[Situation.BallExposed] = Number(raid.threatens(ball));
  if (carrier === NOBODY) {
    row[Situation.BallLoose] = 1;
    return;
  }

  const sign = sideOf(carrier) === side ? 1 : -1;
  row[sign > 0 ? Situation.WeCarry : Situation.TheyCarry] = 1;
  row[Situation.CarrierReady] = Number(hasBit(readyPlayers(s), carrier));
  row[Situation.CarrierInRange] = sign * inScoringRange(s, carrier, ball);
  row[Situation.CarrierTurnsToGo] = sign * few(toGo(s, sideOf(carrier), ball) / s.ma(carrier));
}

function inRangeToScore(s: StateView, players: Players): number {
  let count = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    count += inScoringRange(s, lowestBit(rest), s.square(lowestBit(rest)));
  }
  return count;
}

/** How many of the side stand between the ball and the end zone that they defend. */
function goalSide(s: StateView, side: Side): number {
  const ball = toGo(s, side, s.ball);
  let count = 0;
  for (let rest = s.standing(side); rest !== 0; rest &= rest - 1) {
    if (toGo(s, side, s.square(lowestBit(rest))) > ball) count++;
  }
  return count;
}

function describeAction(s: StateView, row: Float32Array): void {
  row[Situation.InMove + s.action] = 1;
  row[Situation.MovementLeft] = inMoves(s.ma(s.actor) - s.squaresUsed);
  row[Situation.MayBlock] = Number(mayBlock(s));
  row[Situation.TargetCarries] = Number(s.target !== NOBODY && s.target === s.carrier);
}

function describeRoll(s: StateView, row: Float32Array): void {
  const faces = facesShown(s);
  row[Situation.RerollChance] = rerollChance(s);
  row[Situation.RollIsForBall] = Number(BALL_ROLLS.has(rollInQuestion(s)));
  if (faces === 0 || s.actor === NOBODY || s.target === NOBODY) return;

  let fellTarget = 0;
  let fellBlocker = 0;
  for (let rest = faces; rest !== 0; rest &= rest - 1) {
    fellTarget += Number(fellsTarget(s, lowestBit(rest) as Face, s.actor, s.target));
    fellBlocker += Number(fellsBlocker(s, lowestBit(rest) as Face, s.actor));
  }
  row[Situation.DiceRolled] = diceRolled(s) / 2;
  row[Situation.DiceFellTarget] = fellTarget / countBits(faces);
  row[Situation.DiceFellBlocker] = fellBlocker / countBits(faces);
}

function describeSubject(s: StateView, side: Side, row: Float32Array): void {
  const subject = subjectOf(s);
  if (subject === NOBODY || s.square(subject) === NOWHERE) return;
  const square = s.square(subject);
  row[Situation.SubjectIsOurs] = sideOf(subject) === side ? 1 : -1;
  row[Situation.SubjectCarries] = Number(subject === s.carrier);
  row[Situation.SubjectNearness] = s.ball === NOWHERE ? 0 : nearness(distance(square, s.ball));
  row[Situation.SubjectMarked] = few(s.zonesOn(otherSide(sideOf(subject)), square));
  row[Situation.SubjectMa] = scaled.ma(s.ma(subject));
  row[Situation.SubjectSt] = scaled.st(s.st(subject));
  row[Situation.SubjectAg] = scaled.ag(s.ag(subject));
}
