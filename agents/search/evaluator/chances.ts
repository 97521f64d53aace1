/** What a side could do with its next turn, if the position stayed as it is. */
import { lowestBit } from '../../../env/bits.ts';
import { toGo } from '../../../env/distances.ts';
import { Routes } from '../../../env/routes/routes.ts';
import { longestRange, measure } from '../../../env/rules/ranges.ts';
import { teamRerollsLeft } from '../../../env/rules/rerolls.ts';
import { attackStrength, blockerStrength, defenceStrength, diceFor } from '../../../env/rules/strength.ts';
import { bitInRow, distance, GRID_WIDTH, neighbour, NOWHERE, rowOf, type Square } from '../../../env/square.ts';
import type { StateView } from '../../../env/state/state.ts';
import { firstPreferring, forward, only, Side, sideAgainst, sideOf, type Player } from '../../../env/state/terms.ts';
import { BlockOdds } from '../../script/block-odds.ts';
import { chanceToCatch, chanceToThrow } from '../../script/odds.ts';
import { awake } from '../../script/raid.ts';
import { rangeOf, unmarked } from './measures.ts';

/** Routes that are more hazardous than this are not looked for, nor more fetchers of a loose ball than these. */
const MOST_HAZARD = 3;
const MOST_TRIED = 4;

const routes = new Routes();
const odds = new BlockOdds();

function rerollOf(s: StateView, player: Player): number {
  return Math.min(1, teamRerollsLeft(s, sideOf(player)));
}

/** The chance that he can run into the end zone. */
export function chanceToRunIn(s: StateView, player: Player): number {
  const side = sideOf(player);
  const start = s.square(player);
  if (toGo(s, side, start) > rangeOf(s, player)) return 0;
  const column = s.scoringColumn(side) + 1;
  const { risky, mover } = routes.plan(s, player);
  for (let hazard = 0; hazard <= MOST_HAZARD; hazard++) {
    for (let squares = toGo(s, side, start); squares <= mover.squares; squares++) {
      for (let row = 1; row <= s.pitch.height; row++) {
        if ((risky.row(row, hazard, squares) & (1 << column)) === 0) continue;
        return routes.estimate(row * GRID_WIDTH + column, 0, rerollOf(s, player), MOST_HAZARD);
      }
    }
  }
  return 0;
}

/** The most squares that he can gain without Going For It: with no dodge, and with one into the open. */
export function groundOpenTo(s: StateView, player: Player): [safely: number, dodging: number] {
  routes.plan(s, player);
  return [groundWithin(s, sideOf(player), 0), groundWithin(s, sideOf(player), 1)];
}

function groundWithin(s: StateView, side: Side, hazard: number): number {
  const { risky, mover } = routes;
  let columns = 0;
  for (let row = 1; row <= s.pitch.height; row++) columns |= risky.row(row, hazard, mover.free);
  return Math.abs((side === Side.Home ? 31 - Math.clz32(columns) : lowestBit(columns)) - (mover.start % GRID_WIDTH));
}

/** The best chance that the carrier's side scores by a pass or hand-off. It supposes that the carrier is free to move. */
export function chanceToPassIn(s: StateView, carrier: Player): number {
  const { ball } = s;
  const side = sideOf(carrier);
  let best = 0;
  for (let rest = s.zoned & s.onPitch(side) & ~only(carrier); rest !== 0; rest &= rest - 1) {
    const receiver = lowestBit(rest);
    const to = s.square(receiver);
    if (toGo(s, side, to) > rangeOf(s, receiver)) continue;
    const run = Math.min(s.ma(carrier) >> 1, Math.max(0, toGo(s, side, ball) - toGo(s, side, to) - 1));
    const from = ball + run * forward(side);
    let chance = chanceToCatch(s, receiver, rerollOf(s, receiver) / 2);
    if (distance(ball, to) > s.ma(carrier)) {
      chance *=
        measure(from, to) > longestRange(s, carrier)
          ? 0
          : chanceToThrow(s, carrier, from, to, rerollOf(s, carrier) / 2);
    }
    if (chance > best) best = Math.max(best, chance * chanceToRunIn(s, receiver));
  }
  return best;
}

