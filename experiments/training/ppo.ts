/** Proximal policy optimisation (Schulman and others, 2017), over each decision's own candidates. */
import * as tf from '@tensorflow/tfjs-core';
import { ChoicesBuilder, type Situations } from '../../agents/neural/choices.ts';
import { CANDIDATE_WIDTH } from '../../agents/neural/columns.ts';
import { columnOf, type Network } from '../../agents/neural/network.ts';
import { Segments } from '../../agents/neural/segments.ts';
import { hashBelow } from '../../env/dice/seeds.ts';
import type { Objective } from './learner.ts';
import type { Experience } from './rollout.ts';

const MINIBATCH = 128;
const CLIP = 0.2;
const VALUE_WEIGHT = 0.5;
export const ENTROPY_WEIGHT = 0.02;

/** One pass over the experience, in an order that follows from the seed. Use each objective before asking for the next. */
export function* ppoObjectives(
  experiences: readonly Experience[],
  { seed, entropyWeight = ENTROPY_WEIGHT }: { seed: number; entropyWeight?: number },
): Generator<Objective> {
  const decisions = experiences.flatMap((from) => Array.from(from.chosen, (_, index) => ({ from, index })));
  const minibatches = Math.ceil(decisions.length / MINIBATCH);
  const builder = new ChoicesBuilder(CANDIDATE_WIDTH);
  shuffle(decisions, seed);
  for (let part = 0; part < minibatches; part++) {
    const some = decisions.filter((_, place) => place % minibatches === part);
    const column = (name: 'logChances' | 'advantages' | 'returns') =>
      Float32Array.from(some, ({ from, index }) => from[name][index]);
    builder.clear();
    for (const { from, index } of some) builder.addFrom(from.choices, index);
    const minibatch = {
      choices: builder.choices,
      chosen: Int32Array.from(some, ({ from, index }) => from.chosen[index]),
      logChances: column('logChances'),
      advantages: standardised(column('advantages')),
      returns: column('returns'),
    };
    yield ppoObjective(minibatch, entropyWeight);
  }
}

export function ppoObjective(
  { choices, chosen, logChances, advantages, returns }: Experience,
  entropyWeight: number,
): Objective {
  return (network) => {
    const segments = new Segments(choices);
    const logs = segments.logSoftmax(network.logitColumn(choices, segments));
    const logRatio = tf.sub(segments.pick(logs, chosen), columnOf(logChances));
    const ratio = tf.exp(logRatio);
    const clipped = tf.clipByValue(ratio, 1 - CLIP, 1 + CLIP);
    const gain = columnOf(advantages);
    const policyLoss = tf.neg(tf.mean(tf.minimum(tf.mul(ratio, gain), tf.mul(clipped, gain))));
    const valueLoss = valueLossOf(network, choices, returns);
    const entropy = tf.div(tf.sum(tf.mul(tf.exp(logs), logs)), -choices.count);
    // An estimate of the Kullback-Leibler divergence from the policy that played.
    const divergence = tf.sub(tf.mean(tf.sub(ratio, logRatio)), 1);
    return {
      loss: tf.addN([policyLoss, tf.mul(valueLoss, VALUE_WEIGHT), tf.mul(entropy, -entropyWeight)]),
      figures: { policyLoss, valueLoss, entropy, divergence },
    };
  };
}

export function valueLossOf(network: Network, situations: Situations, returns: Float32Array): tf.Tensor {
  return tf.mean(tf.squaredDifference(network.valueColumn(situations), columnOf(returns)));
}

function standardised(numbers: Float32Array): Float32Array {
  const mean = numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
  const spread = Math.sqrt(numbers.reduce((sum, each) => sum + (each - mean) ** 2, 0) / numbers.length);
  return numbers.map((each) => (each - mean) / (spread + 1e-6));
}

function shuffle(items: unknown[], seed: number): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = hashBelow(last + 1, seed, last);
    [items[last], items[other]] = [items[other], items[last]];
  }
}
