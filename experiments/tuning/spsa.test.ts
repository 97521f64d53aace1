import * as fc from 'fast-check';
import { mean } from 'jstat';
import { expect, test } from 'vitest';
import { matchSeed } from '../../env/dice/seeds.ts';
import { seededUniform } from '../statistics/known-truth.test-kit.ts';
import { probeAt, startOf, valueAt } from './knob.ts';
import { Spsa, stagesFor } from './spsa.ts';

const dial = (start, most, whole = false) => ({ name: 'dial', start, least: 0, most, whole });
const away = (best, cost) => (value) => cost * (value - best) ** 2;

/** Each knob, with what a value of it loses. The best of all lose nothing, and some knobs do not matter. */
const WORLD = [
  [dial(0.5, 1), away(0.2, 0.3)],
  [dial(1, 4), away(2.2, 0.02)],
  [dial(1, 4), away(0, 0.02)],
  [dial(1, 4), away(1, 0.04)],
  [dial(1, 6), () => 0],
  [dial(0, 4, true), away(2, 0.008)],
  [dial(3, 7, true), away(3, 0.002)],
  [dial(11, 11, true), away(11, 0.002)],
  [{ name: 'switch', start: 0, choices: [0, 1] }, away(1, 0.06)],
  [{ name: 'switch', start: 1, choices: [0, 1] }, away(1, 0.2)],
  [{ name: 'toss', start: 'a', choices: ['a', 'b'] }, (value) => ({ a: 0, b: 0.02 })[value]],
  [
    { name: 'shape', start: 'a', choices: ['a', 'b', 'c', 'd'] },
    (value) => ({ a: 0.03, b: 0.06, c: 0.03, d: 0 })[value],
  ],
];
const KNOBS = WORLD.map(([knob]) => knob);
const lossOf = (values) => WORLD.reduce((total, [, loss], place) => total + loss(values[place]), 0);

/** A match is one toss of a weighted coin, which is noisier than real ones are. */
function searched(knobs, pairs, seed) {
  const uniform = seededUniform(seed);
  const stages = stagesFor(pairs);
  const spsa = new Spsa(knobs, stages);
  const search = spsa.start();
  for (let pair = 1; pair <= pairs; pair++) {
    const trial = spsa.trial(search, matchSeed(seed, pair));
    const wins = (half) => Number(uniform() < 0.7 - lossOf(trial.map(({ values }) => values[half])));
    spsa.add(search, trial, wins(0) - wins(1));
    if (pair % Math.floor(pairs / stages) === 0) spsa.step(search);
  }
  return spsa.values(search);
}

test('the default budget wins back nineteen twentieths of a known loss', () => {
  const atStart = lossOf(KNOBS.map(({ start }) => start));
  expect(atStart).toBeCloseTo(0.198, 3);
  expect(mean([1, 2, 3].map((seed) => lossOf(searched(KNOBS, 40_000, seed))))).toBeLessThan(atStart / 20);
});

test('a tiny budget loses under a point where the start is the best', () => {
  const best = [0.2, 2.2, 0, 1, 1, 2, 3, 11, 1, 1, 'a', 'd'];
  const knobs = structuredClone(KNOBS);
  for (const [place, knob] of knobs.entries()) knob.start = best[place];
  expect(mean(Array.from({ length: 10 }, (_, seed) => lossOf(searched(knobs, 400, seed))))).toBeLessThan(0.01);
});

test('a knob starts at its start, and every value tried or kept is one that it may have', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const knobs = [...KNOBS, { name: 'odd', start: 0.123_456_789_012_345, least: -1, most: 0.7, whole: false }];
  const holds = fc.property(fc.constantFrom(...knobs), share, fc.nat(), (knob, at, seed) => {
    expect(valueAt(knob, startOf(knob))).toBe(knob.start);
    const point = startOf(knob).with(0, at);
    for (const value of [valueAt(knob, point), ...probeAt(knob, point, 0.2, seededUniform(seed)).values]) {
      const isInRange = value >= knob.least && value <= knob.most && (!knob.whole || Number.isInteger(value));
      expect(knob.choices?.includes(value) ?? isInRange).toBe(true);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});
