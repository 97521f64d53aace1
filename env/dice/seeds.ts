import { InputError, quoted } from '../input/input-error.ts';

const TWO_TO_THE_32 = 0x1_0000_0000;
const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** The independent streams of random numbers that one seed gives. The dice take four. */
export const Stream = { Dice: 0, Coaches: 4, MatchSeeds: 5 } as const;

/** A one-to-one scramble of 32 bits, in which each bit of the input sways every bit of the output. */
export function mix(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** 32 bits that look unrelated to those of any neighbouring seed or key. */
export function hash(seed: number, key: number): number {
  const keyed = mix(Math.imul(key + 1, GOLDEN_RATIO));
  return mix((mix(keyed ^ seed) + Math.floor(seed / TWO_TO_THE_32)) ^ keyed);
}

/** A whole number below a small `count`, which follows from the seed and the key. */
export function hashBelow(count: number, seed: number, key: number): number {
  return (hash(seed, key) >>> 0) % count;
}

/** The seed of a run's match or pair. It has 48 bits, so that a spreadsheet keeps every digit. */
export function matchSeed(runSeed: number, number: number): number {
  const low = hash(number, hash(runSeed, Stream.MatchSeeds)) >>> 0;
  const high = hash(number, hash(runSeed, Stream.MatchSeeds + 1)) >>> 16;
  return high * TWO_TO_THE_32 + low;
}

export function checkSeed(seed: number): number {
  if (Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError(`A seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, not ${quoted(seed)}.`);
}

/** For a caller who gives no seed. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}
