import type { ValueOf } from '../enum.ts';

/** What a roll is for. Observations use these numbers, so add new ones at the end. */
export const Roll = {
  None: 0,
  // A player's own rolls, which may be re-rolled.
  Dodge: 1,
  GoForIt: 2,
  PickUp: 3,
  Pass: 4,
  Catch: 5,
  Interception: 6,
  Block: 7,
  StandUp: 8,
  Leap: 9,
  Landing: 10,
  HailMary: 11,
  SafeThrow: 12,
  Dauntless: 13,
  FoulAppearance: 14,
  Tentacles: 15,
  /** The dodger's half of a Shadowing roll. */
  ShakeOff: 16,
  DivingTackle: 17,
  HypnoticGaze: 18,
  BoneHead: 19,
  ReallyStupid: 20,
  AlwaysHungry: 21,
  // The rest.
  Pro: 22,
  /** The shadower's half, which only Pro may re-roll. */
  Shadowing: 23,
  Armour: 24,
  /** One of the two armour dice of a foul, which are rolled apart to see a double. */
  Foul: 25,
  Injury: 26,
  ThickSkull: 27,
  Regeneration: 28,
  Recovery: 29,
  Scatter: 30,
  KickDistance: 31,
  ThrowInDirection: 32,
  ThrowInDistance: 33,
  /** 1 for home, 2 for away. */
  Toss: 34,
  Weather: 35,
  Heat: 36,
  TakeRoot: 37,
  KickOffTable: 38,
  /** Any roll that a result of the kick-off table calls for. */
  KickOffEvent: 39,
  // League matches only.
  HandSize: 40,
  /** Picks a deck, or a card from it. */
  Draw: 41,
  /** Any roll that a card calls for, but for the next. */
  Card: 42,
  PettySpite: 43,
  Casualty: 44,
  /** Each of the two dice of the D66. */
  SeriousInjury: 45,
  Apothecary: 46,
  Spell: 47,
} as const;
export type Roll = ValueOf<typeof Roll>;

/**
 * A roll's outcome classes: a bit for each total at which a new class begins. The rule must treat all totals of a class
 * alike, so that exact odds can branch on "armour breaks or holds" rather than on 36 pairs of faces.
 */
export type Cuts = number;

export const EVERY_TOTAL: Cuts = -1;

/** Parts the totals below `total` from the rest. */
export function cutAt(total: number): Cuts {
  return total > 0 && total < 31 ? 1 << total : 0;
}

export interface Dice {
  /** The total of `count` dice, each numbered from 1 to `sides`. */
  roll(purpose: Roll, count: number, sides: number, cuts: Cuts): number;
}

/** What a coach's view has in place of the match's dice. */
export const NO_DICE: Dice = {
  roll() {
    throw new Error('This state has no dice. Play on a fork of the view.');
  },
};

/** Whether `count` D6 total at least `need`. */
export function rollAtLeast(dice: Dice, purpose: Roll, need: number, count = 1): boolean {
  return dice.roll(purpose, count, 6, cutAt(need)) >= need;
}

/** A roll whose every total matters. */
export function rollTotal(dice: Dice, purpose: Roll, count: number, sides = 6): number {
  return dice.roll(purpose, count, sides, EVERY_TOTAL);
}

/** The chance that a D6 shows at least `need`. */
export function chanceOfD6(need: number): number {
  return Math.min(6, Math.max(0, 7 - need)) / 6;
}

const WAYS_TO_AT_LEAST = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0];

/** The chance that 2D6 total at least `need`. */
export function chanceOf2D6(need: number): number {
  return WAYS_TO_AT_LEAST[Math.min(13, Math.max(0, need))] / 36;
}
