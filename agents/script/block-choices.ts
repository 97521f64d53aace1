/** The choices within a block: the die, the push, the follow-up, and the skills that come into them. */
import { Act, argumentOf } from '../../env/actions/action.ts';
import { countBits } from '../../env/bits.ts';
import { chanceOfD6 } from '../../env/dice/dice.ts';
import { armourBonus } from '../../env/rules/block-result.ts';
import { pushOptions } from '../../env/rules/push.ts';
import { directionOfPush, facePicked, subjectOf } from '../../env/rules/question.ts';
import {
  attackStrength,
  blockDice,
  defenceStrength,
  fellsBlocker,
  fellsTarget,
  pushesTarget,
} from '../../env/rules/strength.ts';
import { goForItTarget } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, neighbour, type Square } from '../../env/square.ts';
import { Ball, NOBODY, only, PlayerAction, sideOf, type Face, type Player } from '../../env/state/terms.ts';
import { Matchup } from './block-value.ts';
import type { Judge } from './choose.ts';
import type { Outlook } from './outlook.ts';
import { postsFor } from './posts.ts';
import { TOUCHDOWN } from './weights.ts';
import { chanceToBreakArmour, fallCost, injuryCost } from './worth.ts';

const matchup = new Matchup();

/** The block in progress, as its blocker's coach values it. */
export function currentMatchup(o: Outlook): Matchup {
  const { actor, target } = o.s;
  return matchup.of(o, actor, target).from(o.s.square(actor));
}

export const judgeDie: Judge = (o, action) => {
  const { s, weights } = o;
  const { actor, target } = s;
  const face = argumentOf(action) as Face;
  const turnover = fellsBlocker(s, face, actor) ? weights.idlePlayer * countBits(o.ready) + weights.sack / 4 : 0;
  if (s.active === o.side) return currentMatchup(o).valueOf(face) - turnover;
  const loss = fallCost(o, target) + (target === s.carrier ? weights.sack : 0);
  return turnover - (fellsTarget(s, face, actor, target) ? loss : 0) - (pushesTarget(face) ? weights.shove : 0);
};

/** What it is worth to us that one of theirs is pushed into a square. */
function valueOfPushingFoe(o: Outlook, player: Player, to: Square): number {
  const { s, weights, focus } = o;
  if (!s.isOnPitch(to)) return weights.crowd * 2;
  const mates = s.markers(o.side, to) & ~only(s.actor);
  const blockers = countBits(mates & o.ready & ~only(s.carrier));
  let points = weights.pushToMates * (countBits(mates) + blockers) + weights.pushToSideline / (1 + o.toSideline(to));
  if (player === s.carrier) {
    if (o.foeToGo(to) === 0) return -TOUCHDOWN;
    return 2 * points + weights.pushFromBall * (o.foeToGo(to) - 2 * s.zonesOn(o.foe, to));
  }
  if (s.has(s.actor, Skill.Frenzy)) points -= s.zonesOn(o.foe, to) * weights.pushToMates;
  if (to === s.ball && s.ballState === Ball.Resting) points -= weights.pushFromBall;
  const away = Math.min(4, distance(to, focus));
  return points + weights.pushFromBall * away - (away === 1 && !o.theyHold ? weights.clearBall : 0);
}

/** The same for one of ours. */
function valueOfBeingPushed(o: Outlook, player: Player, to: Square): number {
  const { s, weights } = o;
  if (!s.isOnPitch(to)) return -weights.crowd * 2 - (player === s.carrier ? weights.sack : 0);
  if (player !== s.carrier) return postsFor(o, player, 1).valueAt(to);
  if (o.toGo(to) === 0) return TOUCHDOWN;
  const edge = o.toSideline(to) === 0 ? weights.sideline : 0;
  return 2 * (s.zonesOn(o.side, to) - s.zonesOn(o.foe, to)) - edge - o.toGo(to) / 2;
}

