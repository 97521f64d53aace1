/** The chances of single rolls, and of throws. */
import { lowestBit } from '../../env/bits.ts';
import { chanceOfD6 } from '../../env/dice/dice.ts';
import { interceptors, measure } from '../../env/rules/ranges.ts';
import {
  catchTarget,
  goForItTarget,
  highestFumble,
  interceptionTarget,
  leapTarget,
  passModifier,
  passTarget,
} from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import type { Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { sideAgainst, type Player } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';

/** The chance of making a D6 roll, where the share `rerolled` of failures is rolled again. */
export function chanceOfRoll(need: number, rerolled: number): number {
  const chance = chanceOfD6(need);
  return chance + (1 - chance) * rerolled * chance;
}

export function chanceToCatch(s: StateView, catcher: Player, trust = 0): number {
  return chanceOfRoll(catchTarget(s, catcher, s.square(catcher), true), s.has(catcher, Skill.Catch) ? 1 : trust);
}

export function chanceToIntercept(s: StateView, player: Player): number {
  return chanceOfRoll(interceptionTarget(s, player), s.has(player, Skill.Catch) ? 1 : 0);
}

function chanceToClearRuler(s: StateView, thrower: Player, from: Square, to: Square): number {
  let worst = 0;
  for (let rest = interceptors(s, sideAgainst(thrower), from, to); rest !== 0; rest &= rest - 1) {
    worst = Math.max(worst, chanceToIntercept(s, lowestBit(rest)));
  }
  return 1 - (s.has(thrower, Skill.SafeThrow) ? worst / 6 : worst);
}

export function chanceToThrow(s: StateView, thrower: Player, from: Square, to: Square, trust: number): number {
  const need = passTarget(s, thrower, passModifier(s, thrower, from, measure(from, to)));
  return chanceOfRoll(need, s.has(thrower, Skill.Pass) ? 1 : trust);
}

export function chanceToFumble(s: StateView, thrower: Player, from: Square, to: Square, trust: number): number {
  const modifier = passModifier(s, thrower, from, measure(from, to));
  const shareOfMisses = highestFumble(s, thrower, modifier) / (passTarget(s, thrower, modifier) - 1);
  return shareOfMisses * (1 - chanceToThrow(s, thrower, from, to, trust));
}

/** The chance that a pass is accurate and not intercepted. */
export function chanceToDeliver(s: StateView, thrower: Player, from: Square, to: Square, trust = 0): number {
  return chanceToThrow(s, thrower, from, to, trust) * chanceToClearRuler(s, thrower, from, to);
}

/** About the best that he can hope for on a route with this hazard and at least one roll. It only spares searches. */
export function bestOdds(o: Outlook, player: Player, hazard: number): number {
  const { s } = o;
  const rerolled = hazard > 0 && s.has(player, Skill.Dodge) ? 1 : o.rerollTrust(player);
  if (hazard === 0) return chanceOfRoll(goForItTarget(s), s.has(player, Skill.SureFeet) ? 1 : rerolled);
  const helped = s.has(player, Skill.BreakTackle) || s.has(player, Skill.TwoHeads) || s.has(player, Skill.Stunty);
  // A Leap is a plain agility roll, which is as hard as a dodge with a hazard of two.
  return chanceOfRoll(Math.max(2, leapTarget(s, player) + hazard - (helped ? 3 : 2)), rerolled);
}
