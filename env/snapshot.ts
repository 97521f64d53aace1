/** A match as bytes: a header of 32-bit words, then its buffer. */
import { mix } from './dice/seeds.ts';
import type { Fixture } from './fixture.ts';
import { InputError } from './input/input-error.ts';
import { STEPS } from './rules/step.ts';
import { Byte, Records, Short, STATE_BYTES, Word } from './state/layout.ts';
import type { StateView } from './state/state.ts';

const Header = { Checksum: 0, Engine: 1, Fixture: 2, CoachKey: 3, Dice: 4, Words: 8 } as const;
const HEADER_BYTES = 4 * Header.Words;

export interface Saved {
  readonly bytes: Int8Array;
  readonly dice: readonly number[];
  readonly coachKey: number;
}

function digest(numbers: Iterable<number>): number {
  let sum = 0;
  for (const number of numbers) sum = mix((sum + 1) ^ number);
  return sum;
}

function digestOfJson(value: unknown): number {
  return digest(new TextEncoder().encode(JSON.stringify(value)));
}

let engineDigest: number | undefined;
const fixtureDigests = new WeakMap<Fixture, number>();

/** A frame names its step by number, so a snapshot suits only an engine with the same steps and layout. */
function digestOfEngine(): number {
  return (engineDigest ??= digestOfJson([STEPS.map(({ name }) => name), Word, Short, Byte, Records]));
}

function digestOfFixture(fixture: Fixture): number {
  return fixtureDigests.getOrInsertComputed(fixture, digestOfJson);
}

export function toSnapshot(s: StateView, dice: readonly number[], coachKey: number): Uint8Array {
  const snapshot = new Uint8Array(HEADER_BYTES + STATE_BYTES);
  const words = new Int32Array(snapshot.buffer);
  snapshot.set(s.bytes, HEADER_BYTES);
  words[Header.Engine] = digestOfEngine();
  words[Header.Fixture] = digestOfFixture(s.fixture);
  words[Header.CoachKey] = coachKey;
  words.set(dice, Header.Dice);
  words[Header.Checksum] = digest(words.subarray(Header.Checksum + 1));
  return snapshot;
}

/** Throws `InputError` unless the bytes are a whole snapshot of a match of this fixture. */
export function fromSnapshot(snapshot: Uint8Array, fixture: Fixture): Saved {
  if (!(snapshot instanceof Uint8Array)) throw new InputError('A snapshot is the Uint8Array that save() returns.');
  const { buffer } = new Uint8Array(snapshot);
  const words = new Int32Array(buffer, 0, snapshot.length >> 2);
  if (snapshot.length < HEADER_BYTES || words[Header.Checksum] !== digest(words.subarray(Header.Checksum + 1))) {
    throw new InputError('This snapshot is damaged, or is not one that save() returned.');
  }
  if (words[Header.Engine] !== digestOfEngine()) {
    throw new InputError('This snapshot was saved by another version of Tacklezone.');
  }
  if (words[Header.Fixture] !== digestOfFixture(fixture)) {
    throw new InputError('This snapshot is of a match with other teams, rules or settings.');
  }
  const dice = [...words.subarray(Header.Dice, Header.Words)];
  return { bytes: new Int8Array(buffer, HEADER_BYTES, STATE_BYTES), dice, coachKey: words[Header.CoachKey] };
}
