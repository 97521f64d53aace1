/** The range ruler: how far a throw is, and who stands under it. */
import { lowestBit } from '../bits.ts';
import type { ValueOf } from '../enum.ts';
import { Skill } from '../skills/skills.ts';
import { MOST_COLUMNS, MOST_ROWS, xOf, yOf, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { playersOf, Weather, type Player, type Players, type Side } from '../state/terms.ts';

export const Range = { Quick: 0, Short: 1, Long: 2, LongBomb: 3, TooFar: 4 } as const;
export type Range = ValueOf<typeof Range>;

/** For each band, the largest |dx| at each |dy|. */
const REACH: readonly (readonly number[])[] = [
  [3, 3, 2, 1],
  [6, 6, 6, 6, 5, 4, 3],
  [10, 10, 10, 9, 9, 8, 8, 7, 6, 4, 2],
  [13, 13, 12, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 1],
];

const RANGES = Uint8Array.from({ length: MOST_ROWS * MOST_COLUMNS }, (_, offset) => {
  const band = REACH.findIndex((reach) => offset % MOST_COLUMNS <= (reach[Math.floor(offset / MOST_COLUMNS)] ?? -1));
  return band < 0 ? Range.TooFar : band;
});

const HALF_THE_RULER = 0.87;

export function measure(from: Square, to: Square): Range {
  return RANGES[Math.abs(yOf(to) - yOf(from)) * MOST_COLUMNS + Math.abs(xOf(to) - xOf(from))] as Range;
}

/** The longest measured range at which he may throw the ball. */
export function longestRange(s: StateView, thrower: Player): Range {
  if (s.weather === Weather.Blizzard) return Range.Short;
  return s.has(thrower, Skill.Stunty) ? Range.Long : Range.LongBomb;
}

/** The longest measured range at which a team-mate may be thrown. */
export const LONGEST_TEAMMATE_RANGE: Range = Range.Short;

/** Whether `square` lies between the ends of a pass, with a corner under the ruler. */
export function isUnderRuler(from: Square, to: Square, square: Square): boolean {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const x = xOf(square) - xOf(from);
  const y = yOf(square) - yOf(from);
  const lengthSquared = dx * dx + dy * dy;
  if (x * x + y * y >= lengthSquared || (x - dx) ** 2 + (y - dy) ** 2 >= lengthSquared) return false;
  // Distances from the line, times its length. The ruler is wider than a square, so it cannot pass between two corners.
  const centre = Math.abs(x * dy - y * dx);
  const nearestCorner = centre - (Math.abs(dx) + Math.abs(dy)) / 2;
  return nearestCorner < HALF_THE_RULER * Math.sqrt(lengthSquared);
}

/** The players of `side` who may try to intercept a pass. */
export function interceptors(s: StateView, side: Side, from: Square, to: Square): Players {
  let eligible = 0;
  for (let rest = s.zoned & playersOf(side); rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    if (isUnderRuler(from, to, s.square(player))) eligible |= 1 << player;
  }
  return eligible;
}
