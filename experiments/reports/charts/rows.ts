// Charts with a row for each thing. Labels and figures are HTML beside the plot, so the browser fits names of any length.
import type { Estimate, Interval } from '../../summaries.ts';
import { range, type Format } from '../format.ts';
import { markup, type Markup } from '../markup.ts';
import { name } from '../parts.ts';
import { COLOUR, mark, plot, type Colour, type Mark } from '../plot.ts';
import { ROW_HEIGHT } from '../style.ts';

export interface Row {
  readonly label: string;
  /** Small print under the label. */
  readonly detail?: string;
}

export interface Axis {
  /** What is measured, for a screen reader. */
  readonly label: string;
  /** For figures. */
  readonly format: Format;
  /** For ticks, as a d3-format specifier. */
  readonly ticks?: string;
}

export interface IntervalRow extends Row {
  readonly estimate: Estimate;
  /** What to plot in the estimate's place, where the rows' own units differ. */
  readonly plotted?: Estimate;
  readonly colour: Colour;
}

export interface IntervalAxis extends Axis {
  /** The value that means "no difference". */
  readonly level?: number;
  /** A range to shade. */
  readonly band?: Interval;
}

export interface Bar {
  readonly value: number;
  readonly colour: Colour;
}

export interface BarRow extends Row {
  readonly bars: readonly Bar[];
}

const AXIS_HEIGHT = 26;
/** The share of a row's height that its bars fill. */
const BARS_HEIGHT = 0.64;

/** A dot for each estimate, on a line that spans its interval. */
export function intervalChart(rows: readonly IntervalRow[], axis: IntervalAxis): Markup {
  const data = rows.map(({ estimate, plotted: { value, interval } = estimate, colour }, y) => ({
    y,
    value,
    low: interval[0],
    high: interval[1],
    colour,
  }));
  const figures = rows.map(({ estimate }) => ({
    label: axis.format(estimate.value),
    detail: range(estimate.interval, axis.format),
  }));
  return rowChart(rows, figures, axis, [
    mark('rect', axis.band ? [axis.band] : [], { x1: '0', x2: '1', fill: COLOUR.neutral, fillOpacity: 0.16 }),
    mark('ruleX', axis.level === undefined ? [] : [axis.level], { stroke: COLOUR.muted }),
    mark('ruleY', data, {
      y: 'y',
      x1: 'low',
      x2: 'high',
      stroke: 'colour',
      strokeWidth: 5,
      strokeOpacity: 0.5,
      strokeLinecap: 'round',
    }),
    mark('dot', data, { y: 'y', x: 'value', r: 5, fill: 'colour', stroke: COLOUR.card, strokeWidth: 1 }),
  ]);
}

/** One or two bars in each row, from zero. */
export function barChart(rows: readonly BarRow[], axis: Axis): Markup {
  const data = rows.flatMap(({ bars }, row) =>
    bars.map(({ value, colour }, index) => {
      const edge = (place: number) => row + BARS_HEIGHT * (place / bars.length - 0.5);
      return { value, colour, y1: edge(index), y2: edge(index + 1) };
    }),
  );
  return rowChart(rows, barFigures(rows, axis), axis, [
    mark('rect', data, { x1: 0, x2: 'value', y1: 'y1', y2: 'y2', fill: 'colour', insetBottom: 1, rx: 2 }),
  ]);
}

/** Shares of a whole, end to end. */
export function shareChart(rows: readonly BarRow[], axis: Axis): Markup {
  const data = rows.flatMap(({ bars }, row) => {
    let end = 0;
    return bars.map(({ value, colour }) => ({
      x1: end,
      x2: (end = Math.min(1, end + value)),
      y1: row - BARS_HEIGHT / 2,
      y2: row + BARS_HEIGHT / 2,
      colour,
    }));
  });
  return rowChart(rows, barFigures(rows, axis), axis, [
    mark('rect', data, { x1: 'x1', x2: 'x2', y1: 'y1', y2: 'y2', fill: 'colour' }),
  ]);
}

/** A column of text whose lines are level with a plot's rows, which begin `top` pixels down. */
export function column(kind: 'labels' | 'figures', rows: readonly Row[], top = 0): Markup {
  const lines = rows.map(
    ({ label, detail }) => markup`<li>${name(label)}${detail !== undefined && markup`<small>${detail}</small>`}</li>`,
  );
  return markup`<ul class="${kind}" style="padding-top:${top}px">${lines}</ul>`;
}

function barFigures(rows: readonly BarRow[], { format }: Axis): Row[] {
  return rows.map(({ bars }) => ({ label: bars.map(({ value }) => format(value)).join(' · ') }));
}

function rowChart(rows: readonly Row[], figures: readonly Row[], axis: Axis, marks: Mark[]): Markup {
  const picture = plot(`height:${rows.length * ROW_HEIGHT + AXIS_HEIGHT}px`, {
    ariaLabel: axis.label,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: 10,
    marginRight: 10,
    x: { label: null, grid: true, nice: true, tickSize: 0, tickSpacing: 70, tickFormat: axis.ticks },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    color: { type: 'identity' },
    marks,
  });
  return markup`<div class="rows">${column('labels', rows)}${picture}${column('figures', figures)}</div>`;
}
