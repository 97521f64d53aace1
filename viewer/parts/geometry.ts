/** The pitch is drawn a unit to a square. Upright, it is turned so that home attacks upward, and its letters are not. */
import { NOWHERE, squareAt, xOf, yOf, type Square } from '../../env/square.ts';
import type { Stand } from './context.ts';

type Layout = Pick<Stand, 'programme' | 'upright'>;
export type Point = readonly [x: number, y: number];

export function sizeOf({ programme: { pitch }, upright }: Layout): Point {
  return upright ? [pitch.height, pitch.width] : [pitch.width, pitch.height];
}

export function centreOf({ programme: { pitch }, upright }: Layout, square: Square): Point {
  const [x, y] = [xOf(square) + 0.5, yOf(square) + 0.5];
  return upright ? [y, pitch.width - x] : [x, y];
}

/** The square under a point. The crowd round the pitch has squares too, since a player may be pushed into it. */
export function squareUnder({ programme: { pitch }, upright }: Layout, [across, down]: Point): Square {
  const [x, y] = (upright ? [pitch.width - down, across] : [across, down]).map(Math.floor);
  return x >= -1 && x <= pitch.width && y >= -1 && y <= pitch.height ? squareAt(x, y) : NOWHERE;
}

/** An SVG transform to the centre of a square. */
export function at(layout: Layout, square: Square): string {
  return `translate(${centreOf(layout, square).join(' ')})`;
}
