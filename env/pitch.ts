import { InputError, quoted } from './input/input-error.ts';

export const PITCH_SIZES = [1, 3, 5, 7, 11] as const;
/** Players a side. */
export type PitchSize = (typeof PITCH_SIZES)[number];

export interface Pitch {
  readonly size: PitchSize;
  /** Columns, the two end zones included. */
  readonly width: number;
  readonly height: number;
  readonly wideZoneRows: number;
  readonly mostInWideZone: number;
  readonly fewestOnLine: number;
  /** The most players that a team brings. */
  readonly roster: number;
  /** Sides of the die for a kick's scatter distance; 0 where a kick does not scatter. */
  readonly kickDie: number;
  readonly throwInDice: number;
  readonly throwInDie: number;
}

// prettier-ignore
export const PITCHES: readonly Pitch[] = [
  { size: 1,  width: 4,  height: 3,  wideZoneRows: 1, mostInWideZone: 1, fewestOnLine: 1, roster: 4,  kickDie: 0, throwInDice: 1, throwInDie: 3 },
  { size: 3,  width: 12, height: 5,  wideZoneRows: 1, mostInWideZone: 1, fewestOnLine: 1, roster: 4,  kickDie: 3, throwInDice: 1, throwInDie: 6 },
  { size: 5,  width: 16, height: 9,  wideZoneRows: 2, mostInWideZone: 1, fewestOnLine: 2, roster: 7,  kickDie: 3, throwInDice: 1, throwInDie: 6 },
  { size: 7,  width: 20, height: 9,  wideZoneRows: 2, mostInWideZone: 2, fewestOnLine: 3, roster: 9,  kickDie: 6, throwInDice: 2, throwInDie: 6 },
  { size: 11, width: 26, height: 15, wideZoneRows: 4, mostInWideZone: 2, fewestOnLine: 3, roster: 16, kickDie: 6, throwInDice: 2, throwInDie: 6 },
];

export const FULL_PITCH: Pitch = pitchOf(11);

export function pitchOf(size: number): Pitch {
  const pitch = PITCHES.find((candidate) => candidate.size === size);
  if (!pitch) throw new InputError(`There is no pitch for ${quoted(size)} a side. Choose ${PITCH_SIZES.join(', ')}.`);
  return pitch;
}

/** Which wide zone a row lies in: -1 for the one at y = 0, 1 for the other, 0 for the centre field. */
export function wideZoneOf(pitch: Pitch, y: number): -1 | 0 | 1 {
  if (y < pitch.wideZoneRows) return -1;
  return y >= pitch.height - pitch.wideZoneRows ? 1 : 0;
}