export const judgePush: Judge = (o, action, kind) => {
  // Side Step is never worse than leaving the choice to the blocker.
  if (kind !== Act.Push) return -Infinity;
  const { s } = o;
  const player = subjectOf(s);
  const to = neighbour(s.square(player), argumentOf(action));
  const next = s.playerAt(to);
  // In a chain, it is better to move another of theirs than one of ours.
  const chained = next !== NOBODY && sideOf(next) === o.side ? (next === s.carrier ? 4 : 1) : 0;
  return (sideOf(player) === o.side ? valueOfBeingPushed(o, player, to) : valueOfPushingFoe(o, player, to)) - chained;
};

/** He stands firm, unless he carries the ball and every way that he could be pushed scores. */
export const judgeStandFirm: Judge = (o, _, kind) => {
  const { s } = o;
  const player = subjectOf(s);
  if (kind === Act.Accept) return 0;
  const options = pushOptions(s, player, directionOfPush(s));
  const scores = o.directions.every(
    (direction) => (options & (1 << direction)) === 0 || o.toGo(neighbour(s.square(player), direction)) === 0,
  );
  return player === s.carrier && options !== 0 && scores ? 1 : -1;
};

export const judgeFollowUp: Judge = (o, action, kind) => {
  const { s, weights } = o;
  const { actor, target } = s;
  const here = s.square(actor);
  const square = kind === Act.Decline ? here : neighbour(here, argumentOf(action));
  const felled = fellsTarget(s, facePicked(s), actor, target) ? only(target) : 0;
  const markers = countBits(s.markers(o.foe, square) & ~felled);
  if (actor === s.carrier) return o.toGo(square) === 0 ? TOUCHDOWN : -markers * weights.clearBall - o.toGo(square);
  if (square === s.ball && s.ballState === Ball.Resting) return -weights.onLooseBall;

  const followed = Number(square !== here);
  if (o.settings.care === 0) return followed * (target === s.carrier ? 2 : 0.5) - markers;
  // A blitzer who ends in the open can go on to a better square.
  const runsOn = s.action === PlayerAction.Blitz && markers === 0 && s.squaresUsed < s.ma(actor) ? weights.runOn : 0;
  const piles = felled !== 0 && s.has(actor, Skill.PilingOn) ? weights.prone : 0;
  return postsFor(o, actor, 1, felled).valueAt(square) + runsOn + followed * (weights.followUp + piles);
};

export const judgeMultipleBlock: Judge = (o, action, kind) => {
  const { s } = o;
  const { actor, target } = s;
  const from = s.square(actor);
  if (kind === Act.Decline)
    return currentMatchup(o).weigh(attackStrength(s, actor, target), defenceStrength(s, actor, target));
  const second = s.playerAt(neighbour(from, argumentOf(action)));
  const dice = blockDice(s, actor, target, from, s.st(actor), second);
  const first = currentMatchup(o).throwOf(dice);
  // He can fall only once.
  return first + matchup.of(o, actor, second).throwOf(dice) - matchup.risk * matchup.fallen;
};

export const judgePilingOn: Judge = (o, _, kind) => {
  const { s, weights, settings } = o;
  const { actor, target } = s;
  if (kind === Act.Decline) return 0;
  if (actor === s.carrier || distance(s.square(actor), o.focus) <= 1) return -1;
  const bonus = armourBonus(s, actor);
  const added = chanceToBreakArmour(s, target, bonus + s.st(actor)) - chanceToBreakArmour(s, target, bonus);
  return settings.violence * added * injuryCost(o, target) - weights.prone;
};

/** Another block is worth Going For It against their carrier, or to push someone off the pitch. */
export const judgeFrenzy: Judge = (o, _, kind) => {
  const { s } = o;
  const target = subjectOf(s);
  if (kind === Act.Decline) return 0;
  const value = matchup
    .of(o, s.actor, target)
    .from(s.square(s.actor))
    .throwOf(blockDice(s, s.actor, target));
  return o.expect(chanceOfD6(goForItTarget(s)), value, matchup.fallen - o.weights.idlePlayer * countBits(o.ready));
};
