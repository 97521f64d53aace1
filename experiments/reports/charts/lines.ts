import type { Interval } from '../../summaries.ts';
import { markup, type Markup } from '../markup.ts';
import { legend, type Series } from '../parts.ts';
import { COLOUR, mark, plot } from '../plot.ts';

export interface Line extends Series {
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface LineAxes {
  /** What is counted along the foot, from zero. */
  readonly x: string;
  readonly y: string;
  /** Lines are cut off outside this range. */
  readonly domain: Interval;
  /** Heights worth marking. */
  readonly thresholds: readonly { readonly y: number; readonly label: string }[];
}

/** The least that the foot counts up to, so that its ticks are whole numbers. */
const SHORTEST_FOOT = 10;

/** How some figures moved in the course of a run. */
export function lineChart(lines: readonly Line[], { x, y, domain, thresholds }: LineAxes, height = 300): Markup {
  const end = Math.max(SHORTEST_FOOT, ...lines.map(({ points }) => points.at(-1)![0]));
  const picture = plot(`height:${height}px`, {
    ariaLabel: `${y} by ${x}`,
    marginTop: 28,
    marginLeft: 32,
    marginBottom: 40,
    x: { label: x, labelArrow: 'none', domain: [0, end], tickSize: 0 },
    y: { label: y, labelArrow: 'none', domain, tickSize: 0, grid: true },
    marks: [
      mark('ruleY', thresholds, { y: 'y', stroke: COLOUR.muted, strokeDasharray: '4 4' }),
      ...lines.flatMap(({ points, colour }) => [
        mark('line', points, { stroke: colour, strokeWidth: 2, clip: true }),
        mark(
          'dot',
          points.slice(-1).filter(([, last]) => last >= domain[0] && last <= domain[1]),
          { fill: colour, r: 4 },
        ),
      ]),
      mark('text', thresholds, {
        y: 'y',
        text: 'label',
        frameAnchor: 'left',
        dx: 4,
        dy: -9,
        fill: COLOUR.muted,
        stroke: COLOUR.card,
      }),
    ],
  });
  return markup`${legend(lines)}${picture}`;
}
