import { shortened } from '../format.ts';
import { markup, type Markup } from '../markup.ts';
import { scrolling } from '../parts.ts';
import { COLOUR, mark, plot, type Colour, type Mark } from '../plot.ts';
import { ROW_HEIGHT } from '../style.ts';
import { column, type Row } from './rows.ts';

export interface Shade {
  readonly colour: Colour;
  /** From 0 to 1. */
  readonly strength: number;
}

export interface GridCell extends Shade {
  readonly text: string;
  /** Shown when the cell is pointed at. */
  readonly title: string;
  /** Whether the result is beyond chance, where that is asked. */
  readonly bold?: boolean;
}

export interface GridRow extends Row {
  readonly cells: readonly (GridCell | null)[];
}

export interface PlacedCell extends GridCell {
  readonly x: number;
  readonly y: number;
}

/** Text stays legible between these opacities, in both themes. */
const FAINTEST = 0.08;
const STRONGEST = 0.7;

const NARROWEST_CELL = 36;
const WIDEST_CELL = 200;
const LONGEST_HEADING = 22;
/** In pixels, of a slanted heading's height and of its reach to the right. */
const HEADING_PER_CHARACTER = 5;

/** Blue above the level and orange below, at full strength from `reach` away. */
export function diverging(offset: number, reach: number): Shade {
  if (offset === 0) return { colour: COLOUR.neutral, strength: 0 };
  return { colour: offset > 0 ? COLOUR.first : COLOUR.second, strength: Math.min(1, Math.abs(offset) / reach) };
}

export function cellMarks(cells: readonly PlacedCell[]): Mark[] {
  const texts = (bold: boolean) =>
    cells.filter((cell) => (cell.bold ?? false) === bold).map(({ x, y, text }) => ({ x, y, text }));
  const shades = cells.map(({ x, y, colour, strength, title }) => ({
    x,
    y,
    colour,
    opacity: Number((FAINTEST + strength * (STRONGEST - FAINTEST)).toFixed(2)),
    title,
  }));
  return [
    mark('cell', shades, { x: 'x', y: 'y', fill: 'colour', fillOpacity: 'opacity', inset: 1, rx: 3, title: 'title' }),
    mark('text', texts(false), { x: 'x', y: 'y', text: 'text', pointerEvents: 'none' }),
    mark('text', texts(true), { x: 'x', y: 'y', text: 'text', pointerEvents: 'none', fontWeight: 800 }),
  ];
}

/** A table of shaded figures. */
export function gridChart(description: string, headings: readonly string[], rows: readonly GridRow[]): Markup {
  const labels = headings.map((heading, x) => ({ x, text: shortened(heading, LONGEST_HEADING) }));
  const top = 16 + HEADING_PER_CHARACTER * Math.max(...labels.map(({ text }) => text.length));
  const right = Math.max(0, HEADING_PER_CHARACTER * labels.at(-1)!.text.length - 8);
  const widthAt = (cell: number) => `${cell * headings.length + right}px`;
  const cells = rows.flatMap(({ cells }, y) => cells.flatMap((cell, x) => (cell ? [{ ...cell, x, y }] : [])));

  const picture = plot(
    `height:${top + rows.length * ROW_HEIGHT}px;min-width:${widthAt(NARROWEST_CELL)};max-width:${widthAt(WIDEST_CELL)}`,
    {
      ariaLabel: description,
      margin: 0,
      marginTop: top,
      marginRight: right,
      padding: 0,
      round: false,
      axis: null,
      x: { domain: [...headings.keys()] },
      y: { domain: [...rows.keys()] },
      color: { type: 'identity' },
      marks: [
        mark('text', labels, {
          x: 'x',
          text: 'text',
          frameAnchor: 'top',
          lineAnchor: 'middle',
          textAnchor: 'start',
          rotate: -45,
          dx: -4,
          dy: -8,
          fill: COLOUR.muted,
        }),
        ...cellMarks(cells),
      ],
    },
  );
  return scrolling(markup`<div class="rows grid">${column('labels', rows, top)}${picture}</div>`);
}
