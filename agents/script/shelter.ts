import { countBits, hasBit, lowestBit } from '../../env/bits.ts';
import { chanceOfD6 } from '../../env/dice/dice.ts';
import { goForItTarget } from '../../env/rules/targets.ts';
import { bitInRow, GRID_ROWS, MOST_COLUMNS, rowOf, distance, xOf, type Square } from '../../env/square.ts';
import { only, Side, SLOTS, type Players, type Player } from '../../env/state/terms.ts';
import { Catchment } from './catchment.ts';
import type { Outlook } from './outlook.ts';
import { heldValue, looseValue } from './prospects.ts';
import { awake, movementOf, Raid } from './raid.ts';
import { gripOf } from './worth.ts';

/** How far ahead, and to each side, an opponent is in the carrier's way. */
const LANE_LENGTH = 7;
const LANE_WIDTH = 3;
/** Within this many squares of a sideline, a carrier has less room. */
const WING = 3;
/** So many squares back are a shuffle for safety, and more are a retreat. */
const SHUFFLE = 2;
const CORNERS = 4;
/** How often an opponent who is one or two squares short tries for the carrier anyway. */
const STRETCH = 0.75;
/** Once the chance that nobody gets through is below this, more opponents make no difference. */
const SWAMPED = 0.08;
/** The grip with which the ball would never be lost, the added danger by the crowd, and the worst chance of all. */
const SURE_GRIP = 20;
const ON_SIDELINE = 1.5;
const WORST = 0.9;

/** What it is worth to end the turn with the ball in a given player's hands, in each square that he might be in. */
export class Shelter {
  #o!: Outlook;
  #carrier: Player = 0;
  /** Where each opponent can blitz next turn, where he can by Going For It, and where he is in the carrier's way. */
  readonly #inReach = new Catchment();
  readonly #atAStretch = new Catchment();
  readonly #inLane = new Catchment();
  /** For each number of squares to go, how many opponents are at least that near the end zone. */
  readonly #ahead = new Int8Array(MOST_COLUMNS);
  #raiders: Players = 0;
  #marked: Players = 0;
  #goForIt = 0;
  #escortsPlaced = false;
  #grip = 0;
  readonly #raid = new Raid();
  /** Where team-mates stand who will stay there, and where each of those who are free to move can get to. */
  readonly #posted = new Int32Array(GRID_ROWS);
  #escorts = 0;
  readonly #escortRows = new Int32Array(SLOTS * GRID_ROWS);
  /** Of the corners that were last counted, how many can be filled, and how many of those are marked. */
  #filled = 0;
  #engaged = 0;
  /** For each number of squares to go, the ball's worth if it is kept, and if it is knocked loose. */
  #known = 0;
  readonly #kept = new Float64Array(MOST_COLUMNS);
  readonly #loose = new Float64Array(MOST_COLUMNS);
  /** The danger in the square that was last weighed, before any cage: the chance that someone can blitz it. */
  danger = 0;

  /** Call this once for a decision, and then `carriedBy`. */
  survey(o: Outlook): this {
    const { s } = o;
    this.#o = o;
    this.#goForIt = chanceOfD6(goForItTarget(s)) ** 2 * STRETCH;
    this.#raiders = o.foeTurnsLeft === 0 ? 0 : awake(s, s.onPitch(o.foe));
    this.#marked = 0;
    this.#escortsPlaced = false;
    this.#inReach.clear();
    this.#atAStretch.clear();
    this.#inLane.clear();
    this.#ahead.fill(0);
    const behind = o.side === Side.Home ? LANE_LENGTH : 0;
    for (let rest = this.#raiders; rest !== 0; rest &= rest - 1) {
      const raider = lowestBit(rest);
      const square = s.square(raider);
      const reach = movementOf(s, raider);
      this.#inReach.add(raider, square, reach, reach, reach);
      this.#atAStretch.add(raider, square, reach + 2, reach + 2, reach + 2);
      this.#inLane.add(raider, square, behind, LANE_LENGTH - behind, LANE_WIDTH);
      this.#ahead[o.toGo(square)]++;
      if (s.zonesOn(o.side, square) > (o.weHold && distance(square, s.ball) === 1 ? 1 : 0)) this.#marked |= 1 << raider;
    }
    this.#inReach.close();
    this.#atAStretch.close();
    this.#inLane.close();
    for (let toGo = 1; toGo < MOST_COLUMNS; toGo++) this.#ahead[toGo] += this.#ahead[toGo - 1];
    return this;
  }

  carriedBy(carrier: Player): this {
    this.#carrier = carrier;
    this.#grip = 1 - gripOf(this.#o.s, carrier) / SURE_GRIP;
    this.#known = 0;
    return this;
  }

