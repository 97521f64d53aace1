/** Proximal policy optimisation (Schulman and others, 2017), over each decision's own candidates. */
import { setImmediate } from 'node:timers/promises';
import * as tf from '@tensorflow/tfjs-core';
import { ChoicesBuilder } from '../../agents/neural/choices.ts';
import { flatten, unflatten, type Network } from '../../agents/neural/network.ts';
import { Segments } from '../../agents/neural/segments.ts';
import { hashBelow } from '../../env/dice/seeds.ts';
import { coolingAt, RECIPE } from './recipe.ts';
import type { Experience } from './rollout.ts';

/** Means over an update's decisions. */
export interface Losses {
  policyLoss: number;
  valueLoss: number;
  entropy: number;
  /** An estimate of the Kullback-Leibler divergence from the policy that played. */
  divergence: number;
}

export interface OptimiserState {
  readonly steps: number;
  /** Adam's first moments and then its second, in the order of the weights. */
  readonly moments: Float32Array;
}

/** A loss or gradient was not finite. It was not applied. */
export class DivergedError extends Error {
  override readonly name = 'DivergedError';
}

/** The usual decays of the two moments, and PPO's larger epsilon. */
const ADAM = { beta1: 0.9, beta2: 0.999, epsilon: 1e-5 } as const;

/** TensorFlow.js keeps Adam's learning rate protected, and the schedule has to change it. */
class Adam extends tf.AdamOptimizer {
  constructor() {
    super(RECIPE.learningRate, ADAM.beta1, ADAM.beta2, ADAM.epsilon);
  }

  set rate(rate: number) {
    this.learningRate = rate;
  }
}

export class Learner implements Disposable {
  readonly network: Network;
  readonly #adam = new Adam();
  readonly #builder = new ChoicesBuilder();

  /** The network stays the caller's to dispose of. */
  constructor(network: Network) {
    this.network = network;
  }

  /** One update. `update` counts from 0, and sets the schedules and the shuffle. */
  async learn(experiences: readonly Experience[], update: number): Promise<Losses> {
    const decisions = experiences.flatMap((from) => Array.from(from.chosen, (_, index) => ({ from, index })));
    const minibatches = Math.ceil(decisions.length / RECIPE.minibatch);
    const means: Losses = { policyLoss: 0, valueLoss: 0, entropy: 0, divergence: 0 };
    this.#adam.rate = RECIPE.learningRate * coolingAt(update);

    for (let epoch = 0; epoch < RECIPE.epochs; epoch++) {
      shuffle(decisions, update * RECIPE.epochs + epoch);
      for (let part = 0; part < minibatches; part++) {
        const minibatch = this.#gather(decisions.filter((_, place) => place % minibatches === part));
        const losses = this.#step(minibatch, RECIPE.entropyWeight * coolingAt(update));
        for (const name of Object.keys(means) as (keyof Losses)[]) {
          means[name] += losses[name] / (minibatches * RECIPE.epochs);
        }
        // Lets this thread hand the workers their next tasks, and hear Ctrl-C.
        await setImmediate();
      }
    }
    return means;
  }

  async saveOptimiser(): Promise<OptimiserState> {
    const [steps, ...moments] = await this.#adam.getWeights();
    steps.tensor.dispose();
    return { steps: this.#adam.iterations, moments: flatten(moments.map(({ tensor }) => tensor)) };
  }

  /** Call this before the first update. */
  async restoreOptimiser({ steps, moments }: OptimiserState): Promise<void> {
    if (steps === 0) return;
    const { variables } = this.network;
    const tensors = [tf.scalar(steps, 'int32'), ...unflatten(moments, [...variables, ...variables])];
    await this.#adam.setWeights(tensors.map((tensor, index) => ({ name: String(index), tensor })));
    tf.dispose(tensors);
  }

  [Symbol.dispose](): void {
    this.#adam.dispose();
  }

  #gather(decisions: readonly { from: Experience; index: number }[]): Experience {
    this.#builder.clear();
    for (const { from, index } of decisions) this.#builder.addFrom(from.choices, index);
    const column = (name: 'logChances' | 'advantages' | 'returns') =>
      Float32Array.from(decisions, ({ from, index }) => from[name][index]);
    return {
      choices: this.#builder.choices,
      chosen: Int32Array.from(decisions, ({ from, index }) => from.chosen[index]),
      logChances: column('logChances'),
      advantages: standardised(column('advantages')),
      returns: column('returns'),
    };
  }

  #step(minibatch: Experience, entropyWeight: number): Losses {
    let losses!: Losses;
    tf.tidy(() => {
      const found = gradientsOf(this.network, minibatch, entropyWeight);
      const gradients = Object.entries(found.gradients);
      const length = Math.sqrt(flatten(Object.values(found.gradients)).reduce((sum, each) => sum + each * each, 0));
      losses = found.losses;
      if (![length, ...Object.values(losses)].every(Number.isFinite)) throw new DivergedError('A loss is not finite.');
      const scale = Math.min(1, RECIPE.longestGradient / length);
      this.#adam.applyGradients(gradients.map(([name, gradient]) => ({ name, tensor: tf.mul(gradient, scale) })));
    });
    return losses;
  }
}

/** The gradients of PPO's loss, in the order of the network's variables. Call this inside `tf.tidy`. */
export function gradientsOf(
  network: Network,
  { choices, chosen, logChances, advantages, returns }: Experience,
  entropyWeight: number,
): { gradients: tf.NamedTensorMap; losses: Losses } {
  const segments = new Segments(choices);
  const wasChosen = new Float32Array(choices.actions.length);
  chosen.forEach((index, decision) => (wasChosen[choices.starts[decision] + index] = 1));
  const column = (numbers: Float32Array) => tf.tensor2d(numbers, [numbers.length, 1]);
  const read = (scalar: tf.Tensor) => scalar.dataSync()[0];

  let losses!: Losses;
  const { grads } = tf.variableGrads(() => {
    const logs = segments.logSoftmax(network.logitColumn(choices, segments));
    const logRatio = tf.sub(segments.sum(tf.mul(logs, column(wasChosen))), column(logChances));
    const ratio = tf.exp(logRatio);
    const clipped = tf.clipByValue(ratio, 1 - RECIPE.clip, 1 + RECIPE.clip);
    const gain = column(advantages);
    const policyLoss = tf.neg(tf.mean(tf.minimum(tf.mul(ratio, gain), tf.mul(clipped, gain))));
    const valueLoss = tf.mean(tf.squaredDifference(network.valueColumn(choices), column(returns)));
    const entropy = tf.div(tf.sum(tf.mul(tf.exp(logs), logs)), -choices.count);

    const divergence = read(tf.mean(tf.sub(ratio, logRatio))) - 1;
    losses = { policyLoss: read(policyLoss), valueLoss: read(valueLoss), entropy: read(entropy), divergence };
    return tf.addN([policyLoss, tf.mul(valueLoss, RECIPE.valueWeight), tf.mul(entropy, -entropyWeight)]) as tf.Scalar;
  }, network.variables);
  return { gradients: grads, losses };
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
