/** What users ask for, in the same words on the command line, in an experiment file and in the library. */
import * as z from 'zod/mini';
import { parseCoachFile } from '../../agents/coach-file.ts';
import { placeOfFormation } from '../../agents/script/kick-off.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { FORMATION_USES } from '../../env/formations/formation.ts';
import { decimal, fields, wholeNumber, wordOf, yesOrNo } from '../../env/input/fields.ts';
import { InputError, within } from '../../env/input/input-error.ts';
import { parseWith } from '../../env/input/parse.ts';
import { FULL_PITCH, pitchOf, type PitchSize } from '../../env/pitch.ts';
import { DEFAULTS, DRIVES, LIMITS, type Drive } from '../limits.ts';
import { namedApart, namedApartFrom, readContestant, readRules } from '../matches/contestant.ts';
import type { ContestantSource, Source } from '../matches/contestant.ts';
import { everyoneIn, type CompareJob, type JobOfMatches, type SimulateJob, type TournamentJob } from './jobs.ts';

export interface RequestConditions {
  readonly rules?: Source;
  readonly pitch?: PitchSize;
  readonly overtime?: boolean;
  readonly record?: boolean;
}

export interface SimulateRequest extends RequestConditions {
  readonly contestants: readonly [home: ContestantSource, away: ContestantSource];
  readonly matches?: number;
  readonly first?: number;
}

export interface CompareRequest extends RequestConditions {
  readonly contestants: readonly [a: ContestantSource, b: ContestantSource];
  readonly against?: readonly ContestantSource[];
  readonly versusRules?: Source;
  readonly drive?: Drive;
  readonly pairs?: number;
  readonly maxPairs?: number;
  readonly margin?: number;
}

export interface TournamentRequest extends RequestConditions {
  readonly contestants: readonly ContestantSource[];
  readonly pairs?: number;
}

export const contestantList = (least: number, most: number): z.ZodMiniType<unknown[]> =>
  z.array(z.unknown()).check(z.minLength(least), z.maxLength(most));
const pairCount = wholeNumber(1, LIMITS.pairs);

export const CONDITIONS = {
  rules: z._default(z.unknown(), DEFAULTS.rules),
  pitch: z._default(wholeNumber(1, FULL_PITCH.size), DEFAULTS.pitch),
  overtime: z._default(yesOrNo, false),
  record: z._default(yesOrNo, false),
};

const simulateRequest = fields({
  contestants: contestantList(2, 2),
  matches: z._default(wholeNumber(1, LIMITS.matches), DEFAULTS.matches),
  first: z._default(wholeNumber(1, LIMITS.matches), 1),
  ...CONDITIONS,
});

const compareRequest = fields({
  contestants: contestantList(2, 2),
  against: z._default(contestantList(0, LIMITS.contestants), []),
  versusRules: z.optional(z.unknown()),
  drive: z.optional(wordOf(DRIVES)),
  pairs: z.optional(pairCount),
  maxPairs: z.optional(pairCount),
  margin: z._default(decimal(LIMITS.leastMargin, LIMITS.mostMargin), DEFAULTS.margin),
  ...CONDITIONS,
});

const tournamentRequest = fields({
  contestants: contestantList(2, LIMITS.contestants),
  pairs: z._default(pairCount, DEFAULTS.pairsPerPairing),
  ...CONDITIONS,
});

/** Each checks a request, and reads the files that it names, relative to `base`. */
export const JOB_READERS = { simulate: simulateJob, compare: compareJob, tournament: tournamentJob } as const;

function simulateJob(request: unknown, base = '.'): SimulateJob {
  const { contestants, matches, first, ...rest } = parseWith(simulateRequest, request, 'simulate');
  const [home, away] = contestants.map((contestant) => readContestant(contestant, base));
  return playable({ command: 'simulate', matches, first, ...conditionsOf(rest, base), contestants: [home, away] });
}

function compareJob(request: unknown, base = '.'): CompareJob {
  const asked = parseWith(compareRequest, request, 'compare');
  const { pairs, maxPairs, margin, drive = null } = asked;
  if (pairs !== undefined && maxPairs !== undefined) {
    throw new InputError('Give a fixed number of pairs or a most for the sequential test, but not both.');
  }
  if (asked.versusRules !== undefined && asked.against.length > 0) {
    throw new InputError('A comparison of two rulesets is for one pairing, so it cannot also be against a field.');
  }

  const conditions = conditionsOf(asked, base);
  const versusRules = asked.versusRules === undefined ? null : readRules(asked.versusRules, base);
  const readAll = (sources: unknown[]) => namedApart(sources.map((contestant) => readContestant(contestant, base)));
  const [a, b] = readAll(asked.contestants);
  // Head to head, A's attack would meet B's defence and B's attack A's, and the two could not be told apart.
  const needsField = drive && !versusRules && asked.against.length === 0;
  return playable({
    command: 'compare',
    pairs: pairs ?? maxPairs ?? DEFAULTS.maxPairs,
    sequential: pairs === undefined,
    margin,
    drive,
    ...conditions,
    versusRules: versusRules && namedApartFrom(conditions.rules, versusRules),
    contestants: [a, b],
    against: needsField ? [a, b] : readAll(asked.against),
  });
}

function tournamentJob(request: unknown, base = '.'): TournamentJob {
  const { contestants: sources, pairs, ...rest } = parseWith(tournamentRequest, request, 'tournament');
  const contestants = namedApart(sources.map((contestant) => readContestant(contestant, base)));
  return playable({ command: 'tournament', pairs, ...conditionsOf(rest, base), contestants });
}

export function conditionsOf(
  { rules, pitch, overtime, record }: { rules: unknown; pitch: number; overtime: boolean; record: boolean },
  base: string,
): Pick<JobOfMatches, keyof RequestConditions> {
  return { pitch: pitchOf(pitch).size, overtime, record, rules: readRules(rules, base) };
}

/** Refuses what would fail in a match, before any folder is made: a team, or a formation that its coach asks for. */
export function playable<Job extends JobOfMatches>(job: Job): Job {
  for (const { coach, team } of everyoneIn(job)) {
    const [lineup] = fixtureOf({ home: team, away: team, rules: job.rules, pitch: job.pitch }).lineups;
    if (coach.kind !== 'file') continue;
    const { settings } = parseCoachFile(coach.file);
    within(`Coach ${coach.name}, with ${team.name}`, () => {
      for (const use of FORMATION_USES) placeOfFormation(lineup[use], use, settings[use]);
    });
  }
  return job;
}
