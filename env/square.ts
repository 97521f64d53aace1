/**
 * A square is an index into a grid 32 wide, with a border all round the pitch. So a row fits one integer, and every
 * square of the pitch has eight neighbours.
 */
export type Square = number;

/** A corner of the border, which is never on the pitch. */
export const NOWHERE: Square = 0;

/** The size of the largest pitch. */
export const MOST_COLUMNS = 26;
export const MOST_ROWS = 15;

export const GRID_WIDTH = 32;
export const GRID_ROWS = MOST_ROWS + 2;
export const GRID_SQUARES = GRID_WIDTH * GRID_ROWS;

export function squareAt(x: number, y: number): Square {
  return (y + 1) * GRID_WIDTH + x + 1;
}

export function xOf(square: Square): number {
  return (square & 31) - 1;
}

export function yOf(square: Square): number {
  return (square >> 5) - 1;
}

/** The square's row in the grid, which is one more than its y. */
export function rowOf(square: Square): number {
  return square >> 5;
}

/** The square's bit in the mask of its row. */
export function bitInRow(square: Square): number {
  return 1 << (square & 31);
}

/** In steps of a player, so a diagonal counts as one. */
export function distance(from: Square, to: Square): number {
  return Math.max(Math.abs(xOf(from) - xOf(to)), Math.abs(yOf(from) - yOf(to)));
}

export function squareInWords(square: Square): string {
  return `[${xOf(square)}, ${yOf(square)}]`;
}

/**
 * A face of the scatter die, less one:
 *
 *     0 1 2
 *     3 . 4
 *     5 6 7
 */
export type Direction = number;
/** A bit for each direction. */
export type Directions = number;

export const ALL_DIRECTIONS: Directions = 0xff;
export const DX: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];
export const DY: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];

const OFFSETS = Int8Array.from(DX, (dx, direction) => DY[direction] * GRID_WIDTH + dx);
const CLOCKWISE: readonly Direction[] = [1, 2, 4, 0, 7, 3, 5, 6];
const ANTICLOCKWISE: readonly Direction[] = [3, 0, 1, 5, 2, 6, 7, 4];

export function neighbour(square: Square, direction: Direction): Square {
  return square + OFFSETS[direction];
}

/** The direction with the signs of these offsets, which must not both be 0. */
export function directionOf(dx: number, dy: number): Direction {
  const place = 3 * Math.sign(dy) + Math.sign(dx) + 4;
  return place > 4 ? place - 1 : place;
}

export function directionTo(from: Square, to: Square): Direction {
  return directionOf(xOf(to) - xOf(from), yOf(to) - yOf(from));
}

export function opposite(direction: Direction): Direction {
  return 7 - direction;
}

/** Turned by 45 degrees to the right. */
export function clockwise(direction: Direction): Direction {
  return CLOCKWISE[direction];
}

export function anticlockwise(direction: Direction): Direction {
  return ANTICLOCKWISE[direction];
}

/** As seen from the other end of the pitch, with the sidelines kept in place. */
export function mirroredDirection(direction: Direction): Direction {
  return directionOf(-DX[direction], DY[direction]);
}

/** The 16 squares that are two away, as `[dx, dy]`, in reading order. */
export const LEAPS: readonly (readonly [dx: number, dy: number])[] = [-2, -1, 0, 1, 2].flatMap((dy) =>
  (Math.abs(dy) === 2 ? [-2, -1, 0, 1, 2] : [-2, 2]).map((dx) => [dx, dy] as const),
);

/** The Leap that mirrors each, as seen from the other end of the pitch. */
export const MIRRORED_LEAPS: readonly number[] = LEAPS.map(([dx, dy]) =>
  LEAPS.findIndex((leap) => leap[0] === -dx && leap[1] === dy),
);
