import { xOf, yOf, type Square } from './square.ts';
import type { StateView } from './state/state.ts';
import type { Side } from './state/terms.ts';

/** Squares to the end zone that the side attacks. */
export function toGo(s: StateView, side: Side, square: Square): number {
  return Math.abs(xOf(square) - s.scoringColumn(side));
}

export function toSideline(s: StateView, square: Square): number {
  return Math.min(yOf(square), s.pitch.height - 1 - yOf(square));
}