/** How the ball carrier's opponents can get at him. */
export class Threat {
  /** The chance of felling him by the best block or blitz, as the dice stand and with one more assist. */
  direct = 0;
  assisted = 0;
  /** How many can get next to him with no roll, and the second best chance of getting there to block. */
  markers = 0;
  second = 0;

  of(s: StateView, carrier: Player): this {
    const centre = s.square(carrier);
    const opponents = awake(s, s.onPitch(sideAgainst(carrier)));
    const free = unmarked(s, opponents);
    let first = 0;
    this.direct = this.assisted = this.markers = this.second = 0;
    for (let rest = opponents; rest !== 0;) {
      const blitzer = firstPreferring(rest, free);
      const away = distance(s.square(blitzer), centre);
      rest ^= 1 << blitzer;
      // Once two can walk up to him, those who would have to dodge add little.
      const mayRoll = this.markers < 2;
      if (
        away > (mayRoll ? rangeOf(s, blitzer) : s.ma(blitzer)) ||
        (!mayRoll && away > 1 && (free & only(blitzer)) === 0)
      )
        continue;
      const arrives = this.#blitz(s, blitzer, carrier, mayRoll);
      this.second = Math.max(this.second, Math.min(first, arrives));
      first = Math.max(first, arrives);
    }
    return this;
  }

  /** Returns the chance that he arrives. */
  #blitz(s: StateView, blitzer: Player, carrier: Player, mayRoll: boolean): number {
    const centre = s.square(carrier);
    const { risky, mover } = routes.plan(s, blitzer);
    let from: Square = NOWHERE;
    let defence = Infinity;
    let arrives = 0;
    for (let hazard = -1; hazard <= (mayRoll ? MOST_HAZARD - 1 : -1) && from === NOWHERE; hazard++) {
      for (const direction of mover.directions) {
        const square = neighbour(centre, direction);
        const within =
          hazard < 0
            ? routes.isSafe(square, 1)
            : (risky.row(rowOf(square), hazard, mover.squares - 1) & bitInRow(square)) !== 0;
        const strength = within ? defenceStrength(s, blitzer, carrier, square) : Infinity;
        if (strength >= defence) continue;
        from = square;
        defence = strength;
      }
      if (from !== NOWHERE) arrives = hazard < 0 ? 1 : routes.estimate(from, 1, rerollOf(s, blitzer), hazard);
    }
    if (from === NOWHERE) return 0;
    if (arrives === 1) this.markers++;
    const attack = attackStrength(s, blitzer, carrier, blockerStrength(s, blitzer, from !== mover.start));
    odds.between(s, blitzer, carrier);
    this.direct = Math.max(this.direct, arrives * odds.on(diceFor(attack, defence)).fells);
    this.assisted = Math.max(this.assisted, arrives * odds.on(diceFor(attack + 1, defence)).fells);
    return arrives;
  }
}

/** How a side can get to a ball on the ground. */
export class Recovery {
  /** The best chance of picking it up, the movement that is then left, and the best chance of scoring with it. */
  chance = 0;
  left = 0;
  scores = 0;
  /** How many are near enough to try. */
  inRange = 0;

  of(s: StateView, side: Side): this {
    const { ball } = s;
    const players = awake(s, s.onPitch(side));
    const free = unmarked(s, players);
    this.chance = this.left = this.scores = this.inRange = 0;
    for (let rest = players; rest !== 0;) {
      const player = firstPreferring(rest, free);
      rest ^= 1 << player;
      if (distance(s.square(player), ball) > rangeOf(s, player) || ++this.inRange > MOST_TRIED) continue;
      const chance = routes.plan(s, player).estimate(ball, 0, rerollOf(s, player), MOST_HAZARD - 1);
      const left = routes.mover.free - routes.estimatedLength;
      const short = toGo(s, side, ball) - left;
      if (short <= 2) this.scores = Math.max(this.scores, chance * (1 - Math.max(0, short) / 4));
      if (chance <= this.chance) continue;
      this.chance = chance;
      this.left = left;
    }
    return this;
  }
}
