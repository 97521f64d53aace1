import * as z from 'zod/mini';
import { parseCoachFile, type CoachFile } from '../../agents/coach-file.ts';
import { SEARCH } from '../../agents/search/search.ts';
import { STYLES } from '../../agents/styles.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { fields, label, listOf, wholeNumber } from '../../env/input/fields.ts';
import { InputError, quoted } from '../../env/input/input-error.ts';
import { findByName } from '../../env/input/names.ts';
import { parseWith } from '../../env/input/parse.ts';
import { DEFAULTS, LIMITS } from '../limits.ts';
import { readCoach, type CoachSpec } from '../matches/coach-spec.ts';
import { namedApart, readContestant, type Contestant, type ContestantSource } from '../matches/contestant.ts';
import type { JobOfMatches } from '../studies/jobs.ts';
import { CONDITIONS, conditionsOf, contestantList, playable, type RequestConditions } from '../studies/requests.ts';
import type { Knob } from './knob.ts';
import { knobsFor } from './settings.ts';

export interface TuneRequest extends RequestConditions {
  /** Its coach must be a style or a coach file. */
  readonly contestant: ContestantSource;
  /** By default the same team, with the default coach. */
  readonly against?: readonly ContestantSource[];
  /** For the search and the confirmation together. */
  readonly matches?: number;
  /** The names of the settings to search: all of them by default. */
  readonly vary?: readonly string[];
}

export interface TuneJob extends JobOfMatches {
  readonly command: 'tune';
  readonly contestants: readonly [start: Contestant];
  readonly against: readonly Contestant[];
  readonly matches: number;
  readonly knobs: readonly Knob[];
}

/** More than there are settings, so that repeats do no harm. */
const MOST_NAMES = 256;

const tuneRequest = fields({
  contestant: z.unknown(),
  against: z._default(contestantList(0, LIMITS.contestants), []),
  matches: z._default(wholeNumber(LIMITS.leastTuningMatches, LIMITS.matches), DEFAULTS.tuningMatches),
  vary: z.optional(z.array(listOf(label, MOST_NAMES)).check(z.maxLength(MOST_NAMES))),
  ...CONDITIONS,
});

/** Checks a request, and reads the files that it names. */
export function tuneJob(request: unknown): TuneJob {
  const { contestant, against, matches, vary, ...rest } = parseWith(tuneRequest, request, 'tune');
  const conditions = conditionsOf(rest, '.');
  const start = readContestant(contestant);
  const { team } = start;
  const [lineup] = fixtureOf({ home: team, away: team, rules: conditions.rules, pitch: conditions.pitch }).lineups;
  const knobs = varied(knobsFor(scriptOf(start).settings, lineup), vary?.flat());
  const field =
    against.length > 0
      ? against.map((opponent) => readContestant(opponent))
      : [{ name: `${DEFAULTS.coach}@${team.name}`, coach: readCoach(DEFAULTS.coach), team }];
  return playable({ command: 'tune', matches, ...conditions, knobs, contestants: [start], against: namedApart(field) });
}

/** The style and settings of a contestant's coach. Throws `InputError` for a coach that has none. */
export function scriptOf({ coach }: Contestant): CoachFile {
  const script = scriptIn(coach);
  if (script) return script;
  if (searches(coach))
    throw new InputError(
      `The coach ${quoted(coach.name)} searches, which is too slow to tune. Tune a style, and add "nodes" to the result.`,
    );
  const styles = STYLES.map(({ name }) => name).join(', ');
  throw new InputError(
    `The coach ${quoted(coach.name)} has no settings to tune. Start from a coach file or a style: ${styles}.`,
  );
}

function searches(coach: CoachSpec): boolean {
  return coach.kind === 'file' ? coach.style === SEARCH.name : coach.kind === 'built-in' && coach.name === SEARCH.name;
}

export function scriptIn(coach: CoachSpec): CoachFile | undefined {
  if (searches(coach)) return undefined;
  if (coach.kind === 'file') return parseCoachFile(coach.file);
  const isStyle = coach.kind === 'built-in' && STYLES.some(({ name }) => name === coach.name);
  return isStyle ? parseCoachFile({ style: coach.name }) : undefined;
}

/** In the table's order, so that the order of `names` changes no result. */
function varied(knobs: readonly Knob[], names: readonly string[] | undefined): Knob[] {
  const wanted = names?.map((name) => findByName('setting', name, knobs)) ?? knobs;
  const open = knobs.filter((knob) => wanted.includes(knob) && !('choices' in knob && knob.choices.length < 2));
  if (open.length > 0) return open;
  throw new InputError(
    wanted.length > 0
      ? 'There is nothing to vary: the team has no other formation on this pitch.'
      : 'Name at least one setting to vary.',
  );
}
