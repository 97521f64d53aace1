import { ACTION_COUNT } from '../actions/action.ts';
import { mirrorAction } from '../actions/kinds.ts';
import { FULL_PITCH, type Pitch } from '../pitch.ts';
import { DX, DY, GRID_SQUARES, mirroredDirection, MOST_COLUMNS, NOWHERE, squareAt, xOf, yOf } from '../square.ts';
import type { Direction, Directions, Square } from '../square.ts';
import { NOBODY, Side, SLOTS, type Player } from '../state/terms.ts';

interface Tables {
  readonly actions: Uint16Array;
  readonly pitchAround: Uint8Array;
}

const tables = new Map<number, Tables>();

function tablesFor(side: Side, pitch: Pitch): Tables {
  const { width, height } = pitch;
  const mirrored = side === Side.Away;
  const contains = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;
  const squares = Uint16Array.from({ length: GRID_SQUARES }, (_, square) =>
    mirrored && contains(xOf(square), yOf(square)) ? squareAt(width - 1 - xOf(square), yOf(square)) : square,
  );
  return {
    actions: Uint16Array.from({ length: ACTION_COUNT }, (_, action) =>
      mirrored ? mirrorAction(action, pitch) : action,
    ),
    pitchAround: Uint8Array.from(squares, (seen) =>
      DX.reduce((around, dx, way) => around | (Number(contains(xOf(seen) + dx, yOf(seen) + DY[way])) << way), 0),
    ),
  };
}

/** Turns squares, players and actions into one side's terms, in which it attacks to the right and its players come first. */
export class Outlook {
  readonly side: Side;
  #tables!: Tables;
  /** The x that it sees as 0. */
  #origin = 0;

  constructor(side: Side) {
    this.side = side;
    this.fit(FULL_PITCH);
  }

  fit(pitch: Pitch): void {
    this.#origin = this.side === Side.Home ? 0 : pitch.width - 1;
    this.#tables = tables.getOrInsertComputed(2 * pitch.size + this.side, () => tablesFor(this.side, pitch));
  }

  /** Mirroring twice changes nothing, so this also turns the side's actions back into the match's. */
  get actions(): Uint16Array {
    return this.#tables.actions;
  }

  cell(square: Square): number {
    return yOf(square) * MOST_COLUMNS + this.#x(square);
  }

  /** x + 1, which is 0 for `NOWHERE`. */
  column(square: Square): number {
    return square === NOWHERE ? 0 : this.#x(square) + 1;
  }

  /** y + 1, which is 0 for `NOWHERE`. */
  line(square: Square): number {
    return yOf(square) + 1;
  }

  direction(direction: Direction): Direction {
    return this.side === Side.Away ? mirroredDirection(direction) : direction;
  }

  /** The directions, as the side sees them, in which the square has neighbours on the pitch. */
  pitchAround(square: Square): Directions {
    return this.#tables.pitchAround[square];
  }

  row(player: Player): number {
    return player ^ (this.side * SLOTS);
  }

  /** His row + 1, which is 0 for `NOBODY`. */
  number(player: Player): number {
    return player === NOBODY ? 0 : this.row(player) + 1;
  }

  #x(square: Square): number {
    return Math.abs(xOf(square) - this.#origin);
  }
}
