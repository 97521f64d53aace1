/** Choices about throws and dodges, most of which come in the other side's turn. */
import { Act, argumentOf, squareOf } from '../../env/actions/action.ts';
import { countBits } from '../../env/bits.ts';
import { squareLeft, subjectOf } from '../../env/rules/question.ts';
import { isUnderRuler } from '../../env/rules/ranges.ts';
import { blockDice } from '../../env/rules/strength.ts';
import { disruptsPass } from '../../env/skills/pass-block.ts';
import { distance, neighbour, type Square } from '../../env/square.ts';
import { Flag, NOBODY, only, playerOf } from '../../env/state/terms.ts';
import { BlockOdds } from './block-odds.ts';
import type { Judge } from './choose.ts';
import { hasPlan, Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { chanceToCatch, chanceToDeliver, chanceToIntercept } from './odds.ts';
import { fallCost } from './worth.ts';

const odds = new BlockOdds();

/** The chance that a pass to this square ends in a team-mate's hands. */
function chanceToComplete(o: Outlook, to: Square): number {
  const { s } = o;
  const catcher = s.playerAt(to);
  return (only(catcher) & o.mates) === 0 ? 0 : chanceToDeliver(s, subjectOf(s), s.ball, to) * chanceToCatch(s, catcher);
}

/** A throw goes where it was planned. Failing that it goes to a team-mate, or as far forward as it can. */
export const judgeThrow: Judge = (o, action) => {
  const { s, notes } = o;
  const to = squareOf(action);
  if (hasPlan(s, notes) && to === notes[Note.Target]) return Infinity;
  const catchable = s.target === NOBODY ? chanceToComplete(o, to) : Number(s.isEmpty(to));
  return catchable * s.pitch.width - o.toGo(to);
};

/** The ball is dumped off if that is likelier to keep it than taking the block. */
export const judgeDumpOff: Judge = (o, action, kind) => {
  const { s } = o;
  if (kind !== Act.Decline) return chanceToComplete(o, squareOf(action));
  return 1 - odds.between(s, s.actor, s.carrier).on(blockDice(s, s.actor, s.carrier)).fells;
};

export const judgeInterceptor: Judge = (o, action, kind) =>
  kind === Act.Decline ? 0 : chanceToIntercept(o.s, playerOf(o.side, argumentOf(action)));

/** A Pass Block is a free move for anyone who need not dodge. */
export const judgePassBlocker: Judge = (o, action, kind) => {
  if (kind === Act.Decline) return 0;
  return o.isMarked(o.s.square(playerOf(o.side, argumentOf(action)))) ? -1 : 1;
};

export const judgePassBlockStep: Judge = (o, action, kind) => {
  const { s } = o;
  const here = s.square(subjectOf(s));
  const square = kind === Act.Step ? neighbour(here, argumentOf(action)) : here;
  const marks = Number(distance(square, s.ball) === 1) + Number(distance(square, s.passTarget) === 1);
  const upset = disruptsPass(s, square) ? 1 + marks + Number(isUnderRuler(s.ball, s.passTarget, square)) : 0;
  const dodge = square !== here && o.isMarked(here) ? 3 : 0;
  return upset - dodge - Math.min(distance(square, s.ball), distance(square, s.passTarget)) / 10;
};

export const judgeDivingCatch: Judge = ({ s }, action, kind) => {
  const here = s.square(subjectOf(s));
  return -distance(kind === Act.Step ? neighbour(here, argumentOf(action)) : here, s.ball);
};

/** A Diving Tackle puts our player down for certain, so it needs a fair chance of a turnover that matters. */
export const judgeDivingTackle: Judge = (o, action, kind) => {
  const { s, weights } = o;
  if (kind === Act.Decline) return 0;
  const tackler = playerOf(o.side, argumentOf(action));
  const dodger = subjectOf(s);
  if (tackler === s.carrier) return -1;
  const waiting = countBits(o.foes & ~s.withFlag(Flag.Acted));
  const prize = fallCost(o, dodger) + weights.idlePlayer * waiting + (dodger === s.carrier ? weights.sack : 0);
  return odds.between(s, tackler, dodger).on(1).fells * prize - weights.prone;
};

/** He follows, unless he is holding the ball or guarding it. */
export const judgeShadowing: Judge = (o, action, kind) => {
  const { s, focus } = o;
  if (kind === Act.Decline) return 0;
  const shadower = playerOf(o.side, argumentOf(action));
  const leavesBall = distance(s.square(shadower), focus) <= 1 && distance(squareLeft(s), focus) > 1;
  return shadower === s.carrier || (leavesBall && subjectOf(s) !== s.carrier) ? -1 : s.ma(shadower);
};
