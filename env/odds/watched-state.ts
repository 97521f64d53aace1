import { lowestBit } from '../bits.ts';
import { isUnderRuler } from '../rules/ranges.ts';
import type { Skill } from '../skills/skills.ts';
import { ALL_DIRECTIONS, GRID_SQUARES, neighbour, type Directions, type Square } from '../square.ts';
import { State } from '../state/state.ts';
import { NOBODY, only, type Flag, type Player, type Players, type Side, type Status } from '../state/terms.ts';

/** What a rule may ask of a square: whether either side has a player with a tackle zone in it, or anyone at all. */
export type Aspect = Side | typeof OCCUPANCY;
export const OCCUPANCY = 2;
const ASPECTS = 3;

/** In place of a step's index, while reading is not noted. */
export const UNWATCHED = -1;

/** The players and squares that the rules have looked at, in each step of a plan and the steps after it. */
export class Footprint {
  /** Rises whenever the footprint of that step grows. */
  readonly sizes: Int32Array;
  readonly players: Int32Array;
  /** The last step to read each aspect of each square, and likewise of all eight round it. */
  readonly #squares = new Int8Array(ASPECTS * GRID_SQUARES).fill(UNWATCHED);
  readonly #rings = new Int8Array(ASPECTS * GRID_SQUARES).fill(UNWATCHED);
  readonly #rulers = new Set<string>();

  constructor(steps: number) {
    this.sizes = new Int32Array(steps);
    this.players = new Int32Array(steps);
  }

  covers(step: number, aspect: Aspect, square: Square): boolean {
    return this.#squares[aspect * GRID_SQUARES + square] >= step;
  }

  addPlayers(step: number, players: Players): void {
    for (; step >= 0 && (players & ~this.players[step]) !== 0; step--) {
      this.players[step] |= players;
      this.sizes[step]++;
    }
  }

  addSquare(step: number, aspect: Aspect, square: Square): void {
    const index = aspect * GRID_SQUARES + square;
    while (this.#squares[index] < step) this.sizes[++this.#squares[index]]++;
  }

  addRing(step: number, aspect: Aspect, centre: Square): void {
    const index = aspect * GRID_SQUARES + centre;
    if (this.#rings[index] >= step) return;
    this.#rings[index] = step;
    for (let rest = ALL_DIRECTIONS; rest !== 0; rest &= rest - 1) {
      this.addSquare(step, aspect, neighbour(centre, lowestBit(rest)));
    }
  }

  /** The squares from which `side` could intercept a pass. */
  addRuler(step: number, side: Side, from: Square, to: Square): void {
    const ruler = [step, side, from, to].join();
    if (this.#rulers.has(ruler)) return;
    this.#rulers.add(ruler);
    for (let square = 0; square < GRID_SQUARES; square++) {
      if (isUnderRuler(from, to, square)) this.addSquare(step, side, square);
    }
  }
}

/** A state that notes what the rules read of it. What they never read cannot change the odds. */
export class WatchedState extends State {
  footprint = new Footprint(0);
  /** The index of the step being played, or `UNWATCHED`. */
  watching = UNWATCHED;

  override square(player: Player): Square {
    return super.square(this.watch(player));
  }

  override status(player: Player): Status {
    return super.status(this.watch(player));
  }

  override isStanding(player: Player): boolean {
    return super.isStanding(this.watch(player));
  }

  override hasZone(player: Player): boolean {
    return super.hasZone(this.watch(player));
  }

  override is(player: Player, flag: Flag): boolean {
    return super.is(this.watch(player), flag);
  }

  /** A rule that asks for all who have a skill goes on to ask which of them are on the pitch or standing. */
  override withSkill(skill: Skill): Players {
    const holders = super.withSkill(skill);
    this.footprint.addPlayers(this.watching, holders);
    return holders;
  }

  /** Unlike `withSkill`, this depends on nobody who is further off. */
  override markersWith(skill: Skill, side: Side, square: Square): Players {
    return super.withSkill(skill) && super.withSkill(skill) & this.markers(side, square);
  }

  override playerAt(square: Square): Player {
    this.footprint.addSquare(this.watching, OCCUPANCY, square);
    return this.watch(super.playerAt(square));
  }

  override isEmpty(square: Square): boolean {
    this.footprint.addSquare(this.watching, OCCUPANCY, square);
    return super.isEmpty(square);
  }

  override emptyAround(square: Square): Directions {
    this.footprint.addRing(this.watching, OCCUPANCY, square);
    return super.emptyAround(square);
  }

  override zonesAround(side: Side, square: Square): Directions {
    this.footprint.addRing(this.watching, side, square);
    return super.zonesAround(side, square);
  }

  /** In another position `players` could be another set, so everyone adjacent counts. */
  override directionsOf(players: Players, square: Square): Directions {
    if (this.watching !== UNWATCHED) super.directionsOf(~0, square);
    return super.directionsOf(players, square);
  }

  watch(player: Player): Player {
    if (player !== NOBODY) this.footprint.addPlayers(this.watching, only(player));
    return player;
  }
}
