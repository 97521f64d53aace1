// A plot is described here as plain data and drawn in the reader's browser, so writing a report never loads the library.
import { readFileSync } from 'node:fs';
import type * as Plot from '@observablehq/plot';
import { jsonScript, markup, type Markup } from './markup.ts';

type MarkName = 'areaY' | 'cell' | 'dot' | 'line' | 'rect' | 'ruleX' | 'ruleY' | 'text';
type MarkOptions<Name extends MarkName> = Parameters<(typeof Plot)[Name]>[1];

/** A call of one of Observable Plot's marks. It travels as JSON, so channels are field names, never functions. */
export type Mark = readonly [name: MarkName, data: readonly unknown[], options: unknown];

export interface PlotSpec extends Omit<Plot.PlotOptions, 'marks' | 'width' | 'height' | 'ariaLabel'> {
  /** What the plot shows, for a screen reader. */
  readonly ariaLabel: string;
  readonly marks: readonly Mark[];
}

/** The style sheet's colours, which follow the reader's light or dark theme. */
export const COLOUR = {
  first: 'var(--first)',
  second: 'var(--second)',
  neutral: 'var(--neutral)',
  ink: 'var(--ink)',
  muted: 'var(--muted)',
  card: 'var(--card)',
  turf: 'var(--turf)',
  heat: 'var(--heat)',
} as const;
export type Colour = (typeof COLOUR)[keyof typeof COLOUR];

/** Draws each plot to fit its box when it comes to have one, and again whenever the box changes. */
const DRAW = `
const specs = new Map();
const observer = new ResizeObserver((boxes) => {
  for (const { target, contentRect: { width, height } } of boxes) {
    if (width === 0) continue;
    const { marks, ...options } = specs.get(target);
    const drawn = marks.map(([name, data, markOptions]) => Plot[name](data, markOptions));
    target.replaceChildren(Plot.plot({ ...options, width, height, marks: drawn }));
  }
});
for (const box of document.querySelectorAll('.plot')) {
  specs.set(box, JSON.parse(box.textContent));
  observer.observe(box);
}`;

export function mark<Name extends MarkName>(name: Name, data: readonly unknown[], options: MarkOptions<Name>): Mark {
  return [name, data, options];
}

/** `size` is CSS that gives the plot's box a height or an aspect ratio. */
export function plot(size: string, spec: PlotSpec): Markup {
  return markup`<div class="plot" style="${size}">${jsonScript(spec)}</div>`;
}

/** What a page must run, in this order, to draw its plots. */
export function plotScripts(): string[] {
  const buildOf = (library: string, file: string) =>
    readFileSync(new URL(`../dist/${file}`, import.meta.resolve(library)), 'utf8');
  return [buildOf('d3', 'd3.min.js'), buildOf('@observablehq/plot', 'plot.umd.min.js'), DRAW];
}
