/** One setting as the search sees it: a point whose coordinates run from 0 to 1, whatever the setting's own values. */
import { clamp } from '../statistics/intervals.ts';

/** It has one coordinate: how far along its range it stands. */
export interface NumberKnob {
  readonly name: string;
  readonly start: number;
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
}

/** It has a coordinate for each choice, and stands for the choice with the highest. */
export interface ChoiceKnob {
  readonly name: string;
  readonly start: Value;
  readonly choices: readonly Value[];
}

export type Knob = NumberKnob | ChoiceKnob;
export type Value = number | string;
export type Point = readonly number[];

/** Two values to hold against each other, and which way each coordinate should go if the first does better. */
export interface Probe {
  readonly values: readonly [Value, Value];
  readonly direction: Point;
}

/** The lead that the starting choice is given, so that luck alone seldom unseats it. */
const HEAD_START = 0.15;
/** A tuned number is rounded to one of this many steps of its range. The search cannot tell finer ones apart. */
const STEPS = 40;

export function startOf(knob: Knob): Point {
  if ('choices' in knob) return knob.choices.map((choice) => 0.5 + (choice === knob.start ? HEAD_START : 0));
  return [(knob.start - knob.least) / (knob.most - knob.least)];
}

export function valueAt(knob: Knob, point: Point): Value {
  if ('choices' in knob) return knob.choices[placeOfMost(point)];
  const step = knob.whole ? 1 : (knob.most - knob.least) / STEPS;
  const steps = Math.round((numberAt(knob, point[0]) - knob.start) / step);
  // Twelve digits drop what binary fractions leave behind, as in 0.30000000000000004.
  return steps === 0 ? knob.start : clamp(Number((knob.start + steps * step).toFixed(12)), knob.least, knob.most);
}

/** Values about `reach` to either side of a point. `uniform` draws from 0 to 1. */
export function probeAt(knob: Knob, point: Point, reach: number, uniform: () => number): Probe {
  if ('choices' in knob) {
    const nudges = point.map(() => 2 * reach * (2 * uniform() - 1));
    const [one, other] = [1, -1].map((sign) => placeOfMost(point.map((at, place) => at + sign * nudges[place])));
    return {
      values: [knob.choices[one], knob.choices[other]],
      direction: point.map((_, place) => Number(place === one) - Number(place === other)),
    };
  }

  const nudge = uniform() < 0.5 ? reach : -reach;
  // Rounding by chance lets even a small nudge try the next whole number now and then.
  const rounding = uniform();
  const [one, other] = [point[0] + nudge, point[0] - nudge].map((at) =>
    knob.whole ? Math.floor(numberAt(knob, at) + rounding) : numberAt(knob, at),
  );
  return { values: [one, other], direction: [Math.sign(one - other)] };
}

function numberAt({ least, most }: NumberKnob, coordinate: number): number {
  return clamp(least + coordinate * (most - least), least, most);
}

function placeOfMost(point: Point): number {
  return point.indexOf(Math.max(...point));
}
