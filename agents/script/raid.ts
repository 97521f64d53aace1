import { lowestBit } from '../../env/bits.ts';
import { widen } from '../../env/routes/flood.ts';
import { standUpCost } from '../../env/rules/targets.ts';
import { bitInRow, GRID_ROWS, rowOf, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { Status, type Player, type Players } from '../../env/state/terms.ts';

/** The movement that he will have next turn, before Going For It. */
export function movementOf(s: StateView, player: Player): number {
  return s.ma(player) - (s.isStanding(player) ? 0 : standUpCost(s, player));
}

/** Those of `players` who will be able to act in their next turn. */
export function awake(s: StateView, players: Players): Players {
  return players & (s.withStatus(Status.Standing) | s.withStatus(Status.Prone));
}

/** Where any of a group of players could get to, past a line of others, without a dodge. It is one flood for them all. */
export class Raid {
  readonly #zones = new Int32Array(GRID_ROWS);
  readonly #empty = new Int32Array(GRID_ROWS);
  readonly #reached = new Int32Array(GRID_ROWS);

  /** `guards` stand where they are, and `absent` are taken off the pitch. `extra` is added to each raider's movement. */
  flood(s: StateView, raiders: Players, guards: Players, absent: Players, extra: number): this {
    const { height } = s.pitch;
    const reached = this.#reached;
    this.#layOut(s, guards, absent);
    let longest = 0;
    for (let rest = raiders; rest !== 0; rest &= rest - 1) longest = Math.max(longest, movementOf(s, lowestBit(rest)));

    let waiting = raiders;
    for (let left = longest + extra; ; left--) {
      // The slower set off later, so that all run out of movement together.
      for (let rest = waiting; rest !== 0; rest &= rest - 1) {
        const raider = lowestBit(rest);
        if (movementOf(s, raider) + extra < left && left > 0) continue;
        reached[rowOf(s.square(raider))] |= bitInRow(s.square(raider));
        waiting ^= 1 << raider;
      }
      if (left <= 0) return this;
      this.#grow(height);
    }
  }

  /** Whether one of them can get next to this square. */
  threatens(square: Square): boolean {
    const reached = this.#reached;
    const row = rowOf(square);
    return (widen(reached[row - 1] | reached[row] | reached[row + 1]) & bitInRow(square)) !== 0;
  }

  #layOut(s: StateView, guards: Players, absent: Players): void {
    const zones = this.#zones;
    for (let row = 0; row < GRID_ROWS; row++) {
      zones[row] = this.#reached[row] = 0;
      this.#empty[row] = s.emptyRow(row);
    }
    for (let rest = absent; rest !== 0; rest &= rest - 1) {
      const square = s.square(lowestBit(rest));
      this.#empty[rowOf(square)] |= bitInRow(square);
    }
    for (let rest = guards; rest !== 0; rest &= rest - 1) {
      const square = s.square(lowestBit(rest));
      const covered = widen(bitInRow(square));
      for (let row = rowOf(square) - 1; row <= rowOf(square) + 1; row++) zones[row] |= covered;
    }
  }

  #grow(height: number): void {
    const reached = this.#reached;
    const zones = this.#zones;
    let above = 0;
    let level = reached[1] & ~zones[1];
    for (let row = 1; row <= height; row++) {
      const below = reached[row + 1] & ~zones[row + 1];
      reached[row] |= widen(above | level | below) & this.#empty[row];
      above = level;
      level = below;
    }
  }
}
