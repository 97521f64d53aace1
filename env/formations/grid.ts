/** A formation drawn as a grid of letters, as botbowl does: the home half, with the line of scrimmage last. */
import { InputError, quoted } from '../input/input-error.ts';
import { PITCHES, pitchOf } from '../pitch.ts';
import { isOnLine, legalFormation, type Formation, type FormationSlot } from './formation.ts';
import { roleOf, ROLES } from './roles.ts';

const EMPTY = '-';

/** The grid's size says which pitch it is for. Blank lines and spaces do not count. */
export function readGrid(name: string, lines: readonly string[]): Formation {
  const rows = lines.map((line) => line.replaceAll(/\s/g, '')).filter((row) => row !== '');
  const columns = rows[0]?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== columns);
  if (uneven >= 0) {
    throw new InputError(`Row ${uneven + 1} of the grid has ${rows[uneven].length} squares, but row 1 has ${columns}.`);
  }
  const pitch = PITCHES.find(({ width, height }) => height === rows.length && width / 2 === columns);
  if (!pitch) {
    const sizes = PITCHES.map(({ width, height }) => `${height} of ${width / 2}`).join(', ');
    throw new InputError(`The grid has ${rows.length} rows of ${columns} squares. Half a pitch is one of: ${sizes}.`);
  }

  const slots = rows.flatMap((row, y) =>
    row.split('').flatMap((letter, x): FormationSlot[] => {
      if (letter === EMPTY) return [];
      const role = ROLES.find((candidate) => candidate.letter === letter);
      if (role) return [{ at: [x, y], role: role.name }];
      const letters = ROLES.map((known) => known.letter).join(' ');
      throw new InputError(`Row ${y + 1} of the grid has ${quoted(letter)}. Use ${EMPTY} or one of ${letters}.`);
    }),
  );
  const turn = (slot: FormationSlot): number =>
    ROLES.indexOf(roleOf(slot.role)) + (isOnLine(pitch, slot) ? 0 : ROLES.length);
  slots.sort((a, b) => turn(a) - turn(b));
  return legalFormation(name, pitch.size, slots);
}

/** The rows of a formation's grid, with each slot shown by `mark`. */
export function drawGrid(
  { pitch, slots }: Formation,
  mark = (slot: FormationSlot, _place: number): string => roleOf(slot.role).letter,
): string[][] {
  const { width, height } = pitchOf(pitch);
  const rows = Array.from({ length: height }, () => Array<string>(width / 2).fill(EMPTY));
  for (const [place, slot] of slots.entries()) rows[slot.at[1]][slot.at[0]] = mark(slot, place);
  return rows;
}
