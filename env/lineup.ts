import type { Skill } from './skills/skills.ts';

export interface LineupPlayer {
  readonly number: number;
  readonly name: string;
  readonly position: string;
  readonly ma: number;
  readonly st: number;
  readonly ag: number;
  readonly av: number;
  readonly skills: readonly Skill[];
}

/** The most formations that a side can have for attack, and likewise for defence. */
export const MOST_FORMATIONS = 16;

/** A formation fitted to one line-up, ready to be set up without allocating. */
export interface Deployment {
  readonly name: string;
  /** Whether the team brought it, rather than it being built in. */
  readonly own: boolean;
  /** Legal on the pitch for any number of players, when filled from the first. Depth 0 is the line of scrimmage. */
  readonly places: readonly { readonly depth: number; readonly y: number }[];
  /**
   * Chooses who stands where. `available` has a bit for each slot that may play. Writes the slot for each place into
   * `slots`, and returns how many places, from the first, are filled.
   */
  assign(available: number, slots: Uint8Array): number;
}

/** What the engine needs of a team: those who turn up for one match, on one pitch, under one ruleset. */
export interface Lineup {
  readonly name: string;
  /** At most 16. A player's index here is his slot. */
  readonly players: readonly LineupPlayer[];
  readonly rerolls: number;
  readonly fanFactor: number;
  readonly cheerleaders: number;
  readonly assistantCoaches: number;
  readonly attack: readonly Deployment[];
  readonly defence: readonly Deployment[];
}
