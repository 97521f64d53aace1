import { lowestBit } from '../bits.ts';
import type { ValueOf } from '../enum.ts';
import { isUnderRuler } from '../rules/ranges.ts';
import { ALL_DIRECTIONS, GRID_SQUARES, neighbour, type Square } from '../square.ts';
import type { Players, Side } from '../state/terms.ts';

/** What a rule may ask of a square. The first two have the numbers of the sides. */
export const Aspect = {
  /** Whether a player of that side stands there with a tackle zone. */
  HomeZone: 0,
  AwayZone: 1,
  Empty: 2,
  /** Who is there, and all about him. */
  Occupant: 3,
} as const;
export type Aspect = ValueOf<typeof Aspect>;

const ASPECTS = Object.keys(Aspect).length;

/** In place of a stage, while reading is not noted. */
export const UNWATCHED = -1;

/** The players and squares that the rules have looked at, in each stage of a plan and the stages after it. */
export class Footprint {
  /** Rises whenever the footprint of that stage grows. */
  readonly sizes: Int32Array;
  /** For each stage, those who count wherever they are. */
  readonly players: Int32Array;
  /** The last stage to read each aspect of each square, and likewise of all eight round it. */
  readonly #squares = new Int8Array(ASPECTS * GRID_SQUARES).fill(UNWATCHED);
  readonly #rings = new Int8Array(ASPECTS * GRID_SQUARES).fill(UNWATCHED);
  readonly #rulers = new Set<string>();

  constructor(stages: number) {
    this.sizes = new Int32Array(stages);
    this.players = new Int32Array(stages);
  }

  covers(stage: number, aspect: Aspect, square: Square): boolean {
    return this.#squares[aspect * GRID_SQUARES + square] >= stage;
  }

  addPlayers(stage: number, players: Players): void {
    for (; stage >= 0 && (players & ~this.players[stage]) !== 0; stage--) {
      this.players[stage] |= players;
      this.sizes[stage]++;
    }
  }

  addSquare(stage: number, aspect: Aspect, square: Square): void {
    const index = aspect * GRID_SQUARES + square;
    while (this.#squares[index] < stage) this.sizes[++this.#squares[index]]++;
  }

  addRing(stage: number, aspect: Aspect, centre: Square): void {
    const index = aspect * GRID_SQUARES + centre;
    if (this.#rings[index] >= stage) return;
    this.#rings[index] = stage;
    for (let rest = ALL_DIRECTIONS; rest !== 0; rest &= rest - 1) {
      this.addSquare(stage, aspect, neighbour(centre, lowestBit(rest)));
    }
  }

  /** The squares from which `side` could intercept a pass. */
  addRuler(stage: number, side: Side, from: Square, to: Square): void {
    const ruler = [stage, side, from, to].join();
    if (this.#rulers.has(ruler)) return;
    this.#rulers.add(ruler);
    for (let square = 0; square < GRID_SQUARES; square++) {
      if (isUnderRuler(from, to, square)) this.addSquare(stage, side, square);
    }
  }
}
