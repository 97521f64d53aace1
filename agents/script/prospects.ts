/** What the ball is worth, by where it is, who has it, the clock and the score. */
import { lowestBit } from '../../env/bits.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { distance, type Square } from '../../env/square.ts';
import { Status, type Player, type Players } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';
import { TOUCHDOWN } from './weights.ts';

/** The MA of a carrier who is not yet known. */
export const USUAL_MA = 6;
/** The least chance of scoring from anywhere, given time. */
const FARTHEST_CHANCE = 0.1;
/** How much the score matters in the first half, beside the second. */
const FIRST_HALF = 0.3;

/** The chance that a side that keeps the ball scores with it in time. */
function chanceToScore({ weights, settings }: Outlook, toGo: number, turns: number, ma: number): number {
  if (turns <= 0) return 0;
  const { closeRange, perSquare, easyPace, fullPace } = weights;
  const ground = Math.max(FARTHEST_CHANCE, closeRange - perSquare * settings.pace * toGo);
  const short = toGo - turns * ma;
  const doubt = 1 + weights.fading * short;
  if (short > 0) return (ground * (1 - fullPace)) / (doubt * doubt);
  return ground * (1 - (fullPace * Math.max(0, toGo / (turns * ma) - easyPace)) / (1 - easyPace));
}

/** Above 0 when conceding matters more than scoring, and below it when we must score. */
function comfort({ s, side, foe, weights }: Outlook): number {
  return Math.sign(s.score(side) - s.score(foe)) * weights.scoreSense * (s.half > 1 ? 1 : FIRST_HALF);
}

export function touchdownValue(o: Outlook): number {
  return TOUCHDOWN * (1 - comfort(o)) + o.weights.possession;
}

/** The ball in the hands of one of ours with this MA, if nobody takes it from him. */
export function heldValue(o: Outlook, toGo: number, ma: number, turns = o.turnsLeft): number {
  return TOUCHDOWN * (1 - comfort(o)) * chanceToScore(o, toGo, turns, ma) + o.weights.possession;
}

/** The ball in their hands, which is below 0. */
function lostValue(o: Outlook, square: Square, ma = USUAL_MA): number {
  return -TOUCHDOWN * (1 + comfort(o)) * chanceToScore(o, o.foeToGo(square), o.foeTurnsLeft, ma);
}

/** The ball on the ground as our turn ends, where `share` is the chance that it will be ours. */
export function looseValue(o: Outlook, square: Square, share = o.weights.recovery): number {
  return share * heldValue(o, o.toGo(square), USUAL_MA, o.turnsLeft - 0.5) + (1 - share) * lostValue(o, square);
}

/** It falls away steeply with distance, so that the nearest few players decide it. */
function claim({ s }: Outlook, players: Players, square: Square): number {
  let sum = 0;
  for (let rest = players & ~s.withStatus(Status.Stunned); rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const away = 2 + distance(s.square(player), square);
    sum += ((s.isStanding(player) ? 1 : 0.5) * s.ma(player)) / (away * away * away);
  }
  return sum;
}

/** The chance that a ball on this square falls to us, by who stands near it. */
export function shareOf(o: Outlook, square: Square): number {
  const ours = claim(o, o.s.onPitch(o.side), square);
  return ours / (ours + claim(o, o.s.onPitch(o.foe), square) + Number.EPSILON);
}

/** Whether he is near enough to the end zone that he attacks to reach it in one move. */
export function isInRange(o: Outlook, opponent: Player): boolean {
  return o.foeToGo(o.s.square(opponent)) <= o.s.ma(opponent) + mostGoForIts(o.s, opponent);
}
