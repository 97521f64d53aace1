/** Star Player rolls. */
import type { Dice } from '../dice/dice.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { SKILLS } from '../skills/skills.ts';
import { whyNotGained } from '../teams/check.ts';
import { allSkills, gainedSkills, highestStat, skillBonus, type TeamPlayer } from '../teams/player.ts';
import { positionOf, STATS, type Race, type Stat } from '../teams/races.ts';
import { roll } from './meeting.ts';
import { bandOf, increaseOf, tablesOf } from './tables.ts';

export interface StarPlayerRoll {
  readonly dice: readonly [number, number];
  /** A skill or an increase; null where he had nothing left to learn. */
  readonly gain: string | null;
}

function statRaisedBy(gain: string): Stat | undefined {
  return STATS.find((stat) => increaseOf(stat) === gain);
}

/** What a player may take for a roll: an increase first, if there is one, and then skills. */
export function optionsFor(
  player: TeamPlayer,
  [first, second]: StarPlayerRoll['dice'],
  race: Race,
  rules: Ruleset,
): string[] {
  const position = positionOf(race, player.position);
  const { result } = bandOf(tablesOf(rules).starPlayerRoll, first + second);
  const stat = statRaisedBy(result);
  const increases = stat && player[stat] < highestStat(stat, position, player) ? [result] : [];
  const isDouble = first === second;
  if (increases.length > 0 && !isDouble) return increases;

  const known = allSkills(player, race);
  const skills = SKILLS.filter(
    ({ skill, category }) =>
      (isDouble || position.access.includes(category)) &&
      !known.includes(skill) &&
      whyNotGained(skill, player, race, rules) === undefined,
  );
  return [...increases, ...skills.map(({ name }) => name)];
}

export function improved(player: TeamPlayer, gain: string): TeamPlayer {
  const raised = statRaisedBy(gain);
  if (raised) return { ...player, [raised]: player[raised] + 1 };
  const skill = gainedSkills({ skills: [gain] });
  const [ma, st, ag, av] = STATS.map((stat) => player[stat] + skillBonus(stat, skill));
  return { ...player, ma, st, ag, av, skills: [...player.skills, gain] };
}

/** One roll. `choose` is asked only where there is a choice. */
export function rollForStarPlayer(
  player: TeamPlayer,
  race: Race,
  rules: Ruleset,
  dice: Dice,
  choose: (options: readonly string[]) => string,
): StarPlayerRoll {
  const faces = [roll(dice), roll(dice)] as const;
  const options = optionsFor(player, faces, race, rules);
  return { dice: faces, gain: options.length > 1 ? choose(options) : (options[0] ?? null) };
}
