import { InputError } from '../input/input-error.ts';
import { findByName } from '../input/names.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { hasPlayed } from '../teams/check.ts';
import type { Team } from '../teams/team.ts';
import { teamCost } from '../teams/value.ts';
import type { Constitution } from './season.ts';
import { tablesOf, type Trophy } from './tables.ts';

export const MOST_TEAMS = 64;
export const MOST_LEGS = 10;

/** The team as it enters a league. A new one with an empty treasury banks what it has left of the budget. */
export function enrolled(team: Team, { budget }: Ruleset): Team {
  if (hasPlayed(team) || team.treasury > 0) return team;
  return { ...team, treasury: Math.max(0, budget - teamCost(team)) };
}

export function checkManagerCount(managers: number, teams: number): void {
  if (managers === 1 || managers === teams) return;
  throw new InputError(`Give one manager for all the teams, or one for each of the ${teams}, not ${managers}.`);
}

/** The ruleset's trophies, or just the one named. */
export function trophiesOf(rules: Ruleset, name?: string | null): readonly Trophy[] {
  const { trophies } = tablesOf(rules);
  if (name === undefined || name === null) return trophies;
  const withShortNames = trophies.map((trophy) => ({ name: trophy.name, aliases: trophy.name.split(' ', 1), trophy }));
  return [findByName('trophy', name, withShortNames).trophy];
}

export function constitutionOf(
  teams: number,
  rules: Ruleset,
  { seed, legs, trophy }: { readonly seed: number; readonly legs: number; readonly trophy?: string | null },
): Constitution {
  return { seed, teams, legs, points: tablesOf(rules).points, trophies: trophiesOf(rules, trophy) };
}
