import { lowestBit } from '../../env/bits.ts';
import { toGo, toSideline } from '../../env/distances.ts';
import type { Fixture } from '../../env/fixture.ts';
import { writeZoneRows } from '../../env/routes/flood.ts';
import { chanceOfPro, DIRECTIONS_IN_ORDER } from '../../env/routes/mover.ts';
import { MOST_HAZARD } from '../../env/routes/risk-flood.ts';
import { Routes } from '../../env/routes/routes.ts';
import { readyPlayers } from '../../env/rules/may-act.ts';
import { hasTeamReroll, teamRerollsLeft } from '../../env/rules/rerolls.ts';
import { bitInRow, GRID_ROWS, NOWHERE, rowOf, squareAt, type Direction, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { only, otherSide, playersOf, Side, SLOTS, slotOf } from '../../env/state/terms.ts';
import { TURNS_IN_A_HALF, type Player, type Players } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { fromSlots, Note, toSlots, turnStamp } from './notes.ts';
import type { Shortlist } from './plan.ts';
import type { Settings } from './settings.ts';
import type { Weights } from './weights.ts';
import { tollOf } from './worth.ts';

/**
 * The position as one side sees it, for one decision. Planners measure from here and visit squares and directions in
 * its order, so that a mirrored position gets the mirrored answer.
 */
export class Outlook {
  readonly settings: Settings;
  readonly weights: Weights;
  /** What the chance of a failure is multiplied by. */
  readonly caution: number;
  s!: StateView;
  notes!: Int16Array;
  side: Side = Side.Home;
  foe: Side = Side.Away;
  directions: readonly Direction[] = [];
  /** The turns that each side has after this one. */
  turnsLeft = 0;
  foeTurnsLeft = 0;
  /** The points for an injury roll on a lineman, which are more while much of the match remains. */
  injury = 0;
  /** Our players who have a tackle zone, and theirs. */
  mates: Players = 0;
  foes: Players = 0;
  /** Ours who may yet act. */
  ready: Players = 0;
  weHold = false;
  theyHold = false;
  /** Where the play is: the ball, or the middle of the pitch without one. */
  focus: Square = NOWHERE;
  /** For each player, what an injury roll on him is worth beside one on a lineman. */
  readonly tolls = new Float64Array(2 * SLOTS);
  #fixture: Fixture | undefined = undefined;
  #zonesKnown = false;
  #planned: Players = 0;
  readonly #zones = new Int32Array(GRID_ROWS);
  readonly #routes = Array.from({ length: SLOTS }, () => new Routes());

  constructor(settings: Settings, weights: Weights) {
    this.settings = settings;
    this.weights = weights;
    this.caution = 2 ** (1 - 2 * settings.risk);
  }

  look(view: View, notes = view.notes): this {
    const { state: s, side } = view;
    this.s = s;
    this.notes = notes;
    this.side = side;
    this.foe = otherSide(side);
    this.directions = DIRECTIONS_IN_ORDER[side];
    this.turnsLeft = TURNS_IN_A_HALF - s.turn(side);
    this.foeTurnsLeft = TURNS_IN_A_HALF - s.turn(this.foe);
    const toPlay = (this.turnsLeft + (s.half === 1 ? TURNS_IN_A_HALF : 0)) / TURNS_IN_A_HALF;
    this.injury = this.weights.injury + this.weights.earlyInjury * toPlay;
    this.mates = s.zoned & playersOf(side);
    this.foes = s.zoned & playersOf(this.foe);
    this.ready = s.active === side ? readyPlayers(s) : 0;
    this.weHold = (only(s.carrier) & playersOf(side)) !== 0;
    this.theyHold = (only(s.carrier) & playersOf(this.foe)) !== 0;
    this.focus = s.ball === NOWHERE ? squareAt(s.columnAtDepth(side, 0), s.pitch.height >> 1) : s.ball;
    if (s.fixture !== this.#fixture) this.#meet(s);
    this.#zonesKnown = false;
    this.#planned = 0;
    if (notes[Note.Turn] !== turnStamp(s, side)) {
      notes.fill(0, 0, Note.Mood + 1);
      notes[Note.Turn] = turnStamp(s, side);
    }
    return this;
  }

  #meet(s: StateView): void {
    this.#fixture = s.fixture;
    for (let player = 0; player < this.tolls.length; player++) this.tolls[player] = tollOf(s, player);
  }

  /** Those who may yet act, and are neither carrying the ball nor kept for a later plan. */
  get spare(): Players {
    return this.ready & ~only(this.s.carrier) & ~this.noted(Note.Reserved);
  }

  noted(note: number): Players {
    return fromSlots(this.notes[note], this.side);
  }

  addToNote(note: number, player: Player): void {
    this.notes[note] |= toSlots(only(player));
  }

  /** Squares to the end zone that we attack. */
  toGo(square: Square): number {
    return toGo(this.s, this.side, square);
  }

  /** Squares to the end zone that they attack. */
  foeToGo(square: Square): number {
    return this.s.pitch.width - 1 - this.toGo(square);
  }

  toSideline(square: Square): number {
    return toSideline(this.s, square);
  }

  /** For each row, the squares that their tackle zones cover. */
  get zones(): Int32Array {
    if (!this.#zonesKnown) writeZoneRows(this.s, this.foe, this.#zones);
    this.#zonesKnown = true;
    return this.#zones;
  }

  isMarked(square: Square): boolean {
    return (this.zones[rowOf(square)] & bitInRow(square)) !== 0;
  }

  /** Those of `players` who can set off without a dodge. */
  unmarked(players: Players): Players {
    let found = 0;
    for (let rest = players; rest !== 0; rest &= rest - 1) {
      if (!this.isMarked(this.s.square(lowestBit(rest)))) found |= rest & -rest;
    }
    return found;
  }

  /** The bit of a row's mask that lies furthest forward. */
  foremost(row: number): number {
    return this.side === Side.Home ? 31 - Math.clz32(row) : lowestBit(row);
  }

  /** For one of our players. They are planned once for each decision. */
  routesOf(player: Player): Routes {
    const routes = this.#routes[slotOf(player)];
    if ((this.#planned & (1 << player)) === 0) routes.plan(this.s, player);
    this.#planned |= 1 << player;
    return routes;
  }

  /** The share of a re-roll's help that a plan of his may count on: the team's, or else Pro's. */
  rerollTrust(player: Player): number {
    if (!hasTeamReroll(this.s, player)) return chanceOfPro(this.s, player);
    return teamRerollsLeft(this.s, this.side) > this.turnsLeft ? 1 : this.weights.rerollTrust;
  }

  /** The points for which a team re-roll is given up: more, the more turns it has to cover. */
  get rerollPrice(): number {
    const left = Math.max(1, teamRerollsLeft(this.s, this.side));
    return (this.settings.thrift * this.weights.reroll * this.turnsLeft) / left;
  }

  /** The chance that he gets to a square, with what help he can expect. */
  chanceToReach(player: Player, square: Square, spare = 0, mostHazard = this.mostHazard): number {
    return this.routesOf(player).estimate(square, spare, this.rerollTrust(player), mostHazard);
  }

  /** Routes that are more hazardous than this are not worth looking for. */
  get mostHazard(): number {
    return this.settings.care === 0 ? 1 : this.turnsLeft === 0 ? MOST_HAZARD : MOST_HAZARD - 1;
  }

  /** A careless coach looks at no more risky plans once he has any plan. */
  isContent(list: Shortlist): boolean {
    return this.settings.care === 0 && list.length > 0;
  }

  /** What a gamble is worth to a coach with this appetite for risk. */
  expect(chance: number, success: number, failure: number): number {
    const doubt = 1 - chance;
    return success - ((doubt * this.caution) / (chance + doubt * this.caution)) * (success - failure);
  }
}
