import { GRID_ROWS, GRID_SQUARES, GRID_WIDTH, rowOf, type Square } from '../../env/square.ts';

/** What each square is worth for one player to stand in: a sum of points for its row, its column and itself. */
export class Field {
  /** By the row and the bit of the grid. */
  readonly rows = new Float32Array(GRID_ROWS);
  readonly columns = new Float32Array(GRID_WIDTH);
  readonly #spots = new Float32Array(GRID_SQUARES);

  clear(): this {
    this.#spots.fill(0);
    return this;
  }

  valueAt(square: Square): number {
    return this.rows[rowOf(square)] + this.columns[square % GRID_WIDTH] + this.#spots[square];
  }

  add(square: Square, points: number): void {
    this.#spots[square] += points;
  }

  /** Adds to the eight neighbours of a square of the pitch. */
  addAround(square: Square, points: number): void {
    const spots = this.#spots;
    for (let above = square - GRID_WIDTH - 1; above <= square - GRID_WIDTH + 1; above++) {
      spots[above] += points;
      spots[above + 2 * GRID_WIDTH] += points;
    }
    spots[square - 1] += points;
    spots[square + 1] += points;
  }
}