  /** The most that a square can be worth, which depends on its column alone. */
  bestCase(square: Square): number {
    const o = this.#o;
    const toGo = o.toGo(square);
    if (!hasBit(this.#known, toGo)) {
      this.#known |= 1 << toGo;
      this.#kept[toGo] = heldValue(o, toGo, o.s.ma(this.#carrier)) * (1 - o.weights.cover * this.#ahead[toGo]);
      this.#loose[toGo] = looseValue(o, square);
    }
    return this.#kept[toGo];
  }

  /** A value that is no more than `needed` may be too high. */
  valueAt(square: Square, needed: number): number {
    const o = this.#o;
    const { s, weights } = o;
    const near = this.#inReach.at(square);
    let safe = 1;
    for (let rest = this.#atAStretch.at(square); rest !== 0 && safe > SWAMPED; rest &= rest - 1) {
      const raider = rest & -rest;
      const threat = (raider & this.#marked) === 0 ? weights.raider : weights.raider * weights.markedRaider;
      safe *= 1 - ((raider & near) === 0 ? threat * this.#goForIt : threat);
    }
    this.danger = 1 - safe;

    const room = o.toSideline(square);
    const hindrance = weights.wing * Math.max(0, WING - room) + weights.traffic * countBits(this.#inLane.at(square));
    const retreat = weights.retreat * Math.max(0, o.toGo(square) - o.toGo(s.square(this.#carrier)) - SHUFFLE);
    const kept = this.bestCase(square) * (1 - hindrance) - retreat - this.#loneliness(square);
    if (safe === 1 || kept <= needed) return kept;
    const stake = Math.max(0, kept - this.#loose[o.toGo(square)]);
    const blocked = o.isMarked(square) ? weights.markedCarrier * s.zonesOn(o.foe, square) : 0;
    const frailty = this.#grip * (room === 0 ? ON_SIDELINE : 1);
    if (kept - Math.min(WORST, blocked * frailty) * stake <= needed) return needed;
    const blitzed = this.danger * weights.exposed * this.#protection(square);
    return kept - Math.min(WORST, (blitzed + blocked) * frailty) * stake;
  }

  /** What a coach who is set on a cage gives up for the corners that cannot be filled, however safe the square. */
  #loneliness(square: Square): number {
    const { settings, weights, turnsLeft } = this.#o;
    if (settings.cage <= 1 || settings.care === 0 || turnsLeft === 0) return 0;
    this.#countCorners(square);
    return (settings.cage - 1) * weights.cageCorner * (CORNERS - this.#filled);
  }

  /** What is left of the danger behind the team's screen and cage. */
  #protection(square: Square): number {
    const o = this.#o;
    if (o.settings.care === 0) return 1 / (1 + o.s.zonesOn(o.side, square));
    const { corner, markedCorner, screened } = o.weights;
    this.#countCorners(square);
    let left = 1;
    for (let count = 0; count < this.#filled; count++)
      left *= count < this.#engaged ? 1 - (1 - corner) * markedCorner : corner;
    return (this.#raid.threatens(square) ? 1 : screened) * left;
  }

  #placeEscorts(): void {
    const o = this.#o;
    const { s } = o;
    const leaving = o.weHold ? only(s.carrier) : 0;
    const free = o.unmarked(o.spare);
    const posted = o.mates & ~free & ~leaving;
    this.#escortsPlaced = true;
    this.#raid.flood(s, this.#raiders, posted, leaving, 0);
    this.#posted.fill(0);
    for (let rest = posted; rest !== 0; rest &= rest - 1) {
      const square = s.square(lowestBit(rest));
      this.#posted[rowOf(square)] |= bitInRow(square);
    }
    this.#escorts = 0;
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const { safe } = o.routesOf(lowestBit(rest));
      const first = this.#escorts++ * GRID_ROWS;
      for (let row = 1; row <= s.pitch.height; row++) this.#escortRows[first + row] = safe.row(row);
      this.#escortRows[first + s.pitch.height + 1] = 0;
    }
  }

  #countCorners(square: Square): void {
    if (!this.#escortsPlaced) this.#placeEscorts();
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
    this.#filled = Math.min(CORNERS, countBits(posted) + Math.min(escorts, countBits(fillable)));
    this.#engaged = countBits((posted | fillable) & cornersOf(this.#o.zones, row, x));
  }
}

/** A bit for each diagonal neighbour of column `x` in `row` that is set in the rows. */
function cornersOf(rows: Int32Array, row: number, x: number): number {
  return ((rows[row - 1] >> x) & 0b101) | (((rows[row + 1] >> x) & 0b101) << 1);
}

export const shelter: Shelter = new Shelter();
