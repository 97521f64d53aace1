/** What the script asks of a position before it spends something that it can use only once. */
import { lowestBit } from '../../../env/bits.ts';
import { Moment } from '../../../env/cards/cards.ts';
import { momentsInQuestion } from '../../../env/league-match/question.ts';
import { mostGoForIts } from '../../../env/rules/targets.ts';
import { distance } from '../../../env/square.ts';
import { only, Phase, type Player } from '../../../env/state/terms.ts';
import type { Outlook } from '../outlook.ts';
import { worthOf } from '../worth.ts';

/** With this many of its turns to come, the side uses what it has left on anything. */
const LAST_TURNS = 1;
/** The ball counts for as much as this many linemen, in choosing a victim. */
const BALL = 4;

export function isLastChance(o: Outlook): boolean {
  return o.s.half > 1 && o.turnsLeft <= LAST_TURNS;
}

export function isOurTurn({ s, side }: Outlook): boolean {
  return s.phase === Phase.Turn && s.active === side;
}

export function isTurnStart({ s }: Outlook): boolean {
  return (momentsInQuestion(s) & Moment.TurnStart) !== 0;
}

export function isTheirTurnStart(o: Outlook): boolean {
  return isTurnStart(o) && !isOurTurn(o);
}

/** How many squares their carrier would need beyond his MA to score. Call this only while they hold the ball. */
export function theirShortfall(o: Outlook): number {
  return o.foeToGo(o.s.ball) - o.s.ma(o.s.carrier);
}

/** Whether their carrier could score with his next action. */
export function theyThreaten(o: Outlook): boolean {
  return o.theyHold && theirShortfall(o) <= mostGoForIts(o.s, o.s.carrier);
}

/** The same as `theirShortfall` for our carrier, or `Infinity` unless he has yet to act. */
export function ourShortfall(o: Outlook): number {
  const { s } = o;
  return (o.ready & only(s.carrier)) === 0 ? Infinity : o.toGo(s.ball) - s.ma(s.carrier);
}

/** Whether he stands within a move of the ball. */
export function isInRange({ s }: Outlook, player: Player): boolean {
  return s.hasZone(player) && distance(s.square(player), s.ball) <= s.ma(player);
}

/** How many of ours could get to the ball, if it were knocked loose where it is. */
export function oursInRange(o: Outlook): number {
  let count = 0;
  for (let rest = o.mates; rest !== 0; rest &= rest - 1) count += Number(isInRange(o, lowestBit(rest)));
  return count;
}

/** In linemen: what he is worth, with the ball if he has it. */
export function importanceOf({ s }: Outlook, player: Player): number {
  return worthOf(s, player) + (player === s.carrier ? BALL : 0);
}
