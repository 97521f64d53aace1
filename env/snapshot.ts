/** A match as bytes: a header of 32-bit words, then its buffer. */
import type { Card, Hands } from './cards/cards.ts';
import { MOST_CARDS } from './cards/decks.ts';
import { mix } from './dice/seeds.ts';
import type { Fixture } from './fixture.ts';
import { InputError } from './input/input-error.ts';
import { STEPS } from './rules/step.ts';
import { Byte, Records, Short, STATE_BYTES, Word } from './state/layout.ts';
import type { StateView } from './state/state.ts';
import { Side, SIDES } from './state/terms.ts';

const Header = { Checksum: 0, Engine: 1, Fixture: 2, CoachKey: 3, Dice: 4, Hands: 8 } as const;
/** A hand has a byte for each card: its number + 1, or 0. */
const HANDS_START = 4 * Header.Hands;
const HEADER_BYTES = HANDS_START + 2 * MOST_CARDS;

export interface Saved {
  readonly bytes: Int8Array;
  readonly hands: Hands;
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

function handBytes(buffer: ArrayBuffer, side: Side): Uint8Array {
  return new Uint8Array(buffer, HANDS_START + side * MOST_CARDS, MOST_CARDS);
}

function handIn(buffer: ArrayBuffer, side: Side): Card[] {
  return [...handBytes(buffer, side)].filter((byte) => byte > 0).map((byte) => (byte - 1) as Card);
}

export function toSnapshot(s: StateView, dice: readonly number[], coachKey: number): Uint8Array {
  const snapshot = new Uint8Array(HEADER_BYTES + STATE_BYTES);
  const words = new Int32Array(snapshot.buffer);
  snapshot.set(s.bytes, HEADER_BYTES);
  words[Header.Engine] = digestOfEngine();
  words[Header.Fixture] = digestOfFixture(s.fixture);
  words[Header.CoachKey] = coachKey;
  words.set(dice, Header.Dice);
  for (const side of SIDES) handBytes(snapshot.buffer, side).set(s.hands[side].map((card) => card + 1));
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
  const dice = [...words.subarray(Header.Dice, Header.Hands)];
  const hands = [handIn(buffer, Side.Home), handIn(buffer, Side.Away)] as const;
  return { bytes: new Int8Array(buffer, HEADER_BYTES, STATE_BYTES), hands, dice, coachKey: words[Header.CoachKey] };
}
