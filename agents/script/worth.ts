/** What players are worth, and what it costs when they fall. */
import { chanceOf2D6 } from '../../env/dice/dice.ts';
import { armourTarget } from '../../env/rules/injury.ts';
import { Skill } from '../../env/skills/skills.ts';
import type { StateView } from '../../env/state/state.ts';
import { sideOf, slotOf, type Player } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';

/** The sum below for a lineman of 6 3 3 with no skills. */
const LINEMAN = 12;
const KEY_SKILL = 2;
/** What each point added to an injury roll adds to its worth. */
export const PER_INJURY_BONUS = 0.25;
/** What is left of it when half of his knock-outs are only stuns, and when most of his casualties come back. */
const THICK_SKULL = 0.8;
const REGENERATION = 0.75;

/** 1 for a plain lineman. */
export function worthOf(s: StateView, player: Player): number {
  return worthWith(s, player, s.ma(player), s.st(player), s.ag(player));
}

function worthWith(s: StateView, player: Player, ma: number, st: number, ag: number): number {
  const skills = Number(s.has(player, Skill.Block)) + Number(s.has(player, Skill.Dodge));
  return (ma + 3 * (st - 2) + 1.5 * (ag - 1) + KEY_SKILL * skills) / LINEMAN;
}

/** His worth, times how much likelier than a lineman he is to be lost to an injury roll. No card changes it. */
export function tollOf(s: StateView, player: Player): number {
  const listed = s.fixture.lineups[sideOf(player)].players.at(slotOf(player));
  if (!listed) return 0;
  const worth = worthWith(s, player, listed.ma, listed.st, listed.ag);
  const stunty = s.has(player, Skill.Stunty) ? 1 + PER_INJURY_BONUS : 1;
  const thickSkull = s.has(player, Skill.ThickSkull) ? THICK_SKULL : 1;
  return worth * stunty * thickSkull * (s.has(player, Skill.Regeneration) ? REGENERATION : 1);
}

/** The points that an injury roll on him is worth. */
export function injuryCost({ injury, tolls }: Outlook, player: Player): number {
  return injury * tolls[player];
}

export function chanceToBreakArmour(s: StateView, player: Player, bonus = 0): number {
  return chanceOf2D6(armourTarget(s, player, bonus));
}

/** What it costs us when one of ours is knocked down, apart from any turnover. */
export function fallCost(o: Outlook, player: Player): number {
  return o.weights.ownProne + chanceToBreakArmour(o.s, player) * injuryCost(o, player);
}

/** How well he keeps hold of the ball, in points. */
export function gripOf(s: StateView, player: Player): number {
  const skills = Number(s.has(player, Skill.Block)) + Number(s.has(player, Skill.Dodge));
  return 2 * skills + 2 * (s.st(player) - 3) + (s.ag(player) - 3) - (s.has(player, Skill.BigGuy) ? 8 : 0);
}
