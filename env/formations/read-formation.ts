import * as z from 'zod/mini';
import { boundedList, fields, label, oneOf, versionUpTo, wholeNumber } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { parseWith } from '../input/parse.ts';
import { FULL_PITCH, pitchOf } from '../pitch.ts';
import { legalFormation, type Formation } from './formation.ts';
import { readGrid } from './grid.ts';
import { ROLES } from './roles.ts';

const FORMATION_FILE_VERSION = 1;
const MOST_ENTRIES = 100;

const smallNumber = wholeNumber(0, 99);

const slotEntry = fields({
  at: z.tuple([smallNumber, smallNumber]),
  number: z.optional(smallNumber),
  position: z.optional(label),
  role: z.optional(oneOf('role', ROLES)),
});

const formationFile = fields({
  version: versionUpTo(FORMATION_FILE_VERSION),
  name: z.optional(label),
  pitch: z.optional(smallNumber),
  slots: z.optional(boundedList(slotEntry, MOST_ENTRIES)),
  grid: z.optional(boundedList(z.string(), MOST_ENTRIES)),
});

/** Reads a formation's parsed JSON, and checks that it is a legal set-up. */
export function readFormation(json: unknown, defaultName = 'custom'): Formation {
  const { pitch, slots, grid, ...file } = parseWith(formationFile, json, 'Formation');
  const name = file.name || defaultName;
  if (slots && !grid) {
    const read = slots.map(({ role, ...slot }) => ({ ...slot, role: role?.name ?? 'any' }) as const);
    return legalFormation(name, pitchOf(pitch ?? FULL_PITCH.size).size, read);
  }
  if (!grid || slots) throw new InputError('A formation has either "slots" or a "grid".');

  const drawn = readGrid(name, grid);
  if (pitch === undefined || pitch === drawn.pitch) return drawn;
  throw new InputError(`The formation is for ${pitch} a side, but its grid is of the pitch for ${drawn.pitch}.`);
}

/** The file form. It reads back as the same formation. */
export function formationToJson(formation: Formation): Record<string, unknown> {
  return { version: FORMATION_FILE_VERSION, ...formation };
}
