import type { ValueOf } from '../enum.ts';
import { MOST_COLUMNS, MOST_ROWS, squareAt, xOf, yOf, type Square } from '../square.ts';
import { SLOTS, slotOf, type Player, type PlayerAction } from '../state/terms.ts';

/** One decision of a coach: the number of its kind, plus an argument. */
export type Action = number;

/** Raised whenever an action's number or meaning changes. */
export const ACTION_VERSION = 1;

/** `square` is the rules' own moves, one square at a time. `path` has those, and `GoTo` besides. */
export type ActionMode = 'square' | 'path';

/** The first number of each kind of action. `kinds.ts` says what each means, and what its argument is. */
export const Act = {
  EndTurn: 0,
  EndAction: 1,
  Accept: 2,
  Decline: 3,
  TeamReroll: 4,
  ProReroll: 5,
  SkillReroll: 6,
  Throw: 7,
  HailMary: 8,
  Kick: 9,
  Receive: 10,
  Concede: 11,
  PlaceFreely: 12,
  Spare: 13,
  Step: 16,
  Leap: 24,
  Block: 40,
  Foul: 48,
  HandOff: 56,
  ThrowTeammate: 64,
  Gaze: 72,
  Push: 80,
  Die: 88,
  DeclareMove: 93,
  DeclareBlock: 109,
  DeclareBlitz: 125,
  DeclarePass: 141,
  DeclareHandOff: 157,
  DeclareFoul: 173,
  Player: 189,
  Formation: 205,
  Card: 221,
  Spell: 266,
  CardUse: 268,
  Staff: 272,
  Opponent: 276,
  Square: 292,
  GoTo: 682,
} as const;
export type Act = ValueOf<typeof Act>;

/** Actions and observations number the squares of the largest pitch row by row, whichever pitch is in use. */
export const CELLS = MOST_COLUMNS * MOST_ROWS;
/** A multiple of 16, since masks in shared memory are copied five times faster when they are aligned. */
export const ACTION_COUNT = Act.GoTo + CELLS;

const KINDS = new Uint16Array(ACTION_COUNT);
for (const kind of Object.values(Act)) KINDS.fill(kind, kind);

const SQUARES = Uint16Array.from({ length: CELLS }, (_, cell) =>
  squareAt(cell % MOST_COLUMNS, Math.floor(cell / MOST_COLUMNS)),
);

export function kindOf(action: Action): Act {
  return KINDS[action] as Act;
}

export function argumentOf(action: Action): number {
  return action - KINDS[action];
}

export function cellOf(square: Square): number {
  return yOf(square) * MOST_COLUMNS + xOf(square);
}

/** The square that a `Square` or `GoTo` action names. */
export function squareOf(action: Action): Square {
  return SQUARES[argumentOf(action)];
}

export function chooseSquare(square: Square): Action {
  return Act.Square + cellOf(square);
}

export function goTo(square: Square): Action {
  return Act.GoTo + cellOf(square);
}

export function choosePlayer(player: Player): Action {
  return Act.Player + slotOf(player);
}

export function declare(action: PlayerAction, player: Player): Action {
  return Act.DeclareMove + action * SLOTS + slotOf(player);
}

export function isDeclaration(action: Action): boolean {
  return action >= Act.DeclareMove && action < Act.DeclareFoul + SLOTS;
}

/** Which of the six actions a declaration is for. */
export function declared(declaration: Action): PlayerAction {
  return ((declaration - Act.DeclareMove) >> 4) as PlayerAction;
}
