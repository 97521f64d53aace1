import { SQUARES_TO_LEAP } from '../rules/targets.ts';
import { Skill } from '../skills/skills.ts';
import { bitInRow, distance, GRID_ROWS, GRID_WIDTH, LEAPS, neighbour, NOWHERE, opposite, rowOf } from '../square.ts';
import type { Square } from '../square.ts';
import { forward, sideAgainst, sideOf } from '../state/terms.ts';
import { UNREACHED, widen } from './flood.ts';
import { MOST_SQUARES, type Mover } from './mover.ts';
import type { OddsSoFar } from './odds-so-far.ts';

/**
 * Hazard is a rough measure of risk that adds up along a route. A dodge counts one, and one more for each tackle zone
 * that it enters; a Leap counts two.
 */
export const MOST_HAZARD = 4;
const IMPASSABLE = MOST_HAZARD + 1;
const LEAP_HAZARD = 2;
/** Dodges into more tackle zones than this are left out. */
const MOST_ZONES = 2;
const LEVEL = (MOST_SQUARES + 1) * GRID_ROWS;

/** Finds good routes through tackle zones, several times faster than `RiskSearch` finds the best. */
export class RiskFlood {
  /** For each hazard and each number of squares, where he can be with no more of either. Grown only when asked for. */
  readonly #layers = new Int32Array((MOST_HAZARD + 1) * LEVEL);
  /** The empty squares that he can dodge into past no tackle zone, at most one, and at most two. */
  readonly #entries = new Int32Array((MOST_ZONES + 1) * GRID_ROWS);
  /** The squares that he leaves with no roll, and with a dodge. A route ends at the ball, so its square is neither. */
  readonly #open = new Int32Array(GRID_ROWS);
  readonly #marked = new Int32Array(GRID_ROWS);
  readonly #route = new Int16Array(MOST_SQUARES + 1);
  readonly #mover: Mover;
  #levels = 0;

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  restart(): void {
    this.#levels = 0;
  }

