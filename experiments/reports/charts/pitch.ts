import { sum } from 'jstat';
import { pitchOf } from '../../../env/pitch.ts';
import type { Markup } from '../markup.ts';
import { COLOUR, mark, plot, type Colour } from '../plot.ts';

/** A figure for each square, as `[y][x]`. */
export type Heat = readonly (readonly number[])[];

/** Shades are stored as whole numbers up to this, which keeps a report of many maps small. */
const FULL_SHADE = 99;

/** Each square's share of the whole. */
export function sharesOf(heat: Heat): Heat {
  const total = sum(heat.flat());
  return heat.map((row) => row.map((count) => count / Math.max(total, 1)));
}

/** A pitch with its markings, shaded by the square root of `heat`, so that rare squares still show. */
export function pitchChart(size: number, heat: Heat, hottest: number, colour: Colour): Markup {
  const { width, height, wideZoneRows } = pitchOf(size);
  const squares = heat.flatMap((row, y) =>
    row.flatMap((value, x) =>
      value > 0 ? [[x, x + 1, y, y + 1, Math.ceil(FULL_SHADE * Math.sqrt(value / hottest))]] : [],
    ),
  );
  const chalk = { stroke: COLOUR.ink, strokeOpacity: 0.4 };
  const wholePitch = { x1: 0, x2: width, y1: 0, y2: height };

  return plot(`aspect-ratio:${width}/${height}`, {
    ariaLabel: 'Heat map of the pitch',
    margin: 1,
    axis: null,
    x: { domain: [0, width], round: true },
    y: { domain: [height, 0], round: true },
    opacity: { domain: [0, FULL_SHADE] },
    marks: [
      mark('rect', [0], { ...wholePitch, fill: COLOUR.turf }),
      mark('rect', squares, {
        x1: '0',
        x2: '1',
        y1: '2',
        y2: '3',
        fillOpacity: { value: '4', scale: 'opacity' },
        fill: colour,
      }),
      mark('ruleX', [0, 1, width / 2, width - 1, width], chalk),
      mark('ruleY', [0, height], chalk),
      mark('ruleY', [wideZoneRows, height - wideZoneRows], { ...chalk, x1: 1, x2: width - 1, strokeDasharray: '3 4' }),
    ],
  });
}
