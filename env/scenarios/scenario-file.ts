/** The form of a scenario file. Whether its squares and ids make sense is checked by those who use it. */
import * as z from 'zod/mini';
import { inWords } from '../enum.ts';
import { boundedList, fields, label, listOf, oneOf, reading, versionUpTo } from '../input/fields.ts';
import { wholeNumber, yesOrNo } from '../input/fields.ts';
import { InputError, quoted } from '../input/input-error.ts';
import { SKILLS } from '../skills/skills.ts';
import { LONGEST_PATH } from '../state/layout.ts';
import { PlayerAction, SLOTS, Status, TURNS_IN_A_HALF, Weather } from '../state/terms.ts';
import { HIGHEST_STAT, PLAYER_ALIASES } from '../teams/read-players.ts';

const SCENARIO_FILE_VERSION = 1;
const MOST_REROLLS = 16;
const HIGHEST_SCORE = 99;
/** A longer list is refused unread. A shorter one is refused for the particular reason. */
const LONGEST_LIST = 4 * SLOTS;

export type Point = readonly [x: number, y: number];

/** One of an enum's members, by name. */
function member<Value>(what: string, members: Record<string, Value>, aliases: Record<string, string[]> = {}) {
  const items = Object.entries(members).map(([key, value]) => ({
    name: inWords(key, '-'),
    aliases: aliases[key],
    value,
  }));
  return z.pipe(
    oneOf(what, items),
    z.transform(({ value }): Value => value),
  );
}

function isCoordinate(value: unknown): boolean {
  return typeof value === 'string' ? /^\s*-?\d+\s*$/.test(value) : Number.isInteger(value);
}

function isPoint(value: unknown): value is readonly [unknown, unknown] {
  return Array.isArray(value) && value.length === 2 && value.every(isCoordinate);
}

function readPoint(value: unknown): Point {
  if (isPoint(value)) return [Number(value[0]), Number(value[1])];
  throw new InputError(value === undefined ? 'is missing.' : 'must be a square: two whole numbers, such as [12, 7].');
}

function readId(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim();
  throw new InputError(value === undefined ? 'is missing.' : `must be a player's id, not ${quoted(value)}.`);
}

/** A square, an id or a list of ids. */
function readPlace(value: unknown): { readonly point: Point } | { readonly ids: string[] } {
  const hasNumber = Array.isArray(value) && value.some((part) => typeof part === 'number');
  return hasNumber || isPoint(value) ? { point: readPoint(value) } : { ids: readIds(value) };
}

function readIds(value: unknown): string[] {
  if (!Array.isArray(value)) return [readId(value)];
  if (value.length > LONGEST_LIST) throw new InputError(`must have at most ${LONGEST_LIST} entries.`);
  return value.map(readId);
}

const point = reading(readPoint);
const id = reading(readId);
const place = z.nullish(reading(readPlace));
const path = z.nullish(boundedList(point, LONGEST_PATH));
const stat = z.optional(wholeNumber(1, HIGHEST_STAT));
const { Standing, Prone, Stunned } = Status;
const { None: _, ...ACTIONS } = PlayerAction;
const { movement, strength, agility, armour, armor, skill } = PLAYER_ALIASES;

const playerEntry = fields(
  {
    id: z.optional(z.pipe(reading<unknown, unknown>(readId), label)),
    at: point,
    state: z._default(member('state', { Standing, Prone, Stunned }), Standing),
    ma: stat,
    st: stat,
    ag: stat,
    av: stat,
    skills: z._default(listOf(oneOf('skill', SKILLS), 2 * SKILLS.length), []),
  },
  { movement, strength, agility, armour, armor, skill },
);

const sideEntry = fields({
  name: z.optional(label),
  rerolls: z._default(wholeNumber(0, MOST_REROLLS), 0),
  players: z._default(boundedList(playerEntry, LONGEST_LIST), []),
});

const stepEntry = fields(
  {
    player: id,
    action: member('action', ACTIONS),
    path,
    gaze: z.nullish(id),
    target: place,
    teammate: z.nullish(id),
    hailMary: z._default(yesOrNo, false),
    after: path,
  },
  { pathAfter: 'after' },
);

const whom = z.nullish(reading((value: unknown) => (typeof value === 'boolean' ? value : readIds(value))));
const goalEntry = fields({ down: whom, injured: whom, removed: whom, holding: whom, touchdown: whom });

const WEATHER_ALIASES = { SwelteringHeat: ['heat'], VerySunny: ['sunny'], PouringRain: ['rain'] };
const score = wholeNumber(0, HIGHEST_SCORE);

export const scenarioFile = fields(
  {
    version: versionUpTo(SCENARIO_FILE_VERSION),
    name: z.optional(label),
    description: z.optional(z.string()),
    rules: z.optional(z.unknown()),
    pitch: z.optional(wholeNumber(1, 99)),
    weather: z._default(member('weather', Weather, WEATHER_ALIASES), Weather.Nice),
    half: z._default(wholeNumber(1, 2), 1),
    turn: z._default(wholeNumber(1, TURNS_IN_A_HALF), 1),
    score: z._default(z.tuple([score, score]), [0, 0]),
    playOn: z._default(yesOrNo, false),
    ball: place,
    home: z.optional(sideEntry),
    away: z.optional(sideEntry),
    plan: z.nullish(boundedList(stepEntry, LONGEST_LIST)),
    goal: z.nullish(goalEntry),
  },
  { goals: 'goal' },
);

export type ScenarioFile = z.output<typeof scenarioFile>;
export type PlayerEntry = z.output<typeof playerEntry>;
export type StepEntry = z.output<typeof stepEntry>;
export type GoalEntry = z.output<typeof goalEntry>;
