/** A block's result: (1) pushes, (2) the follow-up, (3) falls, (4) Piling On, (5) armour, the target's first, (6) the ball. */
import { Act, argumentOf } from '../actions/action.ts';
import { Skill } from '../skills/skills.ts';
import { directionTo, neighbour, NOWHERE } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Turnover } from '../state/tallies.ts';
import { Decision, Flag, NOBODY, only, type Face, type Player } from '../state/terms.ts';
import { settleBall } from './ball.ts';
import { dropBall, goProne, knockDown, rollArmour } from './injury.ts';
import { injureCrowded, push } from './push.ts';
import { acceptOrDecline, defineChoice, defineStep } from './step.ts';
import { fellsBlocker, fellsTarget, pushesTarget } from './strength.ts';

/** What the blocker's skills add to the armour roll of a player whom he fells. */
export function armourBonus(s: StateView, blocker: Player): number {
  return (s.uses(blocker, Skill.MightyBlow) ? 1 : 0) + (s.uses(blocker, Skill.Claw) ? 2 : 0);
}

export function injuryBonus(s: StateView, blocker: Player): number {
  return (s.uses(blocker, Skill.MightyBlow) ? 1 : 0) + (s.uses(blocker, Skill.RazorSharpFangs) ? 2 : 0);
}

export function stripsBall(s: StateView, blocker: Player, target: Player): boolean {
  if (s.carrier !== target || !s.has(blocker, Skill.StripBall)) return false;
  return !s.uses(target, Skill.SureHands) && s.uses(blocker, Skill.StripBall);
}

export function playResult(s: State, face: Face): void {
  s.push(settleBall);
  if (!pushesTarget(face)) return topple(s, face, false);
  s.ask(followUp, s.active, s.actor, face);
  if (s.secondTarget !== NOBODY) s.push(pushSecond);
  pushBack(s, s.target);
}

function pushBack(s: State, target: Player): void {
  const { actor } = s;
  const square = s.square(target);
  s.push(pushed, target, square);
  push(s, target, directionTo(s.square(actor), square), only(actor) | only(s.target) | only(s.secondTarget));
}

const pushSecond = defineStep('push second target', (s) => pushBack(s, s.secondTarget));

const pushed = defineStep('pushed', (s, target, from) => {
  if (s.square(target) === from) return;
  if (!s.is(s.actor, Flag.MindBlown)) s.followUps |= 1 << directionTo(s.square(s.actor), from);
  if (stripsBall(s, s.actor, target)) dropBall(s, target);
});

/** After a push that moved the target and leaves him standing. */
function isFrenzied(s: StateView, face: Face): boolean {
  const { actor, target } = s;
  if (!s.has(actor, Skill.Frenzy) || s.followUps === 0 || s.secondTarget !== NOBODY) return false;
  return s.isStanding(target) && !fellsTarget(s, face, actor, target);
}

const followUp = defineChoice('follow up', Decision.FollowUp, {
  offer(s, options, blocker, face: Face) {
    if (!isFrenzied(s, face)) options.add(Act.Decline);
    options.addEach(Act.Step, s.followUps & s.emptyAround(s.square(blocker)));
  },
  choose(s, action, blocker, face: Face) {
    if (isFrenzied(s, face) && s.uses(blocker, Skill.Frenzy)) s.setFlag(blocker, Flag.Frenzied);
    s.followUps = 0;
    if (action !== Act.Decline) s.move(blocker, neighbour(s.square(blocker), argumentOf(action)));
    injureCrowded(s);
    topple(s, face, action !== Act.Decline);
  },
});

/** Knocks the target down if the face says so and he is still on the pitch. Returns him if he fell, or `NOBODY`. */
function fell(s: State, face: Face, target: Player): Player {
  if (target === NOBODY || s.square(target) === NOWHERE || !fellsTarget(s, face, s.actor, target)) return NOBODY;
  knockDown(s, target, Turnover.Block);
  return target;
}

function topple(s: State, face: Face, followedUp: boolean): void {
  const { actor } = s;
  const first = fell(s, face, s.target);
  const second = fell(s, face, s.secondTarget);
  if (followedUp && s.has(actor, Skill.PilingOn) && (first !== NOBODY || second !== NOBODY)) {
    return s.ask(pilingOn, s.active, actor, first, second);
  }
  const blockerFalls = fellsBlocker(s, face, actor);
  if (blockerFalls) knockDown(s, actor, Turnover.Block);
  hurt(s, first, 0);
  hurt(s, second, 0);
  if (blockerFalls) rollArmour(s, actor, 0, 0, s.target);
}

function hurt(s: State, target: Player, extra: number): void {
  const { actor } = s;
  if (target !== NOBODY) rollArmour(s, target, armourBonus(s, actor) + extra, injuryBonus(s, actor), actor);
}

const pilingOn = defineChoice('piling on', Decision.PilingOn, {
  offer: acceptOrDecline,
  choose(s, action, blocker, first, second) {
    const piles = action === Act.Accept && s.uses(blocker, Skill.PilingOn);
    if (piles) {
      goProne(s, blocker, Turnover.Block);
      s.actionOver = true;
    }
    hurt(s, first, piles ? s.st(blocker) : 0);
    hurt(s, second, piles ? s.st(blocker) : 0);
  },
});
