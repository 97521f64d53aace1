import { countBits, lowestBit } from '../../env/bits.ts';
import { chanceOfD6 } from '../../env/dice/dice.ts';
import { goForItTarget } from '../../env/rules/targets.ts';
import { bitInRow, GRID_ROWS, MOST_COLUMNS, rowOf, xOf, yOf, type Square } from '../../env/square.ts';
import { only, SLOTS, type Player } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';
import { heldValue, looseValue } from './prospects.ts';
import { awake, movementOf, Raid } from './raid.ts';
import { gripOf } from './worth.ts';

/** How far ahead, and to each side, an opponent is in the carrier's way. */
const LANE_LENGTH = 7;
const LANE_WIDTH = 3;
/** Within this many squares of a sideline, a carrier has less room. */
const WING = 3;
const CORNERS = 4;
const NOT_KNOWN = -1;

/** What it is worth to end the turn with the ball in a given player's hands, in each square that he might be in. */
export class Shelter {
  #o!: Outlook;
  #carrier: Player = 0;
  /** For each opponent who may act next turn: where he is, how far he can blitz, and the chance that he does. */
  #raiders = 0;
  readonly #toGo = new Int32Array(SLOTS);
  readonly #y = new Int32Array(SLOTS);
  readonly #reach = new Int32Array(SLOTS);
  readonly #threat = new Float64Array(SLOTS);
  #goForIt = 0;
  readonly #raid = new Raid();
  /** Where team-mates stand who will stay there, and where each of those who are free to move can get to. */
  readonly #posted = new Int32Array(GRID_ROWS);
  #escorts = 0;
  readonly #escortRows = new Int32Array(SLOTS * GRID_ROWS);
  /** For each number of squares to go, the ball's worth if it is kept, and if it is knocked loose. */
  readonly #kept = new Float64Array(MOST_COLUMNS);
  readonly #loose = new Float64Array(MOST_COLUMNS);
  /** The danger in the square that was last weighed, before any cage: the chance that someone can blitz it. */
  danger = 0;

  /** Call this once for a decision, and then `carriedBy`. */
  survey(o: Outlook): this {
    const { s, weights } = o;
    this.#o = o;
    this.#goForIt = chanceOfD6(goForItTarget(s)) ** 2;
    this.#raiders = 0;
    const raiders = o.foeTurnsLeft === 0 ? 0 : awake(s, s.onPitch(o.foe));
    for (let rest = raiders; rest !== 0; rest &= rest - 1) {
      const raider = lowestBit(rest);
      const square = s.square(raider);
      const index = this.#raiders++;
      this.#toGo[index] = o.toGo(square);
      this.#y[index] = yOf(square);
      this.#reach[index] = movementOf(s, raider);
      const marked = (s.markers(o.side, square) & ~only(s.carrier)) !== 0;
      this.#threat[index] = weights.raider * (marked ? weights.markedRaider : 1);
    }

    const leaving = o.weHold ? only(s.carrier) : 0;
    const free = o.unmarked(o.spare);
    if (o.settings.care > 0) this.#raid.flood(s, raiders, o.mates & ~free & ~leaving, leaving, 0);
    this.#placeEscorts(free, o.mates & ~free & ~leaving);
    return this;
  }

  carriedBy(carrier: Player): this {
    this.#carrier = carrier;
    this.#kept.fill(NOT_KNOWN);
    return this;
  }

  /** The most that a square can be worth, which depends on its column alone. */
  bestCase(square: Square): number {
    const o = this.#o;
    const toGo = o.toGo(square);
    if (this.#kept[toGo] === NOT_KNOWN) {
      this.#kept[toGo] = heldValue(o, toGo, o.s.ma(this.#carrier));
      this.#loose[toGo] = looseValue(o, square);
    }
    return this.#kept[toGo];
  }

  valueAt(square: Square): number {
    const o = this.#o;
    const { s, weights } = o;
    const toGo = o.toGo(square);
    const y = yOf(square);
    let safe = 1;
    let hindrance = weights.wing * Math.max(0, WING - o.toSideline(square));
    for (let index = 0; index < this.#raiders; index++) {
      const ahead = toGo - this.#toGo[index];
      const aside = Math.abs(y - this.#y[index]);
      const beyond = Math.max(Math.abs(ahead), aside) - this.#reach[index];
      if (beyond <= 2) safe *= 1 - this.#threat[index] * (beyond <= 0 ? 1 : this.#goForIt / beyond);
      if (ahead >= 0) hindrance += ahead <= LANE_LENGTH && aside <= LANE_WIDTH ? weights.traffic : weights.cover;
    }
    this.danger = 1 - safe;

    const kept = this.bestCase(square) * (1 - hindrance);
    if (safe === 1) return kept;
    const screened = o.settings.care > 0 && !this.#raid.threatens(square);
    const blitzed = this.danger * weights.exposed * (screened ? weights.screened : 1) * this.#cageFactor(square);
    const blocked = o.isMarked(square) ? weights.markedCarrier * s.zonesOn(o.foe, square) : 0;
    const edge = o.toSideline(square) === 0 ? 1.5 : 1;
    const lost = Math.min(0.9, (blitzed + blocked) * edge * (1 - gripOf(s, this.#carrier) / 20));
    return kept - lost * Math.max(0, kept - this.#loose[toGo]);
  }

  #placeEscorts(free: number, posted: number): void {
    const o = this.#o;
    const { s } = o;
    this.#posted.fill(0);
    for (let rest = posted; rest !== 0; rest &= rest - 1) {
      const square = s.square(lowestBit(rest));
      this.#posted[rowOf(square)] |= bitInRow(square);
    }
    this.#escorts = 0;
    for (let rest = o.settings.care > 0 ? free : 0; rest !== 0; rest &= rest - 1) {
      const { safe } = o.routesOf(lowestBit(rest));
      const first = this.#escorts++ * GRID_ROWS;
      for (let row = 1; row <= s.pitch.height; row++) this.#escortRows[first + row] = safe.row(row);
      this.#escortRows[first + s.pitch.height + 1] = 0;
    }
  }

  /** What is left of the danger once the corners round a square are filled, as far as they can be. */
  #cageFactor(square: Square): number {
    const { weights, zones } = this.#o;
    const row = rowOf(square);
    const x = xOf(square);
    const posted = cornersOf(this.#posted, row, x);
    let fillable = 0;
    let escorts = 0;
    for (let index = 0; index < this.#escorts; index++) {
      const corners = cornersOf(this.#escortRows, index * GRID_ROWS + row, x) & ~posted;
      fillable |= corners;
      if (corners !== 0) escorts++;
    }
    const filled = Math.min(CORNERS, countBits(posted) + Math.min(escorts, countBits(fillable)));
    const marked = Math.min(filled, countBits((posted | fillable) & cornersOf(zones, row, x)));
    let factor = 1;
    for (let corner = 0; corner < filled; corner++) {
      factor *= corner < marked ? 1 - (1 - weights.corner) * weights.markedCorner : weights.corner;
    }
    return factor;
  }
}

/** A bit for each diagonal neighbour of column `x` in `row` that is set in the rows. */
function cornersOf(rows: Int32Array, row: number, x: number): number {
  return ((rows[row - 1] >> x) & 0b101) | (((rows[row + 1] >> x) & 0b101) << 1);
}

export const shelter: Shelter = new Shelter();
