import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from './backend.ts';
import { ChoicesBuilder } from './choices.ts';
import { CANDIDATE_WIDTH, SITUATION_WIDTH } from './columns.ts';
import { Network } from './network.ts';
import { coachFromPolicy } from './policy.ts';
import { someViews } from './positions.test-kit.ts';

beforeAll(() => useBackend());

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
  const builder = new ChoicesBuilder();
  const inBatchesOf = (size) =>
    Object.values(Object.groupBy(views, (_, index) => Math.floor(index / size))).flatMap((batch) => [
      ...network.logits(builder.describe(batch)),
    ]);
  const singly = inBatchesOf(1);
  for (const size of [2, 3, 5, 16, 60]) expect(inBatchesOf(size)).toEqual(singly);
});

test.each([false, true])('decide and decideMany agree, with sample: %s', (sample) => {
  using network = Network.create(1);
  const coach = coachFromPolicy(network, { sample });
  expect(coach.decideMany(someViews(40))).toEqual(someViews(40).map((view) => coach.decide(view)));
});

test('the stored layers model predicts what the network plays by', () => {
  using network = Network.create(1);
  for (const view of someViews(8)) {
    const choices = new ChoicesBuilder().describe([view]);
    const rows = choices.actions.length;
    const [logits, values] = tf.tidy(() => {
      const situations = tf.tile(tf.tensor2d(choices.situations, [1, SITUATION_WIDTH]), [rows, 1]);
      const outputs = network.model.predict([situations, tf.tensor2d(choices.candidates, [rows, CANDIDATE_WIDTH])]);
      return outputs.map((output) => output.dataSync());
    });
    expect(logits).toEqual(network.logits(choices));
    expect(values[0]).toBe(network.values(choices)[0]);
  }
});

test('new weights take effect at once, and nothing leaks', () => {
  const before = tf.memory().numTensors;
  {
    using network = Network.create(1);
    using other = Network.create(2);
    const choices = new ChoicesBuilder().describe(someViews(5));
    expect(network.logits(choices)).not.toEqual(other.logits(choices));
    network.weights = other.weights;
    expect(network.logits(choices)).toEqual(other.logits(choices));
    expect(network.values(choices)).toEqual(other.values(choices));
  }
  expect(tf.memory().numTensors).toBe(before);
});
