import type { ValueOf } from '../enum.ts';

/** What the engine counts for each side. A roll that is re-rolled counts once. */
export const Tally = {
  Touchdowns: 0,
  Blocks: 1,
  /** Turns lost to a mishap. A touchdown ends the turn too, but is not counted here. */
  Turnovers: 2,
  CasualtiesSuffered: 3,
  KnockOutsSuffered: 4,
  Passes: 5,
  Completions: 6,
  HandOffs: 7,
  Interceptions: 8,
  Dodges: 9,
  GoForIts: 10,
  PickUps: 11,
  Fouls: 12,
  SendingsOff: 13,
  RerollsUsed: 14,
} as const;
export type Tally = ValueOf<typeof Tally>;

/** Why a turn was lost. The first mishap of a turn is the one counted. */
export const Turnover = {
  /** Knocked down in a block, by a Diving Tackle or by a card, or the carrier went prone or into the crowd. */
  Block: 0,
  Dodge: 1,
  GoForIt: 2,
  Leap: 3,
  PickUp: 4,
  Fumble: 5,
  /** A pass or hand-off came to rest without the side holding it. */
  Incomplete: 6,
  Interception: 7,
  /** A thrown team-mate fell, or was dropped or eaten. */
  Landing: 8,
  SentOff: 9,
} as const;
export type Turnover = ValueOf<typeof Turnover>;

/** What the engine counts for each player. The first four earn Star Player Points. */
export const PlayerTally = {
  Completions: 0,
  Casualties: 1,
  Interceptions: 2,
  Touchdowns: 3,
  Blocks: 4,
  Fouls: 5,
} as const;
export type PlayerTally = ValueOf<typeof PlayerTally>;
