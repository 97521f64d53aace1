/** Where things stand, as one side sees them and in units that suit every pitch. */
import { lowestBit } from '../../env/bits.ts';
import { toGo } from '../../env/distances.ts';
import { USUAL_GO_FOR_ITS } from '../../env/rules/targets.ts';
import { distance, yOf, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { sideOf, TURNS_IN_A_HALF, type Player, type Players, type Side } from '../../env/state/terms.ts';

/** A typical player's MA, the unit of distance. */
const ONE_MOVE = 6;

/** From -1 in the side's own end zone to 1 in the one that it attacks. */
export function progress(s: StateView, side: Side, square: Square): number {
  return 1 - (2 * toGo(s, side, square)) / (s.pitch.width - 1);
}

/** From 0 on a sideline to 1 in the middle. */
export function centrality(s: StateView, square: Square): number {
  const middle = (s.pitch.height - 1) / 2;
  return 1 - Math.abs(yOf(square) - middle) / middle;
}

/** A signed number of squares as moves, up to two either way. */
export function inMoves(squares: number): number {
  return Math.max(-2, Math.min(2, squares / ONE_MOVE));
}

/** 1 at no distance, and falling off slowly enough to tell far squares apart. */
export function nearness(squares: number): number {
  return ONE_MOVE / (ONE_MOVE + 2 * squares);
}

/** The distance to the closest of `players`, or Infinity. */
export function closest(s: StateView, players: Players, square: Square): number {
  let least = Infinity;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    least = Math.min(least, distance(s.square(lowestBit(rest)), square));
  }
  return least;
}

/** How many of `players` are within their MA of the square, as the crow flies. */
export function withinReach(s: StateView, players: Players, square: Square): number {
  let count = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    if (distance(s.square(player), square) <= s.ma(player)) count++;
  }
  return count;
}

/** 1 where he could run in a touchdown from the square in one move, and 1/2 where he would have to Go For It. */
export function inScoringRange(s: StateView, player: Player, square: Square): number {
  const short = toGo(s, sideOf(player), square) - s.ma(player);
  if (short <= 0) return 1;
  return short <= USUAL_GO_FOR_ITS ? 0.5 : 0;
}

/** The turns that the side has left in this half, after any that it is playing. */
export function turnsLeft(s: StateView, side: Side): number {
  return TURNS_IN_A_HALF - s.turn(side);
}

/** The squares that a carrier with this MA would have to spare, in so many turns, on a scale that stretches the last few. */
export function slack(s: StateView, side: Side, square: Square, turns: number, ma: number = ONE_MOVE): number {
  return squashed((turns * ma - toGo(s, side, square)) / ONE_MOVE);
}

/** Any number, on a scale from -2 to 2 that is nearly straight from -1 to 1. */
export function squashed(value: number): number {
  return (2 * value) / (1 + Math.abs(value));
}

/** A count on a scale where the first few matter most. */
export function few(count: number): number {
  return (2 * count) / (count + 2);
}
