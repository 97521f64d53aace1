/** The league card's tables, as data that a ruleset may replace. */
import type { Injury } from '../teams/player.ts';
import type { Stat } from '../teams/races.ts';
import { STAFF_PRICES } from '../teams/value.ts';

export type Stage = 'regular' | 'semi-final' | 'final';
export type Increase = `+1 ${Uppercase<Stat>}`;

/** A row of a table, which holds from its own number up to the next row's. */
export interface Band {
  readonly from: number;
}

export interface Handicap extends Band {
  readonly cards: number;
  readonly mvps: number;
}

export interface SeriousInjury extends Band {
  readonly name: string;
  /** He misses the next match as well, whatever this is. */
  readonly effect: Injury;
}

export interface Experience extends Band {
  readonly title: string;
  /** Star Player rolls in all. */
  readonly rolls: number;
}

export interface Trophy {
  readonly name: string;
  /** Gold for each finalist. */
  readonly winner: number;
  readonly runnerUp: number;
  /** So many D6, in tens of thousands, pass from the runner-up's prize to the winner's. */
  readonly dice: number;
  readonly fanFactor: number;
  /** What the holder has until the trophy is next contested: a wizard, or an extra Random Event card. */
  readonly benefit: 'none' | 'wizard' | 'card';
}

export interface PlayOffBonus {
  readonly semiFinal: number;
  readonly final: number;
}

export interface LeagueTables {
  /** Spectators for each pip, and what the play-offs add to each die. */
  readonly gate: PlayOffBonus & { readonly spectators: number };
  /** By the difference in team ratings. */
  readonly handicap: readonly Handicap[];
  readonly winnings: {
    /** Where each column begins. */
    readonly ratings: readonly number[];
    readonly gates: readonly (Band & { readonly modifiers: readonly number[] })[];
    readonly won: number;
    /** For each pip. */
    readonly gold: number;
  };
  /** By the D66. */
  readonly seriousInjuries: readonly SeriousInjury[];
  /** Star Player Points for one of each. */
  readonly awards: Readonly<Record<Deed, number>>;
  /** By Star Player Points. */
  readonly experience: readonly Experience[];
  /** By 2D6. */
  readonly starPlayerRoll: readonly (Band & { readonly result: 'skill' | Increase })[];
  /** Modifiers to a D6, and the totals at which the fan factor falls or rises. */
  readonly fanFactor: PlayOffBonus &
    Readonly<Record<'won' | 'lost' | 'twoTouchdowns' | 'twoCasualties' | 'falls' | 'rises', number>>;
  /** What staff cost, and what re-rolls and freebooters cost as a percentage of list price. Ratings go by list price. */
  readonly prices: Readonly<
    Record<
      'apothecary' | 'wizard' | 'assistantCoaches' | 'cheerleaders' | 'rerollPercent' | 'freebooterPercent',
      number
    >
  >;
  /** For the standings. */
  readonly points: Readonly<Record<'won' | 'drawn' | 'lost', number>>;
  /** Seasons are played for each in turn. */
  readonly trophies: readonly Trophy[];
}

/** What earns Star Player Points. */
export const DEEDS = ['completions', 'casualties', 'interceptions', 'touchdowns', 'mvps'] as const;
export type Deed = (typeof DEEDS)[number];

export const PLAIN_TROPHY = { winner: 0, runnerUp: 0, dice: 0, fanFactor: 0, benefit: 'none' } as const;

