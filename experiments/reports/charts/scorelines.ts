import { sum } from 'jstat';
import type { Scoreline } from '../../summaries.ts';
import { briefPercent, counted, percent, shortened } from '../format.ts';
import type { Markup } from '../markup.ts';
import type { Series } from '../parts.ts';
import { COLOUR, mark, plot } from '../plot.ts';
import { cellMarks } from './grid.ts';

/** Even a run without a touchdown shows the scores up to this. */
const LEAST_TOP_SCORE = 3;
const AXES = 44;
const SHORTEST_ROW = 20;
const SHORTEST_PLOT = 220;

/** How often each score came up, in the winner's colour. The scorelines are from `own`'s point of view. */
export function scorelineChart(scorelines: readonly Scoreline[], own: Series, other: Series): Markup {
  const counts = scorelines.map(({ matches }) => matches);
  const total = sum(counts);
  const commonest = Math.max(...counts);
  const scoresOf = (side: 'for' | 'against') => [
    ...Array(1 + Math.max(LEAST_TOP_SCORE, ...scorelines.map((line) => line[side]))).keys(),
  ];
  const [columns, rows] = [scoresOf('for'), scoresOf('against')];
  const everyScore = columns.flatMap((x) => rows.map((y) => [x, y]));
  const height = Math.max(SHORTEST_ROW * rows.length, SHORTEST_PLOT);

  const cells = scorelines.map(({ for: x, against: y, matches }) => ({
    x,
    y,
    colour: x === y ? COLOUR.neutral : (x > y ? own : other).colour,
    strength: matches / commonest,
    text: briefPercent(matches / total),
    title: `${x}–${y} in ${counted(matches, 'match', 'matches')} (${percent(matches / total)})`,
  }));
  const axisOf = ({ name }: Series) => ({ label: shortened(name), tickSize: 0 });
  return plot(`flex:1;min-height:${height + AXES}px`, {
    ariaLabel: 'Share of matches by scoreline',
    margin: 0,
    marginLeft: AXES,
    marginBottom: AXES,
    padding: 0,
    x: { ...axisOf(own), domain: columns },
    y: { ...axisOf(other), domain: rows.toReversed() },
    color: { type: 'identity' },
    marks: [
      mark('cell', everyScore, { stroke: COLOUR.neutral, strokeOpacity: 0.18, inset: 1.5, rx: 3 }),
      ...cellMarks(cells),
    ],
  });
}
