/** Floods over row masks, which find whole rows of squares in a few instructions. */
import { SQUARES_TO_LEAP } from '../rules/targets.ts';
import {
  bitInRow,
  distance,
  GRID_ROWS,
  MOST_ROWS,
  neighbour,
  opposite,
  rowOf,
  type Direction,
  type Square,
} from '../square.ts';
import type { StateView } from '../state/state.ts';
import { sideAgainst, type Side } from '../state/terms.ts';
import { MOST_SQUARES, type Mover } from './mover.ts';

export const UNREACHED = -1;

/** A row's squares, with those to their left and right. */
export function widen(row: number): number {
  return row | (row << 1) | (row >> 1);
}

/** Writes, for each row, the squares that the side's tackle zones cover or its players with zones stand in. */
export function writeZoneRows(s: StateView, side: Side, rows: Int32Array): void {
  let above = 0;
  let level = s.zoneRow(side, 1);
  for (let row = 1; row <= MOST_ROWS; row++) {
    const below = s.zoneRow(side, row + 1);
    rows[row] = widen(above | level | below);
    above = level;
    level = below;
  }
}

/** The squares that a player reaches with no roll on the way, though he may have to pick up the ball at the end. */
export class SafeFlood {
  /** For each number of steps, the squares within that many. Layers are grown only when asked for. */
  readonly #layers = new Int32Array((MOST_SQUARES + 1) * GRID_ROWS);
  /** The squares that he cannot walk on from without a roll. */
  readonly #risky = new Int32Array(GRID_ROWS);
  readonly #mover: Mover;
  #grown = 0;

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  /** Call this when the mover has changed. */
  restart(): void {
    const { s, player, start, ball } = this.#mover;
    writeZoneRows(s, sideAgainst(player), this.#risky);
    this.#risky[rowOf(ball)] |= bitInRow(ball);
    for (let row = 0; row < GRID_ROWS; row++) this.#layers[row] = 0;
    this.#layers[rowOf(start)] = bitInRow(start);
    this.#grown = 0;
  }

  /** The squares of a row within `steps`, his own included. */
  row(row: number, steps: number = this.#mover.free): number {
    while (this.#grown < steps) this.#grow();
    return this.#layers[steps * GRID_ROWS + row];
  }

  /** The fewest steps to a square, or `UNREACHED`. */
  steps(square: Square): number {
    const { free, start } = this.#mover;
    for (let steps = distance(start, square); steps <= free; steps++)
      if ((this.row(rowOf(square), steps) & bitInRow(square)) !== 0) return steps;
    return UNREACHED;
  }

  /** The direction of the last step to a square that is `steps` away. */
  lastStep(square: Square, steps: number): Direction {
    const { directions } = this.#mover;
    for (let index = 0; ; index++) {
      const from = neighbour(square, opposite(directions[index]));
      const row = rowOf(from);
      if ((this.row(row, steps - 1) & ~this.#risky[row] & bitInRow(from)) !== 0) return directions[index];
    }
  }

  #grow(): void {
    const layers = this.#layers;
    const risky = this.#risky;
    const { s, start } = this.#mover;
    const last = this.#grown++ * GRID_ROWS;
    const top = Math.max(1, rowOf(start) - this.#grown);
    const bottom = Math.min(s.pitch.height, rowOf(start) + this.#grown);
    for (let row = 1; row < top; row++) layers[last + GRID_ROWS + row] = 0;
    for (let row = bottom + 1; row < GRID_ROWS; row++) layers[last + GRID_ROWS + row] = 0;
    let above = 0;
    let level = layers[last + top] & ~risky[top];
    for (let row = top; row <= bottom; row++) {
      const below = layers[last + row + 1] & ~risky[row + 1];
      layers[last + GRID_ROWS + row] = layers[last + row] | (widen(above | level | below) & s.emptyRow(row));
      above = level;
      level = below;
    }
  }
}

/** The squares that a player can reach at all, whatever the risk. */
export class ReachFlood {
  /** For each number of squares used, where he can be on foot, and where with a Leap too. */
  readonly #walked = new Int32Array((MOST_SQUARES + 1) * GRID_ROWS);
  readonly #leapt = new Int32Array((MOST_SQUARES + 1) * GRID_ROWS);
  readonly #mover: Mover;
  #flooded = false;

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  restart(): void {
    this.#flooded = false;
  }

  /** The squares of a row that he can reach with `spare` squares of movement left over, his own included. */
  row(row: number, spare = 0): number {
    const { squares, leaps } = this.#mover;
    if (!this.#flooded) this.#flood();
    const at = Math.max(0, squares - spare) * GRID_ROWS + row;
    return this.#walked[at] | (leaps ? this.#leapt[at] : 0);
  }

  #flood(): void {
    const { s, start, squares, leaps } = this.#mover;
    const walked = this.#walked;
    const leapt = this.#leapt;
    this.#flooded = true;
    for (let row = 0; row < GRID_ROWS; row++) walked[row] = 0;
    walked[rowOf(start)] = bitInRow(start);

    for (let used = 1; used <= squares; used++) {
      for (let row = 1; row <= MOST_ROWS; row++) {
        const last = (used - 1) * GRID_ROWS + row;
        const empty = s.emptyRow(row);
        walked[last + GRID_ROWS] = walked[last] | (widen(walked[last - 1] | walked[last] | walked[last + 1]) & empty);
        if (!leaps) continue;
        const landings = used < SQUARES_TO_LEAP ? 0 : this.#withinTwo(used - SQUARES_TO_LEAP, row);
        leapt[last + GRID_ROWS] = (landings | widen(leapt[last - 1] | leapt[last] | leapt[last + 1])) & empty;
      }
    }
  }

  #withinTwo(used: number, row: number): number {
    let near = 0;
    for (let from = Math.max(1, row - 2); from <= Math.min(MOST_ROWS, row + 2); from++) {
      near |= this.#walked[used * GRID_ROWS + from];
    }
    return widen(widen(near));
  }
}