  /** The squares of a row that he can reach within this hazard and movement, his own included. */
  row(row: number, hazard: number, squares: number = this.#mover.squares): number {
    while (this.#levels <= hazard) this.#flood(this.#levels++);
    return this.#layers[hazard * LEVEL + squares * GRID_ROWS + row];
  }

  /** The least movement that takes him to a square within this hazard, or `UNREACHED`. */
  length(square: Square, hazard: number): number {
    if (!this.#holds(square, hazard, this.#mover.squares)) return UNREACHED;
    let used = distance(this.#mover.start, square);
    while (!this.#holds(square, hazard, used)) used++;
    return used;
  }

  /** Makes in `odds` the rolls of one route of this hazard and length, all but Going For It. */
  walk(square: Square, hazard: number, length: number, odds: OddsSoFar): void {
    const { s, player, ball } = this.#mover;
    const route = this.#route;
    let moves = 0;
    route[0] = square;
    for (let left = hazard, used = length; used > 0;) {
      const to = route[moves];
      const from = (route[++moves] = this.#cameFrom(to, left, used));
      left = distance(from, to) > 1 ? beforeLeap(left) : left - this.#hazardOf(from, to);
      used -= distance(from, to);
      while (used > 0 && this.#holds(from, left, used - 1)) used--;
    }

    odds.setOff(s, player);
    for (; moves > 0; moves--) {
      const from = route[moves];
      const marked = (this.#marked[rowOf(from)] & bitInRow(from)) !== 0;
      if (distance(from, route[moves - 1]) > 1) odds.leap(s, player, from);
      else if (marked || odds.shadowed > 0) odds.dodge(s, player, from, route[moves - 1], marked);
    }
    if (square === ball) odds.pickUp(s, player, square);
  }

  #holds(square: Square, hazard: number, used: number): boolean {
    return hazard >= 0 && (this.row(rowOf(square), hazard, used) & bitInRow(square)) !== 0;
  }

  #hazardOf(from: Square, to: Square): number {
    if ((this.#open[rowOf(from)] & bitInRow(from)) !== 0) return 0;
    if ((this.#marked[rowOf(from)] & bitInRow(from)) === 0) return IMPASSABLE;
    for (let zones = 0; zones <= MOST_ZONES; zones++) {
      if ((this.#entries[zones * GRID_ROWS + rowOf(to)] & bitInRow(to)) !== 0) return 1 + zones;
    }
    return IMPASSABLE;
  }

  #cameFrom(to: Square, hazard: number, used: number): Square {
    const { s, player, directions, ball } = this.#mover;
    for (let index = 0; index < directions.length; index++) {
      const from = neighbour(to, opposite(directions[index]));
      if (this.#holds(from, hazard - this.#hazardOf(from, to), used - 1)) return from;
    }
    for (const [dx, dy] of LEAPS) {
      const from = to + dy * GRID_WIDTH + dx * forward(sideOf(player));
      const leapt = from !== ball && s.isOnPitch(from) && this.#holds(from, beforeLeap(hazard), used - SQUARES_TO_LEAP);
      if (leapt) return from;
    }
    return NOWHERE;
  }

  #survey(): void {
    const { s, player, ball } = this.#mover;
    const opponents = sideAgainst(player);
    const stunty = s.has(player, Skill.Stunty);
    for (let row = 1; row <= s.pitch.height; row++) {
      // Counts the zones on each square of the row, up to three, a bit at a time.
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let near = row - 1; near <= row + 1; near++) {
        const standing = s.zoneRow(opponents, near);
        for (let shift = 0; shift <= 2 && standing !== 0; shift++) {
          const covered = (standing << shift) >> 1;
          thrice |= twice & covered;
          twice |= once & covered;
          once |= covered;
        }
      }
      const empty = s.emptyRow(row);
      const passable = row === rowOf(ball) ? ~bitInRow(ball) : -1;
      this.#open[row] = ~once & passable;
      this.#marked[row] = once & passable;
      this.#entries[row] = stunty ? empty : empty & ~once;
      this.#entries[GRID_ROWS + row] = stunty ? empty : empty & ~twice;
      this.#entries[2 * GRID_ROWS + row] = stunty ? empty : empty & ~thrice;
    }
  }

  #flood(hazard: number): void {
    const { s, start, squares, leaps } = this.#mover;
    const layers = this.#layers;
    const open = this.#open;
    const first = hazard * LEVEL;
    if (hazard === 0) this.#survey();
    layers.fill(0, first, first + (squares + 1) * GRID_ROWS);
    layers[first + rowOf(start)] = bitInRow(start);

    for (let used = 1; used <= squares; used++) {
      const last = first + (used - 1) * GRID_ROWS;
      const top = Math.max(1, rowOf(start) - used);
      const bottom = Math.min(s.pitch.height, rowOf(start) + used);
      let above = 0;
      let level = layers[last + top] & open[top];
      for (let row = top; row <= bottom; row++) {
        const below = layers[last + row + 1] & open[row + 1];
        layers[last + GRID_ROWS + row] = layers[last + row] | (widen(above | level | below) & s.emptyRow(row));
        above = level;
        level = below;
      }
      for (let zones = 0; zones <= MOST_ZONES && zones < hazard; zones++) this.#dodge(last, zones, top, bottom);
      if (leaps && used >= SQUARES_TO_LEAP && hazard >= LEAP_HAZARD) this.#leap(hazard, used, top, bottom);
    }
  }

  /** Adds the dodges into so many tackle zones to the layer after `last`. */
  #dodge(last: number, zones: number, top: number, bottom: number): void {
    const layers = this.#layers;
    const marked = this.#marked;
    const source = last - (1 + zones) * LEVEL;
    let above = 0;
    let level = layers[source + top] & marked[top];
    for (let row = top; row <= bottom; row++) {
      const below = layers[source + row + 1] & marked[row + 1];
      layers[last + GRID_ROWS + row] |= widen(above | level | below) & this.#entries[zones * GRID_ROWS + row];
      above = level;
      level = below;
    }
  }

  #leap(hazard: number, used: number, top: number, bottom: number): void {
    const layers = this.#layers;
    const source = beforeLeap(hazard) * LEVEL + (used - SQUARES_TO_LEAP) * GRID_ROWS;
    for (let row = top; row <= bottom; row++) {
      let landings = 0;
      for (let from = Math.max(top, row - 2); from <= Math.min(bottom, row + 2); from++) {
        const there = layers[source + from] & (this.#open[from] | this.#marked[from]);
        landings |= Math.abs(from - row) === 2 ? widen(widen(there)) : (there << 2) | (there >> 2);
      }
      layers[hazard * LEVEL + used * GRID_ROWS + row] |= landings & this.#mover.s.emptyRow(row);
    }
  }
}

/** He has only one Leap, so it must start from a level too low to hold another. */
function beforeLeap(hazard: number): number {
  return Math.min(LEAP_HAZARD - 1, hazard - LEAP_HAZARD);
}
