import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { Candidate, CANDIDATE_WIDTH } from '../../agents/neural/columns.ts';
import { Network } from '../../agents/neural/network.ts';
import { useBackend } from './backends.ts';
import { DivergedError, gradientOf, Learner } from './learner.ts';
import { Lessons } from './lessons.ts';
import { ppoObjective } from './ppo.ts';
import { playRollout } from './rollout.ts';
import { fixturesOf, TrainingTable } from './tables.ts';
import { TUTORS } from './tutor.ts';

const RATE = 0.002;
const played = {};

beforeAll(async () => {
  await useBackend();
  const fixtureFor = fixturesOf({ teams: ['human', 'orc'], pitch: 3 });
  for (const menu of ['legal', 'shortlist']) {
    using network = Network.create(1, menu);
    const tables = [1, 2, 3, 4].map((seed) => new TrainingTable({ seed }, fixtureFor));
    const options = { decisions: 16, discount: 0.95, trace: 0.9, shaping: 1, temperature: 1, tutor: TUTORS.lookahead };
    played[menu] = playRollout(network, tables, options);
  }
});

const lessonsIn = (rollout, seed = 0) => new Lessons().objectives([rollout], { seed, scouting: true });
const OBJECTIVES = {
  legal: () => ppoObjective(played.legal, 0.1),
  shortlist: () => lessonsIn(played.shortlist).next().value,
};

test.each([
  ['legal', 14],
  ['shortlist', 19],
])('gradients on wasm agree with the cpu back end: %s', async (menu, variables) => {
  async function gradientsOn(backend) {
    await useBackend(backend);
    using network = Network.create(1, menu);
    // Large enough that some ratios are clipped and some are not.
    network.weights = network.weights.map((weight, index) => weight + Math.sin(index * index) / 10);
    const { gradient } = gradientOf(network, OBJECTIVES[menu]());
    let end = 0;
    return network.variables.map(({ size }) => gradient.subarray(end, (end += size)));
  }
  const expected = await gradientsOn('cpu');
  const actual = await gradientsOn('wasm');

  expect(actual).toHaveLength(variables);
  for (const [variable, gradient] of expected.entries()) {
    const size = Math.hypot(...gradient);
    expect(size).toBeGreaterThan(0);
    expect(Math.hypot(...gradient.map((each, index) => each - actual[variable][index])) / size).toBeLessThan(1e-4);
  }
});

test('PPO favours what paid, fits the value, and leaks no tensors', async () => {
  using network = Network.create(1);
  const learner = new Learner(network);
  const { choices, chosen } = played.legal;
  const advance = (row) => choices.candidates[row * CANDIDATE_WIDTH + Candidate.Advance];
  const advantages = Float32Array.from(chosen, (index, decision) => advance(choices.starts[decision] + index));
  const objective = ppoObjective({ ...played.legal, advantages, returns: advantages.map(() => 1) }, 0);

  const alive = tf.memory().numTensors;
  const first = await learner.learn([objective], RATE);
  await learner.learn(Array(10).fill(objective), RATE);
  const last = await learner.learn([objective], RATE);
  expect(tf.memory().numTensors).toBe(alive);
  expect(first.divergence).toBeCloseTo(0, 5);
  expect(last.policyLoss).toBeLessThan(first.policyLoss - 0.02);
  expect(last.valueLoss).toBeLessThan(first.valueLoss / 4);
});

test('lessons teach the policy the plans’ worths, and the scout which plans beat the script’s', async () => {
  using network = Network.create(1, 'shortlist');
  const learner = new Learner(network);
  const { choices } = played.shortlist;
  const goesAhead = (row) => choices.candidates[row * choices.width + Candidate.Advance] > 0;
  const rowsOf = (decision) =>
    [...choices.actions.keys()].slice(choices.starts[decision], choices.starts[decision + 1]);
  const verdicts = Array.from({ length: choices.count }, (_, decision) => ({
    worths: rowsOf(decision).map((row, place) => (place === 0 ? 0 : goesAhead(row) ? 2 : -2)),
    weight: 1,
  }));

  const alive = tf.memory().numTensors;
  for (let seed = 0; seed < 40; seed++) await learner.learn(lessonsIn({ ...played.shortlist, verdicts }, seed), 0.01);
  expect(tf.memory().numTensors).toBe(alive);
  const [logits, promises] = [network.logits(choices), network.scout.promises(choices)];
  const rivals = verdicts.flatMap((_, decision) => {
    const [advised, ...others] = rowsOf(decision);
    return others.map((row) => [goesAhead(row), logits[row] > logits[advised], Math.exp(promises[row]) > 1]);
  });
  const shareWhere = (holds) => rivals.filter(holds).length / rivals.length;
  expect(shareWhere(([better]) => better)).toBeGreaterThan(0.15);
  expect(shareWhere(([better, preferred]) => better === preferred)).toBeGreaterThan(0.95);
  expect(shareWhere(([better, , promising]) => better === promising)).toBeGreaterThan(0.9);
});

test('a restored optimiser takes the same next step', async () => {
  using network = Network.create(1);
  const learner = new Learner(network);
  await learner.learn([OBJECTIVES.legal(), OBJECTIVES.legal()], RATE);
  using copy = Network.create(2);
  copy.weights = network.weights;
  const restored = new Learner(copy, learner.optimiser);

  for (const each of [learner, restored]) await each.learn([OBJECTIVES.legal()], RATE);
  expect(copy.weights).toEqual(network.weights);
});

test('a loss that is not finite is not applied', async () => {
  using network = Network.create(1);
  const before = network.weights.join();
  const poisoned = ppoObjective({ ...played.legal, returns: played.legal.returns.with(0, NaN) }, 0);
  await expect(new Learner(network).learn([poisoned], RATE)).rejects.toThrow(DivergedError);
  expect(network.weights.join()).toBe(before);
});
