import { lowestBit } from '../bits.ts';
import type { ValueOf } from '../enum.ts';

/** Home attacks the highest x. */
export const Side = { Home: 0, Away: 1 } as const;
export type Side = ValueOf<typeof Side>;

export const SIDES: readonly Side[] = [Side.Home, Side.Away];
export const SIDE_NAMES = ['home', 'away'] as const;

export function otherSide(side: Side): Side {
  return (side ^ 1) as Side;
}

/** The change in x of a step toward the end zone that the side attacks. */
export function forward(side: Side): number {
  return 1 - 2 * side;
}

/** 0 to 15 for the home side's slots, 16 to 31 for the away side's. */
export type Player = number;
/** A bit for each player. */
export type Players = number;

export const NOBODY: Player = -1;
export const SLOTS = 16;
export const PLAYERS = 2 * SLOTS;

export function playerOf(side: Side, slot: number): Player {
  return side * SLOTS + slot;
}

export function sideOf(player: Player): Side {
  return (player >> 4) as Side;
}

/** The side that plays against him. */
export function sideAgainst(player: Player): Side {
  return ((player >> 4) ^ 1) as Side;
}

export function slotOf(player: Player): number {
  return player & 15;
}

export function playersOf(side: Side): Players {
  return 0xffff << (side * SLOTS);
}

/** The first of `players` who is among the `preferred`, or else the first of them all. */
export function firstPreferring(players: Players, preferred: Players): Player {
  return lowestBit(players & preferred || players);
}

/** The set of just this player, which is empty for `NOBODY`. */
export function only(player: Player): Players {
  return player === NOBODY ? 0 : 1 << player;
}

export const Status = {
  /** The slot is empty. */
  Absent: 0,
  Reserve: 1,
  Standing: 2,
  Prone: 3,
  Stunned: 4,
  /** Thrown by a team-mate, and about to land on someone. */
  Airborne: 5,
  KnockedOut: 6,
  Casualty: 7,
  SentOff: 8,
} as const;
export type Status = ValueOf<typeof Status>;

/** Marks on a player, in the order of how long they last. */
export const Flag = {
  // Until the next turn begins.
  Acted: 0,
  /** Was stunned when his side's turn began, so he turns face up at its end. */
  Waking: 1,
  /** May move no further. */
  Held: 2,
  UsedDodge: 3,
  UsedSureFeet: 4,
  UsedPro: 5,
  UsedLeap: 6,
  UsedBreakTackle: 7,
  UsedGaze: 8,
  MindBlown: 9,
  /** Has an action in hand, besides his next. */
  SpareAction: 10,
  /** Loses that action unless he takes it at once, through Time Warp. */
  Warped: 11,
  /** Has no tackle zone, through Hypnotic Gaze or a Custard Pie. */
  Gazed: 12,

  // While one rule is being played out.
  Deploying: 13,
  InChain: 14,
  InCrowd: 15,
  PassBlocked: 16,
  DumpedOff: 17,
  /** Frenzy made him follow up, so he must block again. */
  Frenzied: 18,

  // Until the drive ends.
  /** Has no tackle zone, through Bone Head or Really Stupid. */
  Distracted: 19,
  /** Has +1 MA through Magic Pills; or +1 AG, +1 ST or two actions a turn through a Magic Potion. */
  Quickened: 20,
  Nimble: 21,
  Strengthened: 22,
  Tireless: 23,
  /** An injury roll was made for him. */
  Injured: 24,

  // Longer.
  /** Sits out this drive, through Sweltering Heat or Petty Spite. */
  Exhausted: 25,
  /** Misses the first half, through Take Root. */
  Rooted: 26,
  /** Rolls for Petty Spite before each drive. */
  Spited: 27,
  /** Has gained a point of AV, through the Magic Helmet. */
  Helmeted: 28,
} as const;
export type Flag = ValueOf<typeof Flag>;

