import { findByName } from '../input/names.ts';
import { Skill, SKILLS } from '../skills/skills.ts';
import { positionOf, type Position, type Race, type Stat, type Stats } from './races.ts';

/** The marks of a roster sheet: `M` misses the next match, `N` is a niggling injury, and the rest are lost points. */
export type Injury = 'M' | 'N' | `-1 ${Uppercase<Stat>}`;

/** A row of the roster. His characteristics are those that he plays with: gains and injuries are already in them. */
export interface TeamPlayer extends Stats {
  readonly number: number;
  readonly name: string;
  readonly position: string;
  /** The names of the skills that he has gained, beyond those of his position. */
  readonly skills: readonly string[];
  readonly spp: number;
  readonly injuries: readonly Injury[];
}

/** The most points that a characteristic can lose to injuries, or gain from Star Player rolls. */
export const MOST_STAT_CHANGE = 2;

const HIGHEST_RAISED_STAT = 10;

const SKILLS_BY_NAME = new Map<string, Skill>(SKILLS.map(({ name, skill }) => [name, skill]));

const RAISED_BY: Partial<Record<Stat, Skill>> = { ma: Skill.VeryLongLegs, av: Skill.Spikes };

export function skillBonus(stat: Stat, skills: readonly Skill[]): number {
  return skills.some((skill) => skill === RAISED_BY[stat]) ? 1 : 0;
}

export function lossOf(stat: Stat): Injury {
  return `-1 ${stat.toUpperCase() as Uppercase<Stat>}`;
}

export function lossesOf(stat: Stat, { injuries }: Pick<TeamPlayer, 'injuries'>): number {
  const loss = lossOf(stat);
  return injuries.filter((injury) => injury === loss).length;
}

export function gainedSkills(player: Pick<TeamPlayer, 'skills'>): Skill[] {
  return player.skills.map((name) => SKILLS_BY_NAME.get(name) ?? findByName('skill', name, SKILLS).skill);
}

/** Those of his position, then those that he has gained. */
export function allSkills(player: TeamPlayer, race: Race): Skill[] {
  return [...positionOf(race, player.position).skills, ...gainedSkills(player)];
}

/** What a characteristic comes to from position, skills and injuries alone, with no Star Player increase. */
export function unimprovedStat(
  stat: Stat,
  position: Position,
  player: Pick<TeamPlayer, 'skills' | 'injuries'>,
): number {
  const losses = lossesOf(stat, player);
  return Math.max(1, position[stat] + skillBonus(stat, gainedSkills(player)) - Math.min(losses, MOST_STAT_CHANGE));
}

/** The highest that increases can take a characteristic. Very Long Legs and Spikes come on top. */
export function highestStat(stat: Stat, position: Position, player: Pick<TeamPlayer, 'skills'>): number {
  return Math.min(position[stat] + MOST_STAT_CHANGE, HIGHEST_RAISED_STAT) + skillBonus(stat, gainedSkills(player));
}

/** The lowest that injuries can take it. */
export function lowestStat(stat: Stat, position: Position): number {
  return Math.max(1, position[stat] - MOST_STAT_CHANGE);
}

export function defaultName({ position, number }: Pick<TeamPlayer, 'position' | 'number'>): string {
  return `${position} ${number}`;
}
