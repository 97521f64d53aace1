// Figures as reports, verdicts and the terminal show them, the same in every locale.
import { printable } from '../../env/input/input-error.ts';
import { ELO_LIMIT } from '../statistics/elo.ts';
import type { Estimate, Interval } from '../summaries.ts';

export type Format = (value: number) => string;

/** The most characters of a name that a plot shows. */
const LONGEST_IN_PLOT = 32;

/** Where the summary's key is not the rulebook's spelling. */
const SPELLINGS: Readonly<Record<string, string>> = {
  go_for_it: 'Going For It',
  go_for_its: 'Going For It rolls',
  hand_offs: 'Hand-offs',
  incomplete: 'Incomplete pass',
  knock_outs_suffered: 'Knock-outs suffered',
  pick_up: 'Pick-up',
  pick_ups: 'Pick-ups',
  rerolls_used: 'Re-rolls used',
  sendings_off: 'Sendings-off',
};

/** A key of a summary, such as `casualties_suffered`, as a heading. */
export function heading(key: string): string {
  return SPELLINGS[key] ?? key[0].toUpperCase() + key.slice(1).replaceAll('_', ' ');
}

export function whole(count: number): string {
  return count.toLocaleString('en');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

/** Never rounds a possibility to a certainty. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share > 0.999 && share < 1) return '>99.9%';
  return `${(100 * share).toFixed(1)}%`;
}

/** A share as a bare whole percentage, for a small cell. */
export function briefPercent(share: number): string {
  if (share > 0 && share < 0.005) return '<1';
  return share >= 0.995 && share < 1 ? '>99' : (100 * share).toFixed(0);
}

export function decimal(value: number): string {
  return value > 0 && value < 0.005 ? '<0.01' : value.toFixed(value < 10 ? 2 : 1);
}

export function signed(value: number, digits = 2): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

/** A difference between shares, in points out of 100. */
export function points(difference: number): string {
  return signed(100 * difference, 1);
}

export function elo(rating: number): string {
  if (Math.abs(rating) === ELO_LIMIT) return rating < 0 ? '−∞' : '+∞';
  return signed(rating, 0);
}

export function range([low, high]: Interval, format: Format): string {
  return `${format(low)} to ${format(high)}`;
}

/** Such as `52.0% (49.1% to 54.9%)`. */
export function withRange({ value, interval }: Estimate, format: Format): string {
  return `${format(value)} (${range(interval, format)})`;
}

export function shortened(name: string, longest = LONGEST_IN_PLOT): string {
  const characters = Array.from(printable(name));
  return (characters.length <= longest ? characters : [...characters.slice(0, longest - 1), '…']).join('');
}

/** Rising indexes as places from 1, with each unbroken run of them joined: `3, 5–8`. */
export function places(indexes: readonly number[]): string {
  const runs = Map.groupBy(
    indexes.map((index) => index + 1),
    (place, position) => place - position,
  ).values();
  return Array.from(runs, (run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0])).join(', ');
}
