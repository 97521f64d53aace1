/**
 * Where everything lies in a match's one buffer. `Word`, `Short` and `Byte` index its 32-, 16- and 8-bit views. Only the
 * classes in this folder use these; the rules go through their accessors.
 *
 *     | position: players, board, counters, frames, path | records: tallies, coaches' notes |
 *
 * The position decides all that can happen next. The records decide nothing, so exact odds leave them out.
 */
import { GRID_ROWS, GRID_SQUARES } from '../square.ts';
import { PlayerTally, Tally, Turnover } from './tallies.ts';
import { Flag, PLAYERS, Status } from './terms.ts';

const MOST_SKILLS = 128;
/** Room for 64 kinds of card. */
export const CARD_WORDS = 2;
export const MOST_FRAMES = 24;
/** The step, who decides, and three arguments. The first two share a short. */
export const FRAME_SHORTS = 4;
/** Where each part lies in a frame. The head holds the step's id, and above it the side that decides. */
export const Part = { Head: 0, First: 1, Second: 2, Third: 3 } as const;
export const DECIDER_SHIFT = 8;
/** More than a player can move in an action, with the block at its end. */
export const LONGEST_PATH = 24;
export const NOTES_A_SIDE = 32;

export const FLAGS = Object.keys(Flag).length;
export const STATUSES = Object.keys(Status).length;
export const TALLIES = Object.keys(Tally).length;
export const TURNOVERS = Object.keys(Turnover).length;
export const PLAYER_TALLIES = Object.keys(PlayerTally).length;

let end = 0;

function reserve(count: number, bytesEach: number): number {
  const index = Math.ceil(end / bytesEach);
  end = (index + count) * bytesEach;
  return index;
}

const words = (count = 1): number => reserve(count, 4);
const shorts = (count = 1): number => reserve(count, 2);
const bytes = (count = 1): number => reserve(count, 1);

export const Word = {
  /** A mask for each row, of the empty squares of the pitch. */
  emptyRows: words(GRID_ROWS),
  /** For each side, a mask for each row, of the squares where its players with tackle zones stand. */
  zoneRows: words(2 * GRID_ROWS),
  /** A set of players for each skill, so that "does anyone near have Tackle?" is usually one test. */
  skills: words(MOST_SKILLS),
  /** A set of players for each status, and for each flag. */
  statuses: words(STATUSES),
  flags: words(FLAGS),
  /** The set of players who have a tackle zone. */
  zoned: words(),
  /** For each side, a bit for each card that it has played. */
  cardsPlayed: words(2 * CARD_WORDS),
} as const;

export const Short = {
  squares: shorts(PLAYERS),
  frames: shorts(MOST_FRAMES * FRAME_SHORTS),
  ball: shorts(),
  passTarget: shorts(),
  followUps: shorts(),
  goldSpent: shorts(2),
} as const;

/** These are signed, to hold `NOBODY`. */
export const Byte = {
  /** The player on each square. */
  board: bytes(GRID_SQUARES),
  status: bytes(PLAYERS),
  pushDirection: bytes(PLAYERS),
  ma: bytes(PLAYERS),
  st: bytes(PLAYERS),
  ag: bytes(PLAYERS),
  av: bytes(PLAYERS),
  fates: bytes(PLAYERS),

  score: bytes(2),
  turn: bytes(2),
  rerolls: bytes(2),
  leaderRerolls: bytes(2),
  refereeCowed: bytes(2),
  cardsLeft: bytes(2),
  services: bytes(2),
  staffLost: bytes(2),
  boughtReroll: bytes(2),
  donated: bytes(2),
  conceded: bytes(2),

  phase: bytes(),
  half: bytes(),
  drive: bytes(),
  lastDrive: bytes(),
  weather: bytes(),
  winner: bytes(),
  kicker: bytes(),
  firstKicker: bytes(),
  mayHalveKick: bytes(),

  active: bytes(),
  turnOver: bytes(),
  rerollsThisTurn: bytes(),
  statsChanged: bytes(),
  goForItPenalty: bytes(),
  /** How many more of each action may be declared this turn. */
  actionsLeft: bytes(6),

  actor: bytes(),
  action: bytes(),
  actionOver: bytes(),
  squaresUsed: bytes(),
  hasMoved: bytes(),
  hasBlocked: bytes(),
  target: bytes(),
  secondTarget: bytes(),

  ballState: bytes(),
  ballExit: bytes(),
  carrier: bytes(),

  depth: bytes(),
  pathLength: bytes(),
  path: bytes(LONGEST_PATH),
} as const;

export const POSITION_BYTES = 4 * Math.ceil(end / 4);

export const Records = {
  /** Words: how many random numbers each side's coach has drawn. */
  draws: words(2),
  /** Shorts. */
  notes: shorts(2 * NOTES_A_SIDE),
  tallies: shorts(2 * TALLIES),
  turnovers: shorts(2 * TURNOVERS),
  /** Unsigned bytes. */
  playerTallies: bytes(PLAYERS * PLAYER_TALLIES),
} as const;

export const STATE_BYTES = 4 * Math.ceil(end / 4);
