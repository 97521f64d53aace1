import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { usePortableBackend } from './backend.ts';
import { PLAN_WIDTH, SITUATION_WIDTH } from './columns.ts';
import { Network } from './network.ts';
import { PlanMenu } from './plan-menu.ts';
import { coachFromPolicy, logitsOf } from './policy.ts';
import { choicesAt, someViews } from './positions.test-kit.ts';

beforeAll(() => usePortableBackend());

test('weights follow from the seed', () => {
  using first = Network.create(1);
  using again = Network.create(1);
  using other = Network.create(2);
  expect(again.weights.join()).toBe(first.weights.join());
  expect(other.weights.join()).not.toBe(first.weights.join());
});

test('logits are the same to the bit in batches of any size', () => {
  using network = Network.create(1);
  const views = someViews(60);
  const inBatchesOf = (size) =>
    Object.values(Object.groupBy(views, (_, index) => Math.floor(index / size))).flatMap((batch) => [
      ...logitsOf(network, choicesAt(batch)),
    ]);
  const singly = inBatchesOf(1);
  for (const size of [2, 3, 5, 16, 60]) expect(inBatchesOf(size)).toEqual(singly);
});

test.each([
  ['legal', 0],
  ['legal', 1],
  ['shortlist', 0],
  ['shortlist', 1],
])('decide and decideMany agree, on the %s menu at a temperature of %d', (menu, temperature) => {
  using network = Network.create(1, menu);
  const coach = coachFromPolicy(network, { temperature });
  expect(coach.decideMany(someViews(40))).toEqual(someViews(40).map((view) => coach.decide(view)));
});

test.each(['legal', 'shortlist'])('the stored layers model predicts what the network plays by: %s', (menu) => {
  using network = Network.create(1, menu);
  const described = someViews(30).map((view) => choicesAt([view], network.scout && new PlanMenu(network.scout)));
  const offered = described.filter(({ count }) => count === 1);
  expect(offered.length).toBeGreaterThan(5);
  for (const choices of offered) {
    const rows = choices.actions.length;
    const [logits, values, promises] = tf.tidy(() => {
      const situations = tf.tile(tf.tensor2d(choices.situations, [1, SITUATION_WIDTH]), [rows, 1]);
      const candidates = tf.tensor2d(choices.candidates, [rows, choices.width]);
      const plans = network.scout ? [tf.slice(candidates, [0, 0], [rows, PLAN_WIDTH])] : [];
      return network.model.predict([situations, candidates, ...plans]).map((output) => output.dataSync());
    });
    expect(logits).toEqual(network.logits(choices));
    expect(values[0]).toBe(network.values(choices)[0]);
    expect(promises).toEqual(network.scout?.promises(choices));
  }
});

test('new weights take effect at once, and nothing leaks', () => {
  const before = tf.memory().numTensors;
  {
    using network = Network.create(1);
    using other = Network.create(2);
    const choices = choicesAt(someViews(5));
    expect(network.logits(choices)).not.toEqual(other.logits(choices));
    network.weights = other.weights;
    expect(network.logits(choices)).toEqual(other.logits(choices));
    expect(network.values(choices)).toEqual(other.values(choices));
  }
  expect(tf.memory().numTensors).toBe(before);
});
