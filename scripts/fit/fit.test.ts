import { expect, test } from 'vitest';
import { WEIGHT_COUNT } from '../../agents/search/evaluator/network.ts';
import shipped from '../../agents/search/evaluator/weights.json' with { type: 'json' };
import { fit } from './fit.ts';
import { Learner } from './learner.ts';

test('the shipped weights are for these inputs and this network', () => {
  expect(shipped).toHaveLength(WEIGHT_COUNT);
});

test('a fit repeats from its seed', () => {
  const run = (seed) => fit(8, seed, () => {}).join();
  const first = run(1);
  expect(first).not.toContain('NaN');
  expect(run(1)).toBe(first);
  expect(run(2)).not.toBe(first);
});

test('the learner learns what no weighted sum can: one input or the other, but not both', () => {
  let draws = 0;
  const learner = new Learner(() => (++draws * draws * Math.SQRT2) % 1);
  const cases = [[0], [0, 1], [0, 2], [0, 1, 2]].map((indexes) => ({
    inputs: { length: indexes.length, indexes, values: [1, 1, 1] },
    target: Number(indexes.length === 2),
  }));
  for (let round = 0; round < 6000; round++) {
    for (const { inputs, target } of cases) learner.observe(inputs, target);
    learner.update(0.01 * (1 - round / 6000));
  }
  for (const { inputs, target } of cases) expect(learner.network.run(inputs)).toBeCloseTo(target, 1);
});
