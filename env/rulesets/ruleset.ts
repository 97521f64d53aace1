import type { LeagueTables } from '../league/tables.ts';
import type { Skill } from '../skills/skills.ts';

export interface Ruleset {
  readonly name: string;
  /** The D6 roll that Going For It needs. */
  readonly goForIt: number;
  /** Team re-rolls that a coach may use in one turn; null for no limit. */
  readonly rerollsPerTurn: number | null;
  readonly kickOffTable: boolean;
  readonly weather: boolean;
  readonly handOffs: boolean;
  readonly fouls: boolean;
  /** Who kicks after a touchdown: the side that scored, or the side that last received. */
  readonly kickAfterTouchdown: 'scorer' | 'swap';
  /** The clock for people and users' coaches. The engine itself keeps no time. */
  readonly turnSeconds: number;
  /** Gold for a new team. */
  readonly budget: number;
  readonly bannedSkills: readonly Skill[];
  /** The tables that take the place of the league card's. */
  readonly league: Partial<LeagueTables>;
}

/** The core rules as written. */
export const STANDARD: Ruleset = {
  name: 'standard',
  goForIt: 4,
  rerollsPerTurn: null,
  kickOffTable: false,
  weather: false,
  handOffs: true,
  fouls: true,
  kickAfterTouchdown: 'scorer',
  turnSeconds: 240,
  budget: 1_000_000,
  bannedSkills: [],
  league: {},
};

/** The game as it is usually played. */
export const CLASSIC: Ruleset = {
  ...STANDARD,
  name: 'classic',
  goForIt: 2,
  rerollsPerTurn: 1,
  kickOffTable: true,
  weather: true,
};

export const RULESETS: readonly Ruleset[] = [STANDARD, CLASSIC];
