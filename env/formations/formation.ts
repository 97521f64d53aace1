import { InputError, quoted } from '../input/input-error.ts';
import { pitchOf, wideZoneOf, type Pitch, type PitchSize } from '../pitch.ts';
import type { RoleName } from './roles.ts';

export const FORMATION_USES = ['attack', 'defence'] as const;
export type FormationUse = (typeof FORMATION_USES)[number];

/** A square and whom it asks for: the player with `number`, or else one of `position`, or else the best for `role`. */
export interface FormationSlot {
  /** `[x, y]`, as the home side stands. */
  readonly at: readonly [number, number];
  readonly number?: number;
  readonly position?: string;
  readonly role: RoleName;
}

export interface Formation {
  readonly name: string;
  readonly pitch: PitchSize;
  /** In the order in which they are filled, so a short-handed side leaves the last ones empty. */
  readonly slots: readonly FormationSlot[];
}

/** How many columns a slot is behind the halfway line. */
export function depthOf(pitch: Pitch, { at: [x] }: FormationSlot): number {
  return pitch.width / 2 - 1 - x;
}

export function isOnLine(pitch: Pitch, slot: FormationSlot): boolean {
  return depthOf(pitch, slot) === 0 && wideZoneOf(pitch, slot.at[1]) === 0;
}

function faultOf(pitch: Pitch, slots: readonly FormationSlot[]): string | undefined {
  const lineX = pitch.width / 2 - 1;
  if (slots.length > pitch.size) return `It has ${slots.length} players, but at most ${pitch.size} may take the field.`;

  for (const [index, { at, number }] of slots.entries()) {
    const [x, y] = at;
    const earlier = slots.slice(0, index);
    if (x > lineX || y >= pitch.height) {
      return `[${x}, ${y}] is outside the home half, where x is 0-${lineX} and y is 0-${pitch.height - 1}.`;
    }
    if (earlier.some((slot) => slot.at[0] === x && slot.at[1] === y)) return `Two players stand on [${x}, ${y}].`;
    if (number !== undefined && earlier.some((slot) => slot.number === number)) {
      return `Number ${number} has two slots.`;
    }
  }

  for (const zone of [-1, 1]) {
    const { length } = slots.filter(({ at: [, y] }) => wideZoneOf(pitch, y) === zone);
    if (length > pitch.mostInWideZone) {
      const edge = zone < 0 ? 0 : pitch.height - 1;
      return `The wide zone at y = ${edge} has ${length} players, but may have at most ${pitch.mostInWideZone}.`;
    }
  }

  const { length } = slots.filter((slot) => isOnLine(pitch, slot));
  if (length >= pitch.fewestOnLine) return undefined;
  const line = `x = ${lineX}, y = ${pitch.wideZoneRows}-${pitch.height - 1 - pitch.wideZoneRows}`;
  return `The line of scrimmage (${line}) needs ${pitch.fewestOnLine} players, but has ${length}.`;
}

/**
 * A formation that is legal for any number of players: the slots that the line of scrimmage needs are moved to the
 * front. Throws `InputError`, with the cause, where the slots are no legal set-up.
 */
export function legalFormation(name: string, size: PitchSize, slots: readonly FormationSlot[]): Formation {
  const pitch = pitchOf(size);
  const fault = faultOf(pitch, slots);
  if (fault) throw new InputError(`Formation ${quoted(name)} is illegal. ${fault}`);
  const line = slots.filter((slot) => isOnLine(pitch, slot)).slice(0, pitch.fewestOnLine);
  return { name, pitch: size, slots: [...line, ...slots.filter((slot) => !line.includes(slot))] };
}
