import * as z from 'zod/mini';
import { fields, gold, label, listOf, oneOf, versionUpTo, wholeNumber, wordOf, yesOrNo } from '../input/fields.ts';
import { findByName, lookUp } from '../input/names.ts';
import { parseWith } from '../input/parse.ts';
import { remembering } from '../input/remember.ts';
import { SKILLS } from '../skills/skills.ts';
import { leagueTables } from './league-tables.ts';
import { RULESETS, STANDARD, type Ruleset } from './ruleset.ts';

/** A built-in ruleset's name, the parsed JSON of a ruleset file, or a `Ruleset`. */
export type RulesetSource = string | Ruleset | Readonly<Record<string, unknown>>;

const RULESET_FILE_VERSION = 1;
const SECONDS_IN_A_DAY = 86_400;

/** Files name skills; a `Ruleset` holds their numbers. */
const bannedSkill = z.pipe(
  z.transform((value: unknown) => (typeof value === 'number' ? (SKILLS[value]?.name ?? value) : value)),
  oneOf('skill', SKILLS),
);

const rulesetFile = fields(
  {
    version: versionUpTo(RULESET_FILE_VERSION),
    name: z.optional(label),
    extends: z.optional(oneOf('ruleset', RULESETS)),
    goForIt: z.optional(wholeNumber(2, 6)),
    rerollsPerTurn: z.optional(z.nullable(wholeNumber(0, 99))),
    kickOffTable: z.optional(yesOrNo),
    weather: z.optional(yesOrNo),
    handOffs: z.optional(yesOrNo),
    fouls: z.optional(yesOrNo),
    kickAfterTouchdown: z.optional(wordOf(['scorer', 'swap'])),
    turnSeconds: z.optional(z.number().check(z.positive(), z.lte(SECONDS_IN_A_DAY))),
    budget: z.optional(gold),
    bannedSkills: z.optional(listOf(bannedSkill, 2 * SKILLS.length)),
    league: z.optional(leagueTables),
  },
  { base: 'extends', banned: 'bannedSkills' },
);

/** Reads a ruleset file's parsed JSON. */
export function readRuleset(json: unknown, fileName = ''): Ruleset {
  const { version: _, name, extends: parent, bannedSkills, ...settings } = parseWith(rulesetFile, json, 'Ruleset');
  // A ruleset that calls itself classic must not turn out to be standard.
  const base = parent ?? lookUp(name ?? '', RULESETS) ?? STANDARD;
  return {
    ...base,
    ...settings,
    // A file that happens to be called classic.json must not pass for the built-in ruleset.
    name: name || (fileName && !lookUp(fileName, RULESETS) ? fileName : 'custom'),
    bannedSkills: SKILLS.filter((entry) => bannedSkills?.includes(entry)).map((entry) => entry.skill),
  };
}

const remembered = remembering('loadRuleset', (source) =>
  typeof source === 'string' ? findByName('ruleset', source, RULESETS) : readRuleset(source),
);

/** The result is frozen and shared. Throws `InputError` for a source that is not a ruleset. */
export function rulesetOf(source: RulesetSource = STANDARD.name): Ruleset {
  return remembered(source);
}

/** The file form, with every setting spelled out. It reads back as the same ruleset. */
export function rulesetToJson(rules: Ruleset): Record<string, unknown> {
  return {
    version: RULESET_FILE_VERSION,
    ...rules,
    bannedSkills: rules.bannedSkills.map((skill) => SKILLS[skill].name),
  };
}
