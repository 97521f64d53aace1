import { Act, type Action } from '../actions/action.ts';
import { hasBit } from '../bits.ts';
import { mustDodge, SQUARES_TO_LEAP } from '../rules/targets.ts';
import { distance, DX, DY, GRID_SQUARES, GRID_WIDTH, LEAPS, MIRRORED_LEAPS, neighbour, NOWHERE } from '../square.ts';
import { squareAt, xOf, yOf, type Directions, type Square } from '../square.ts';
import { Side, sideOf } from '../state/terms.ts';
import type { Mover } from './mover.ts';
import { OddsSoFar } from './odds-so-far.ts';

/** For a change of -1, 0 and 1 in x or in y, the directions that make it. */
const [STEPS_BY_DX, STEPS_BY_DY] = [DX, DY].map((changes) =>
  Uint8Array.from([-1, 0, 1], (change) =>
    [...changes].reduce((set, each, way) => set | (Number(each === change) << way), 0),
  ),
);

/** The best way found to a square in a given number of squares of movement. */
export class Arrival {
  square: Square = NOWHERE;
  used = 0;
  leapt = false;
  /** The last step or Leap, and where it was made from. */
  move: Action = 0;
  from: Arrival | undefined = undefined;
  /** The next way to the same square: a shorter and riskier one, or one that differs in having leapt. */
  other: Arrival | undefined = undefined;
  readonly odds = new OddsSoFar();
}

/**
 * Finds the best odds to each square, one square of movement at a time. A longer way is kept only if it is safer, since
 * Going For It depends on the length alone and is counted afterwards.
 */
export class RiskSearch {
  /** Reused from search to search. The first `#count` are in use, in order of length. */
  readonly #arrivals: Arrival[] = [];
  #count = 0;
  readonly #latest = Array.from<Arrival | undefined>({ length: GRID_SQUARES });
  /** The best chance so far at each square, on foot and then after a Leap. */
  readonly #best = new Float64Array(2 * GRID_SQUARES).fill(-1);
  readonly #trial = new OddsSoFar();
  readonly #mover: Mover;
  #goal: Square = NOWHERE;
  #slack = 0;

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  /** The longest and safest way to a square; the rest follow by `other`. */
  arrivalAt(square: Square): Arrival | undefined {
    return this.#latest[square];
  }

  /** Searches everywhere, or only what can lead to within `slack` squares of a goal, which is much quicker. */
  run(goal: Square = NOWHERE, slack = 0): void {
    const { s, player, start, squares, leaps } = this.#mover;
    this.#forget();
    this.#goal = goal;
    this.#slack = slack;
    this.#trial.setOff(s, player);
    this.#keep(undefined, 0, start, 0, false);

    let beforeLast = 0;
    let last = 0;
    for (let used = 1; used <= squares; used++) {
      const end = this.#count;
      for (let index = last; index < end; index++) this.#step(this.#arrivals[index]);
      if (leaps) for (let index = beforeLast; index < last; index++) this.#leap(this.#arrivals[index]);
      beforeLast = last;
      last = end;
    }
  }

  #forget(): void {
    for (let index = 0; index < this.#count; index++) {
      const { square } = this.#arrivals[index];
      this.#latest[square] = undefined;
      this.#best[square] = this.#best[GRID_SQUARES + square] = -1;
    }
    this.#count = 0;
  }

  /** Whether a way to `to` could be worth keeping, given that its chance is at most `chance`. */
  #isPromising(to: Square, leapt: boolean, chance: number): boolean {
    return chance > this.#best[to] && (!leapt || chance > this.#best[GRID_SQUARES + to]);
  }

  /** How far from the goal he may be, having used these squares. */
  #leeway(used: number): number {
    return this.#goal === NOWHERE ? GRID_WIDTH : this.#mover.squares - used + this.#slack;
  }

  /** The directions in which a step from the square ends within `leeway` of the goal. */
  #stepsWithin(square: Square, leeway: number): Directions {
    const dx = xOf(this.#goal) - xOf(square);
    const dy = yOf(this.#goal) - yOf(square);
    let columns = 0;
    let rows = 0;
    for (let change = -1; change <= 1; change++) {
      if (Math.abs(dx - change) <= leeway) columns |= STEPS_BY_DX[change + 1];
      if (Math.abs(dy - change) <= leeway) rows |= STEPS_BY_DY[change + 1];
    }
    return columns & rows;
  }

  #step(from: Arrival): void {
    const { s, player, directions } = this.#mover;
    const { square, odds, leapt } = from;
    const used = from.used + 1;
    const open = s.emptyAround(square) & this.#stepsWithin(square, this.#leeway(used));
    const marked = mustDodge(s, player, square);
    const { chance } = odds;
    for (let index = 0; index < directions.length; index++) {
      const direction = directions[index];
      const to = neighbour(square, direction);
      if (!hasBit(open, direction) || !this.#isPromising(to, leapt, chance)) continue;
      this.#trial.copyFrom(odds);
      if (marked || odds.shadowed > 0) this.#trial.dodge(s, player, square, to, marked);
      this.#arrive(from, Act.Step + direction, to, used, leapt);
    }
  }

  #leap(from: Arrival): void {
    if (from.leapt) return;
    const { s, player } = this.#mover;
    for (let index = 0; index < LEAPS.length; index++) {
      const leap = sideOf(player) === Side.Home ? index : MIRRORED_LEAPS[index];
      const x = xOf(from.square) + LEAPS[leap][0];
      const y = yOf(from.square) + LEAPS[leap][1];
      const to = squareAt(x, y);
      const used = from.used + SQUARES_TO_LEAP;
      if (!s.contains(x, y) || !s.isEmpty(to) || distance(to, this.#goal) > this.#leeway(used)) continue;
      if (!this.#isPromising(to, true, from.odds.chance)) continue;
      this.#trial.copyFrom(from.odds);
      this.#trial.leap(s, player, from.square);
      this.#arrive(from, Act.Leap + leap, to, used, true);
    }
  }

  #arrive(from: Arrival, move: Action, to: Square, used: number, leapt: boolean): void {
    const { s, player, ball } = this.#mover;
    if (to === ball) this.#trial.pickUp(s, player, to);
    if (this.#isPromising(to, leapt, this.#trial.chance)) this.#keep(from, move, to, used, leapt);
  }

  #keep(from: Arrival | undefined, move: Action, square: Square, used: number, leapt: boolean): void {
    let arrival = this.#latest[square];
    if (arrival?.used !== used || arrival.leapt !== leapt) {
      arrival = this.#arrivals[this.#count++] ??= new Arrival();
      arrival.square = square;
      arrival.used = used;
      arrival.leapt = leapt;
      arrival.other = this.#latest[square];
      this.#latest[square] = arrival;
    }
    arrival.from = from;
    arrival.move = move;
    arrival.odds.copyFrom(this.#trial);
    this.#best[(leapt ? GRID_SQUARES : 0) + square] = this.#trial.chance;
  }
}
