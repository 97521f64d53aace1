/** The words of a league match. */
import type { ValueOf } from '../enum.ts';
import type { Weather } from '../state/terms.ts';

export interface LeagueSettings {
  /** Without it, the match rolls for the weather. */
  readonly weather?: Weather;
  /** Handicap cards, for a match that deals its own hands. */
  readonly bonusCards?: readonly [home: number, away: number];
}

export const Staff = { AssistantCoach: 0, Cheerleader: 1, Apothecary: 2, Wizard: 3 } as const;
export type Staff = ValueOf<typeof Staff>;

/** Where a team keeps each. */
export const STAFF_KEYS = ['assistantCoaches', 'cheerleaders', 'apothecary', 'wizard'] as const;

/** What a side's staff can do once in a match. */
export const Service = { Apothecary: 0, Wizard: 1, Necromancer: 2 } as const;
export type Service = ValueOf<typeof Service>;

export const Spell = { Fireball: 0, Lightning: 1 } as const;
export type Spell = ValueOf<typeof Spell>;

/** The two uses of Extra Training, and the two of A Large Donation. */
export const CardUse = { ExtraReroll: 0, BuyReroll: 1, OwnTeam: 2, OtherTeam: 3 } as const;
export type CardUse = ValueOf<typeof CardUse>;

/** What an injury comes to. The last three are the casualty table. */
export const Harm = { None: 0, Stunned: 1, KnockedOut: 2, BadlyHurt: 3, SeriousInjury: 4, Dead: 5 } as const;
export type Harm = ValueOf<typeof Harm>;

/** What a league match needs of a team, besides its line-up. Sets of players have a bit for each slot. */
export interface Club {
  /** How many it has of each `Staff`. */
  readonly staff: readonly number[];
  readonly treasury: number;
  readonly rerollCost: number;
  readonly bonusCards: number;
  /** The slot, last in the line-up, that waits for the necromancer's Zombie. Null if he cannot raise one. */
  readonly zombieSlot: number | null;
  /** Those whom a necromancer could raise. */
  readonly raisable: number;
  /** Those whose AV is below its caps. */
  readonly mayGainArmour: number;
}

/** All that stays the same through a league match, and that both coaches may know. */
export interface LeagueTerms {
  readonly weather: Weather | null;
  readonly clubs: readonly [home: Club, away: Club];
}