/** Only a league match stops in the last two, for a card or a spell. */
export const Phase = { Toss: 0, SetUp: 1, KickOff: 2, Turn: 3, Over: 4, BetweenTurns: 5, Winnings: 6 } as const;
export type Phase = ValueOf<typeof Phase>;

export const TURNS_IN_A_HALF = 8;

/** The six actions that a player may take in a turn. */
export const PlayerAction = { Move: 0, Block: 1, Blitz: 2, Pass: 3, HandOff: 4, Foul: 5, None: 6 } as const;
export type PlayerAction = ValueOf<typeof PlayerAction>;

export const ACTION_LABELS: readonly string[] = ['Move', 'Block', 'Blitz', 'Pass', 'Hand-off', 'Foul'];

export const Ball = {
  /** Not yet kicked, or waiting for a touchback. */
  Out: 0,
  /** Above its square. */
  InAir: 1,
  Carried: 2,
  Resting: 3,
  /** About to bounce from its square, unless it is caught there. */
  Loose: 4,
  /** About to be thrown in from its square. */
  InCrowd: 5,
} as const;
export type Ball = ValueOf<typeof Ball>;

export const Weather = { Nice: 0, SwelteringHeat: 1, VerySunny: 2, PouringRain: 3, Blizzard: 4 } as const;
export type Weather = ValueOf<typeof Weather>;

/** By the 2D6 roll that brings each. */
export const KickOffEvent = {
  Riot: 2,
  GetTheRef: 3,
  PerfectDefence: 4,
  CheeringFans: 5,
  BadKick: 6,
  ChangingWeather: 7,
  QuickSnap: 8,
  BrilliantCoaching: 9,
  Blitz: 10,
  ThrowARock: 11,
  PitchInvasion: 12,
} as const;
export type KickOffEvent = ValueOf<typeof KickOffEvent>;

/** The results of a block die, worst for the blocker first. */
export const Face = { AttackerDown: 0, BothDown: 1, Pushed: 2, DefenderStumbles: 3, DefenderDown: 4 } as const;
export type Face = ValueOf<typeof Face>;
/** A bit for each face that the dice show. */
export type Faces = number;

/** What a coach is being asked. Observations use these numbers, so add new ones at the end. */
export const Decision = {
  None: 0,
  Toss: 1,
  SetUp: 2,
  PlacePlayer: 3,
  PlaceSquare: 4,
  KickTarget: 5,
  HalveKick: 6,
  QuickSnapPlayer: 7,
  QuickSnapStep: 8,
  Touchback: 9,
  Turn: 10,
  Action: 11,
  Reroll: 12,
  BlockDie: 13,
  Push: 14,
  FollowUp: 15,
  PassTarget: 16,
  HailMaryTarget: 17,
  TeammateTarget: 18,
  Interceptor: 19,
  PassBlocker: 20,
  PassBlockStep: 21,
  DumpOff: 22,
  DivingCatch: 23,
  BreakTackle: 24,
  DivingTackle: 25,
  Shadowing: 26,
  StandFirm: 27,
  SideStep: 28,
  MultipleBlock: 29,
  PilingOn: 30,
  FrenzyGoForIt: 31,
  // League matches only.
  /** A card, or the wizard's spell. */
  PlayCard: 32,
  CardTarget: 33,
  SpellTarget: 34,
  Apothecary: 35,
  RaiseDead: 36,
  PayStaff: 37,
} as const;
export type Decision = ValueOf<typeof Decision>;

export type LeagueDecision = (typeof Decision)[
  'PlayCard' | 'CardTarget' | 'SpellTarget' | 'Apothecary' | 'RaiseDead' | 'PayStaff'];

/** Whether it concerns cards or staff, which no other decision offers. */
export function isLeagueDecision(decision: Decision): decision is LeagueDecision {
  return decision >= Decision.PlayCard && decision <= Decision.PayStaff;
}