/** Where two of the card's bands share an edge, it belongs to the lower. */
// prettier-ignore
export const LEAGUE_CARD: LeagueTables = {
  gate: { spectators: 1000, semiFinal: 1, final: 2 },
  handicap: [
    { from: 0,   cards: 0, mvps: 0 },
    { from: 11,  cards: 1, mvps: 0 },
    { from: 21,  cards: 1, mvps: 1 },
    { from: 31,  cards: 2, mvps: 1 },
    { from: 51,  cards: 2, mvps: 2 },
    { from: 76,  cards: 3, mvps: 2 },
    { from: 101, cards: 3, mvps: 3 },
  ],
  winnings: {
    ratings: [0, 100, 126, 151, 176, 201, 251],
    gates: [
      { from: 0,      modifiers: [1, 0, 0, 0, 0, 0, 0] },
      { from: 15_001, modifiers: [2, 1, 0, 0, 0, 0, 0] },
      { from: 30_001, modifiers: [3, 2, 1, 0, 0, 0, 0] },
      { from: 45_001, modifiers: [4, 3, 2, 1, 0, 0, 0] },
      { from: 60_001, modifiers: [5, 4, 3, 2, 1, 0, 0] },
      { from: 75_001, modifiers: [6, 5, 4, 3, 2, 1, 0] },
    ],
    won: 1,
    gold: 10_000,
  },
  seriousInjuries: [
    { from: 11, name: 'Concussion',          effect: 'M' },
    { from: 14, name: 'Broken Ribs',         effect: 'M' },
    { from: 21, name: 'Groin Strain',        effect: 'M' },
    { from: 24, name: 'Gouged Eye',          effect: 'M' },
    { from: 31, name: 'Broken Jaw',          effect: 'M' },
    { from: 34, name: 'Fractured Arm',       effect: 'M' },
    { from: 41, name: 'Fractured Leg',       effect: 'M' },
    { from: 44, name: 'Smashed Hand',        effect: 'M' },
    { from: 51, name: 'Damaged Back',        effect: 'N' },
    { from: 53, name: 'Smashed Knee',        effect: 'N' },
    { from: 55, name: 'Pinched Nerve',       effect: 'N' },
    { from: 61, name: 'Smashed Hip',         effect: '-1 MA' },
    { from: 62, name: 'Smashed Ankle',       effect: '-1 MA' },
    { from: 63, name: 'Smashed Collar Bone', effect: '-1 ST' },
    { from: 64, name: 'Broken Neck',         effect: '-1 AG' },
    { from: 65, name: 'Serious Concussion',  effect: '-1 AV' },
    { from: 66, name: 'Fractured Skull',     effect: '-1 AV' },
  ],
  awards: { completions: 1, casualties: 2, interceptions: 2, touchdowns: 3, mvps: 5 },
  experience: [
    { from: 0,   title: 'Rookie',      rolls: 0 },
    { from: 6,   title: 'Experienced', rolls: 1 },
    { from: 11,  title: 'Veteran',     rolls: 2 },
    { from: 26,  title: 'Star Player', rolls: 3 },
    { from: 51,  title: 'Star Player', rolls: 4 },
    { from: 101, title: 'Star Player', rolls: 5 },
    { from: 151, title: 'Star Player', rolls: 6 },
    { from: 251, title: 'Star Player', rolls: 7 },
  ],
  starPlayerRoll: [
    { from: 2,  result: 'skill' },
    { from: 10, result: '+1 MA' },
    { from: 11, result: '+1 AG' },
    { from: 12, result: '+1 ST' },
  ],
  fanFactor: { won: 1, lost: -1, twoTouchdowns: 1, twoCasualties: 1, semiFinal: 1, final: 2, falls: 1, rises: 6 },
  prices: { ...STAFF_PRICES, rerollPercent: 200, freebooterPercent: 50 },
  points: { won: 3, drawn: 1, lost: 0 },
  trophies: [
    { name: 'Spike! Magazine', ...PLAIN_TROPHY, winner: 30_000, fanFactor: 1 },
    { name: 'Dungeonbowl',     ...PLAIN_TROPHY, winner: 150_000, benefit: 'wizard' },
    { name: 'Chaos Cup',       ...PLAIN_TROPHY, winner: 100_000, runnerUp: 250_000, dice: 3, benefit: 'card' },
    { name: 'Blood Bowl',      ...PLAIN_TROPHY, winner: 350_000, runnerUp: 150_000 },
  ],
};

const tablesByRuleset = new WeakMap<object, LeagueTables>();

/** The card, with whatever the ruleset replaces. */
export function tablesOf(rules: { readonly league: Partial<LeagueTables> }): LeagueTables {
  return tablesByRuleset.getOrInsertComputed(rules, () => ({ ...LEAGUE_CARD, ...rules.league }));
}

export function bandOf<Row extends Band>(rows: readonly Row[], value: number): Row {
  return rows.findLast(({ from }) => from <= value)!;
}

export function bonusAt(stage: Stage, { semiFinal, final }: PlayOffBonus): number {
  return { regular: 0, 'semi-final': semiFinal, final }[stage];
}

export function winningsModifier({ winnings }: LeagueTables, gate: number, rating: number): number {
  return bandOf(winnings.gates, gate).modifiers[winnings.ratings.findLastIndex((from) => from <= rating)];
}

export function sppFor({ awards }: LeagueTables, deeds: Readonly<Record<Deed, number>>): number {
  return (
    deeds.completions * awards.completions +
    deeds.casualties * awards.casualties +
    deeds.interceptions * awards.interceptions +
    deeds.touchdowns * awards.touchdowns +
    deeds.mvps * awards.mvps
  );
}

export function increaseOf(stat: Stat): Increase {
  return `+1 ${stat.toUpperCase() as Uppercase<Stat>}`;
}
