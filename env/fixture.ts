import { InputError, quoted } from './input/input-error.ts';
import { readLeagueSettings, turnUp } from './league-match/club.ts';
import type { LeagueSettings, LeagueTerms } from './league-match/terms.ts';
import type { Lineup } from './lineup.ts';
import { FULL_PITCH, pitchOf, type Pitch, type PitchSize } from './pitch.ts';
import { rulesetOf, type RulesetSource } from './rulesets/ruleset-of.ts';
import type { Ruleset } from './rulesets/ruleset.ts';
import { lineupOf } from './teams/lineup-of.ts';
import { teamOf, type Team, type TeamSource } from './teams/team.ts';

export interface MatchSettings {
  readonly home: TeamSource;
  readonly away: TeamSource;
  /** `standard` by default. */
  readonly rules?: RulesetSource;
  /** Players a side: 11 by default. */
  readonly pitch?: PitchSize;
  /** Whether a drawn match goes on to overtime. */
  readonly overtime?: boolean;
  /** Whether a coach may place players one by one, instead of naming a formation. */
  readonly freeSetUp?: boolean;
  /** Whether it is a league match, with cards, staff, weather and the casualty table. */
  readonly league?: boolean | LeagueSettings;
}

/** All that stays the same through a match. Any number of matches may share one. */
export interface Fixture {
  readonly lineups: readonly [home: Lineup, away: Lineup];
  readonly rules: Ruleset;
  readonly pitch: Pitch;
  readonly overtime: boolean;
  readonly freeSetUp: boolean;
  /** Null for a single match. */
  readonly league: LeagueTerms | null;
}

export const MATCH_SETTINGS = ['home', 'away', 'rules', 'pitch', 'overtime', 'freeSetUp', 'league'] as const;

/** Throws `InputError` for a setting that it cannot use. */
export function fixtureOf(settings: MatchSettings): Fixture {
  const rules = rulesetOf(settings.rules);
  const pitch = pitchOf(settings.pitch ?? FULL_PITCH.size);

  function team(end: 'home' | 'away'): Team {
    if (settings[end] === undefined) throw new InputError(`The ${end} team is missing. Give a name such as "human".`);
    return teamOf(settings[end]);
  }

  function flag(name: 'overtime' | 'freeSetUp'): boolean {
    const value = settings[name] ?? false;
    if (typeof value !== 'boolean') throw new InputError(`${name} must be true or false, not ${quoted(value)}.`);
    return value;
  }

  const teams = [team('home'), team('away')];
  const terms = { rules, pitch, overtime: flag('overtime'), freeSetUp: flag('freeSetUp') };
  const { league = false } = settings;
  const lineups = [lineupOf(teams[0], pitch, rules), lineupOf(teams[1], pitch, rules)] as const;
  return league === false
    ? { lineups, ...terms, league: null }
    : leagueFixture(teams, lineups, terms, readLeagueSettings(league));
}

/** For a caller whose teams and settings are known to be sound. */
export function leagueFixture(
  teams: readonly Team[],
  lineups: readonly Lineup[],
  terms: Omit<Fixture, 'lineups' | 'league'>,
  { weather, bonusCards }: LeagueSettings,
): Fixture {
  const [home, away] = teams.map((team, side) =>
    turnUp(team, lineups[side], terms.pitch, terms.rules, bonusCards?.[side]),
  );
  return {
    lineups: [home.lineup, away.lineup],
    ...terms,
    league: { weather: weather ?? null, clubs: [home.club, away.club] },
  };
}
