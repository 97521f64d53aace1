/** Takes a network down the gradients of whatever losses it is given. */
import { setImmediate } from 'node:timers/promises';
import * as tf from '@tensorflow/tfjs-core';
import { flatten, type Network } from '../../agents/neural/network.ts';

/** A loss over one minibatch, and figures for the log. It is called inside `tf.tidy`. */
export type Objective = (network: Network) => { loss: tf.Tensor; figures: Readonly<Record<string, tf.Tensor>> };

/** Adam's, whose moments are in the order of the weights. */
export interface OptimiserState {
  readonly steps: number;
  readonly first: Float32Array;
  readonly second: Float32Array;
}

/** A loss or gradient was not finite. It was not applied. */
export class DivergedError extends Error {
  override readonly name = 'DivergedError';
}

const FIRST_DECAY = 0.9;
const SECOND_DECAY = 0.999;
const EPSILON = 1e-5;
/** A gradient is cut down to this many times the usual length, so that one freak minibatch does no harm. */
const LONGEST_GRADIENT = 3;

/** The gradient of an objective, in the order of the weights. */
export function gradientOf(
  network: Network,
  objective: Objective,
): { gradient: Float32Array; figures: Record<string, number> } {
  const figures: Record<string, number> = {};
  let gradient!: Float32Array;
  tf.tidy(() => {
    const { variables } = network;
    const { grads } = tf.variableGrads(() => {
      const found = objective(network);
      for (const [name, figure] of Object.entries(found.figures)) figures[name] = figure.dataSync()[0];
      return found.loss as tf.Scalar;
    }, variables);
    // A loss may leave out the policy, or the value.
    gradient = flatten(variables.map((variable) => grads[variable.name] ?? tf.zerosLike(variable)));
  });
  return { gradient, figures };
}

export class Learner {
  readonly network: Network;
  #steps: number;
  readonly #first: Float32Array;
  readonly #second: Float32Array;

  /** The network stays the caller's to dispose of. */
  constructor(network: Network, optimiser?: OptimiserState) {
    const { length } = network.weights;
    this.network = network;
    this.#steps = optimiser?.steps ?? 0;
    this.#first = optimiser?.first.slice() ?? new Float32Array(length);
    this.#second = optimiser?.second.slice() ?? new Float32Array(length);
  }

  get optimiser(): OptimiserState {
    return { steps: this.#steps, first: this.#first.slice(), second: this.#second.slice() };
  }

  /** Takes a step for each objective, and returns the means of their figures. Throws `DivergedError`. */
  async learn(objectives: Iterable<Objective>, rate: number): Promise<Record<string, number>> {
    const { weights } = this.network;
    const sums: Record<string, number> = {};
    let steps = 0;
    for (const objective of objectives) {
      const { gradient, figures } = gradientOf(this.network, objective);
      for (const [name, figure] of Object.entries(figures)) sums[name] = (sums[name] ?? 0) + figure;
      const squares = sumOfSquares(gradient);
      if (![squares, ...Object.values(figures)].every(Number.isFinite))
        throw new DivergedError('A loss is not finite.');
      this.#step(weights, gradient, squares, rate);
      this.network.weights = weights;
      steps++;
      // Lets this thread hand the workers their next tasks, and hear Ctrl-C.
      await setImmediate();
    }
    return Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, sum / steps]));
  }

  /** Adam, as one loop. TensorFlow.js's own makes 200 kernel calls a step, and rounds in another way once restored. */
  #step(weights: Float32Array, gradient: Float32Array, squares: number, rate: number): void {
    const [first, second] = [this.#first, this.#second];
    const usual = second.reduce((sum, each) => sum + each, 0) / (1 - SECOND_DECAY ** this.#steps);
    const scale = usual > 0 ? Math.min(1, LONGEST_GRADIENT * Math.sqrt(usual / squares)) : 1;
    const firstShare = 1 - FIRST_DECAY ** ++this.#steps;
    const secondShare = 1 - SECOND_DECAY ** this.#steps;
    for (let index = 0; index < weights.length; index++) {
      const slope = scale * gradient[index];
      first[index] += (1 - FIRST_DECAY) * (slope - first[index]);
      second[index] += (1 - SECOND_DECAY) * (slope * slope - second[index]);
      weights[index] -= (rate * first[index]) / firstShare / (Math.sqrt(second[index] / secondShare) + EPSILON);
    }
  }
}

function sumOfSquares(numbers: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) sum += numbers[index] * numbers[index];
  return sum;
}
