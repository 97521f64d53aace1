/** The kinds of player for whom the settings list skills. A position's name may stand in for its kind. */
export const PLAYER_KINDS = ['big guy', 'thrower', 'runner', 'bruiser', 'lineman'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export const WISHES = ['players', 'apothecary', 'positions', 'rerolls', 'bench', 'wizard', 'staff'] as const;
export type Wish = (typeof WISHES)[number];

export const STAR_POLICIES = ['never', 'hire', 'buy'] as const;
export const FREEBOOTER_POLICIES = ['never', 'play-offs', 'always'] as const;

export interface ManagerSettings {
  /** Skills and increases, the most wanted first. */
  readonly skills: Readonly<Record<PlayerKind, readonly string[]> & Record<string, readonly string[]>>;
  /** What gold goes on. He saves for the first of these that is not yet met. */
  readonly priorities: readonly Wish[];
  /** Positions to buy before any other, the most wanted first. After them, the dearest is the most wanted. */
  readonly positions: readonly string[];
  readonly bigGuys: boolean;
  /** With `hire`, he takes a star only as a freebooter. */
  readonly stars: (typeof STAR_POLICIES)[number];
  /** These four are the numbers to aim for. */
  readonly players: number;
  readonly rerolls: number;
  readonly assistantCoaches: number;
  readonly cheerleaders: number;
  /** Gold kept back for replacing the dead. */
  readonly reserve: number;
  /** When gold that is not being saved goes on freebooters. */
  readonly freebooters: (typeof FREEBOOTER_POLICIES)[number];
  /** A player is dismissed once his injuries outweigh his gains by this many, if he can be replaced. */
  readonly dismissAt: number;
  /** The most wanted first. */
  readonly decks: readonly string[];
}

const INCREASES = ['+1 ST', '+1 AG'];

// prettier-ignore
export const DEFAULT_SETTINGS: ManagerSettings = {
  skills: {
    'big guy': [...INCREASES, 'Block', 'Claw', 'Guard', 'Pro', 'Stand Firm', 'Break Tackle', 'Tackle', 'Dodge'],
    thrower:   [...INCREASES, 'Sure Hands', 'Block', 'Dodge', '+1 MA', 'Accurate', 'Leader', 'Sure Feet', 'Strong Arm', 'Safe Throw'],
    runner:    [...INCREASES, 'Block', 'Dodge', '+1 MA', 'Sure Hands', 'Side Step', 'Sure Feet', 'Catch', 'Tackle', 'Strip Ball', 'Sprint'],
    bruiser:   [...INCREASES, 'Block', 'Claw', 'Mighty Blow', 'Guard', 'Dodge', 'Razor Sharp Fangs', 'Tackle', 'Stand Firm', 'Strip Ball', 'Pro'],
    lineman:   [...INCREASES, 'Block', 'Guard', 'Dodge', 'Mighty Blow', 'Tackle', 'Sure Hands', 'Strip Ball', 'Pro', 'Dauntless', 'Kick'],
  },
  priorities: WISHES,
  positions: [],
  bigGuys: false,
  stars: 'hire',
  players: 14,
  rerolls: 4,
  assistantCoaches: 2,
  cheerleaders: 2,
  reserve: 50_000,
  freebooters: 'always',
  dismissAt: 2,
  decks: ['Magic Items', 'Dirty Tricks', 'Random Events'],
};
