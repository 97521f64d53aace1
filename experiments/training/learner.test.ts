import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../../agents/neural/backend.ts';
import { Candidate, CANDIDATE_WIDTH } from '../../agents/neural/columns.ts';
import { flatten, Network } from '../../agents/neural/network.ts';
import { DivergedError, gradientsOf, Learner } from './learner.ts';
import { playRollout } from './rollout.ts';
import { fixturesOf, TrainingTable } from './tables.ts';

let experience;

beforeAll(async () => {
  await useBackend();
  using network = Network.create(1);
  const fixtureFor = fixturesOf({ teams: ['human', 'orc'], pitch: 3 });
  const tables = [1, 2, 3, 4].map((seed) => new TrainingTable({ seed }, fixtureFor));
  experience = playRollout(network, tables, { decisions: 16, discount: 0.95, trace: 0.9, shaping: 1 });
});

test('gradients on wasm agree with the cpu back end', async () => {
  async function gradientsOn(backend) {
    await useBackend(backend);
    using network = Network.create(1);
    // Large enough that some ratios are clipped and some are not.
    network.weights = network.weights.map((weight, index) => weight + Math.sin(index * index) / 10);
    return tf.tidy(() => Object.values(gradientsOf(network, experience, 0.1).gradients).map((each) => flatten([each])));
  }
  const expected = await gradientsOn('cpu');
  const actual = await gradientsOn('wasm');

  expect(actual).toHaveLength(14);
  for (const [variable, gradient] of expected.entries()) {
    const size = Math.hypot(...gradient);
    expect(size).toBeGreaterThan(0);
    expect(Math.hypot(...gradient.map((each, index) => each - actual[variable][index])) / size).toBeLessThan(1e-4);
  }
});

test('learning favours what paid, fits the value, and leaks no tensors', async () => {
  const before = tf.memory().numTensors;
  {
    using network = Network.create(1);
    using learner = new Learner(network);
    const { choices, chosen } = experience;
    const advance = (row) => choices.candidates[row * CANDIDATE_WIDTH + Candidate.Advance];
    const advantages = Float32Array.from(chosen, (index, decision) => advance(choices.starts[decision] + index));
    const lesson = { ...experience, advantages, returns: advantages.map(() => 1) };

    const first = await learner.learn([lesson], 0);
    const alive = tf.memory().numTensors;
    let last;
    for (let update = 1; update < 12; update++) last = await learner.learn([lesson], update);
    await learner.saveOptimiser();
    expect(tf.memory().numTensors).toBe(alive);
    expect(first.divergence).toBeCloseTo(0, 5);
    expect(last.policyLoss).toBeLessThan(first.policyLoss - 0.02);
    expect(last.valueLoss).toBeLessThan(first.valueLoss / 4);
  }
  expect(tf.memory().numTensors).toBe(before);
});

test('a restored optimiser takes the same next step', async () => {
  using network = Network.create(1);
  using learner = new Learner(network);
  for (const update of [0, 1]) await learner.learn([experience], update);
  using copy = Network.create(2);
  using restored = new Learner(copy);
  copy.weights = network.weights;
  await restored.restoreOptimiser(await learner.saveOptimiser());

  for (const each of [learner, restored]) await each.learn([experience], 2);
  const { weights } = network;
  expect(copy.weights.every((weight, index) => Math.abs(weight - weights[index]) < 1e-6)).toBe(true);
});

test('a loss that is not finite is not applied', async () => {
  using network = Network.create(1);
  using learner = new Learner(network);
  const before = network.weights.join();
  const poisoned = { ...experience, returns: experience.returns.with(0, NaN) };
  await expect(learner.learn([poisoned], 0)).rejects.toThrow(DivergedError);
  expect(network.weights.join()).toBe(before);
});
