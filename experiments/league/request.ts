import * as z from 'zod/mini';
import { fields, label, wholeNumber } from '../../env/input/fields.ts';
import { InputError } from '../../env/input/input-error.ts';
import { parseWith } from '../../env/input/parse.ts';
import { checkManagerCount, MOST_LEGS, MOST_TEAMS, trophiesOf } from '../../env/league/founding.ts';
import { rulesetOf } from '../../env/rulesets/ruleset-of.ts';
import { DEFAULTS, LIMITS } from '../limits.ts';
import { namedApart, namedApartFrom, readContestant, readRules } from '../matches/contestant.ts';
import type { Contestant, ContestantSource, NamedFile, Source } from '../matches/contestant.ts';
import { whole } from '../reports/format.ts';
import type { JobOfMatches } from '../studies/jobs.ts';
import { CONDITIONS, conditionsOf, contestantList, playable, type RequestConditions } from '../studies/requests.ts';
import { readManager, type ManagerSpec } from './manager-spec.ts';

export interface LeagueRequest extends Omit<RequestConditions, 'overtime'> {
  readonly contestants: readonly ContestantSource[];
  /** One for all the teams, or one for each. */
  readonly managers?: Source | readonly Source[];
  readonly seasons?: number;
  /** How many independent leagues to play. */
  readonly repeats?: number;
  /** How often each pair meets in a season. */
  readonly legs?: number;
  /** What every season is played for. By default, each trophy in turn. */
  readonly trophy?: string;
  /** Plays every league under this ruleset too. */
  readonly versusRules?: Source;
}

export interface Entrant extends Contestant {
  readonly manager: ManagerSpec;
}

/** The number of seasons is no part of it, so that a run can be resumed with more. */
export interface LeagueJob extends JobOfMatches {
  readonly command: 'league';
  readonly contestants: readonly Entrant[];
  readonly repeats: number;
  readonly legs: number;
  readonly trophy: string | null;
  readonly versusRules: NamedFile | null;
}

const { overtime: _, ...conditions } = CONDITIONS;

const leagueRequest = fields(
  {
    contestants: contestantList(2, MOST_TEAMS),
    managers: z._default(z.unknown(), DEFAULTS.manager),
    seasons: z._default(wholeNumber(1, LIMITS.seasons), 1),
    repeats: z._default(wholeNumber(1, LIMITS.leagueTeams), 1),
    legs: z._default(wholeNumber(1, MOST_LEGS), 1),
    trophy: z.optional(label),
    versusRules: z.optional(z.unknown()),
    ...conditions,
  },
  { teams: 'contestants', manager: 'managers' },
);

/** The job's ruleset, and then the one that it is compared with, if any. */
export function rulesetsOf({ rules, versusRules }: LeagueJob): NamedFile[] {
  return versusRules ? [rules, versusRules] : [rules];
}

/** Checks a request, and reads the files that it names. */
export function leagueJob(request: unknown): { job: LeagueJob; seasons: number } {
  const { seasons, repeats, legs, trophy = null, ...asked } = parseWith(leagueRequest, request, 'league');
  const managerSources = [asked.managers].flat();
  checkManagerCount(managerSources.length, asked.contestants.length);
  const managers = managerSources.map(readManager);
  const contestants = namedApart(asked.contestants.map((contestant) => readContestant(contestant)));
  const shared = conditionsOf({ ...asked, overtime: false }, '.');

  const job: LeagueJob = {
    command: 'league',
    repeats,
    legs,
    trophy,
    ...shared,
    versusRules: asked.versusRules === undefined ? null : namedApartFrom(shared.rules, readRules(asked.versusRules)),
    contestants: contestants.map((contestant, place) => ({
      ...contestant,
      manager: managers[place % managers.length],
    })),
  };
  for (const rules of rulesetsOf(job)) trophiesOf(rulesetOf(rules), trophy);
  const teams = repeats * rulesetsOf(job).length * contestants.length;
  if (teams > LIMITS.leagueTeams) {
    throw new InputError(
      `These leagues have ${whole(teams)} teams between them, but the limit is ${whole(LIMITS.leagueTeams)}. Ask for fewer repeats.`,
    );
  }
  return { job: playable(job), seasons };
}
