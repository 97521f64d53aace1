/** Coach files: a style, and the settings in which a user's coach differs from it. */
import * as z from 'zod/mini';
import type { Coach } from '../env/coach.ts';
import { decimal, fields, label, listOf, oneOf, versionUpTo, wholeNumber, wordOf } from '../env/input/fields.ts';
import { nameKey } from '../env/input/names.ts';
import { parseWith } from '../env/input/parse.ts';
import { MOST_FORMATIONS } from '../env/lineup.ts';
import { ScriptedCoach } from './script/script.ts';
import { DIAL_NAMES, DIALS, OWN_FORMATION, TOSS_CHOICES } from './script/settings.ts';
import type { Dial, DialName, Settings } from './script/settings.ts';
import { MOST_NODES, SEARCH, SearchCoach } from './search/search.ts';
import { STYLES } from './styles.ts';

const COACH_FILE_VERSION = 1;

/** The built-in coaches that have settings, and so can be a file's `style`. */
export const FILE_STYLES = [...STYLES, SEARCH];

export interface CoachFile {
  readonly style: string;
  /** Every setting, with the style's own where the file gives none. */
  readonly settings: Settings;
  /** Only for a coach that searches, whose style is then `search`. */
  readonly nodes?: number;
}

function dial({ least, most, whole }: Dial): z.ZodMiniType<number> {
  return whole ? wholeNumber(least, most) : decimal(least, most);
}

const dials = Object.fromEntries(DIAL_NAMES.map((name) => [name, z.optional(dial(DIALS[name]))]));
const formation = z.pipe(
  label,
  z.transform((name: string) => (nameKey(name) === OWN_FORMATION ? OWN_FORMATION : name)),
);

const coachFile = fields(
  {
    version: versionUpTo(COACH_FILE_VERSION),
    style: z.optional(oneOf('style', FILE_STYLES)),
    nodes: z.optional(wholeNumber(1, MOST_NODES)),
    ...(dials as Record<DialName, (typeof dials)[string]>),
    toss: z.optional(wordOf(TOSS_CHOICES)),
    attack: z.optional(listOf(formation, MOST_FORMATIONS)),
    defence: z.optional(listOf(formation, MOST_FORMATIONS)),
  },
  { extends: 'style', defense: 'defence' },
);

/** Reads a coach file's parsed JSON. Throws `InputError` for one that it cannot use. */
export function parseCoachFile(json: unknown): CoachFile {
  const { version: _, style = STYLES[0], nodes, ...changes } = parseWith(coachFile, json, 'Coach');
  const settings = { ...style.settings, ...changes };
  const searches = style === SEARCH || nodes !== undefined;
  return searches ? { style: SEARCH.name, settings, nodes: nodes ?? SEARCH.nodes } : { style: style.name, settings };
}

/** The file form, with every setting spelled out. It reads back as the same coach. */
export function coachFileToJson({ settings, ...kind }: CoachFile): Record<string, unknown> {
  return { version: COACH_FILE_VERSION, ...kind, ...settings };
}

export function coachFromFile({ settings, nodes }: CoachFile): Coach {
  return nodes === undefined ? new ScriptedCoach(settings) : new SearchCoach(settings, nodes);
}
