/** Manager files: the settings in which a user's manager differs from the default one. */
import * as z from 'zod/mini';
import { DECK_NAMES } from '../../env/cards/cards.ts';
import {
  fields,
  gold,
  isRecord,
  listOf,
  oneOfNames,
  reading,
  versionUpTo,
  wholeNumber,
  yesOrNo,
} from '../../env/input/fields.ts';
import { InputError, quoted } from '../../env/input/input-error.ts';
import { findByName, lookUp, type Named } from '../../env/input/names.ts';
import { parseWith } from '../../env/input/parse.ts';
import { MOST_PLAYERS } from '../../env/league/roster.ts';
import { increaseOf } from '../../env/league/tables.ts';
import { SKILLS } from '../../env/skills/skills.ts';
import { RACES } from '../../env/teams/races.ts';
import { changedStat } from '../../env/teams/read-players.ts';
import { MOST_FOLLOWERS, MOST_REROLLS } from '../../env/teams/team.ts';
import {
  DEFAULT_SETTINGS,
  FREEBOOTER_POLICIES,
  PLAYER_KINDS,
  STAR_POLICIES,
  WISHES,
  type ManagerSettings,
} from './settings.ts';

const MANAGER_FILE_VERSION = 1;
const LONGEST_LIST = 2 * SKILLS.length;

const POSITIONS = RACES.flatMap(({ positions }) => positions);
const named = (names: readonly string[]): Named[] => names.map((name) => ({ name }));

/** The spelling is kept, since an alias such as "Orc Blitzer" says more than the position's own name. */
function checkPosition(name: string): string {
  findByName('position', name, POSITIONS);
  return name;
}

function readGain(text: string): string {
  const stat = changedStat(text, '+');
  return stat ? increaseOf(stat) : findByName('skill', text, SKILLS).name;
}

const gains = listOf(z.pipe(z.string(), reading(readGain)), LONGEST_LIST);

function readSkillLists(lists: unknown): ManagerSettings['skills'] {
  if (!isRecord(lists))
    throw new InputError(`must be an object such as { "lineman": ["Block"] }, not ${quoted(lists)}.`);
  const entries = Object.entries(lists).map(([key, list]) => [
    lookUp(key, named(PLAYER_KINDS))?.name ?? checkPosition(key),
    parseWith(gains, list, quoted(key)),
  ]);
  return { ...DEFAULT_SETTINGS.skills, ...Object.fromEntries(entries) };
}

const managerFile = fields({
  version: versionUpTo(MANAGER_FILE_VERSION),
  skills: z.optional(z.pipe(z.unknown(), reading(readSkillLists))),
  priorities: z.optional(listOf(oneOfNames('priority', WISHES), LONGEST_LIST)),
  positions: z.optional(listOf(z.pipe(z.string(), reading(checkPosition)), LONGEST_LIST)),
  bigGuys: z.optional(yesOrNo),
  stars: z.optional(oneOfNames('policy', STAR_POLICIES)),
  players: z.optional(wholeNumber(1, MOST_PLAYERS)),
  rerolls: z.optional(wholeNumber(0, MOST_REROLLS)),
  assistantCoaches: z.optional(wholeNumber(0, MOST_FOLLOWERS)),
  cheerleaders: z.optional(wholeNumber(0, MOST_FOLLOWERS)),
  reserve: z.optional(gold),
  freebooters: z.optional(oneOfNames('policy', FREEBOOTER_POLICIES)),
  dismissAt: z.optional(wholeNumber(1, 99)),
  decks: z.optional(listOf(oneOfNames('deck', DECK_NAMES), LONGEST_LIST)),
});

/** Reads a manager file's parsed JSON. Throws `InputError` for one that it cannot use. */
export function parseManagerFile(json: unknown): ManagerSettings {
  const { version: _, ...changes } = parseWith(managerFile, json, 'Manager');
  return { ...DEFAULT_SETTINGS, ...changes };
}

/** The file form, with every setting spelled out. It reads back as the same manager. */
export function managerFileToJson(settings: ManagerSettings): Record<string, unknown> {
  return { version: MANAGER_FILE_VERSION, ...settings };
}
