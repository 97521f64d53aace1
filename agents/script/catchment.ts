import { GRID_ROWS, GRID_WIDTH, rowOf, type Square } from '../../env/square.ts';
import type { Player, Players } from '../../env/state/terms.ts';

/** A rectangle of squares for each player. Whose hold a given square is then one look-up by row and one by column. */
export class Catchment {
  readonly #rows = new Int32Array(GRID_ROWS + 1);
  readonly #columns = new Int32Array(GRID_WIDTH + 1);

  clear(): void {
    for (let row = 0; row <= GRID_ROWS; row++) this.#rows[row] = 0;
    for (let column = 0; column <= GRID_WIDTH; column++) this.#columns[column] = 0;
  }

  /** The rectangle runs from `left` columns before the square to `right` after it, and `aside` rows each way. */
  add(player: Player, square: Square, left: number, right: number, aside: number): void {
    // Only its edges are marked here; `close` fills in between them.
    this.#rows[Math.max(0, rowOf(square) - aside)] ^= 1 << player;
    this.#rows[Math.min(GRID_ROWS, rowOf(square) + aside + 1)] ^= 1 << player;
    this.#columns[Math.max(0, (square % GRID_WIDTH) - left)] ^= 1 << player;
    this.#columns[Math.min(GRID_WIDTH, (square % GRID_WIDTH) + right + 1)] ^= 1 << player;
  }

  close(): void {
    for (let row = 1; row < GRID_ROWS; row++) this.#rows[row] ^= this.#rows[row - 1];
    for (let column = 1; column < GRID_WIDTH; column++) this.#columns[column] ^= this.#columns[column - 1];
  }

  at(square: Square): Players {
    return this.#rows[rowOf(square)] & this.#columns[square % GRID_WIDTH];
  }
}
