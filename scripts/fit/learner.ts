import type { Active } from '../../agents/search/evaluator/inputs.ts';
import {
  FIRST,
  LEAK,
  Network,
  OUTPUT_AT,
  SECOND,
  SECOND_AT,
  SECOND_BIAS_AT,
  WEIGHT_COUNT,
} from '../../agents/search/evaluator/network.ts';

/** Calls to `update` for each step that is taken. */
const BATCH = 8;
/** The share of the running mean of squared gradients that each step replaces. */
const FORGETTING = 0.002;
const DECAY = 0.02;
const FIRST_SPREAD = 0.1;
const SPREAD = 0.5;

/** Gradient descent for a `Network`, with a step for each weight that shrinks as its gradients grow (RMSProp). */
export class Learner {
  readonly network: Network;
  readonly #gradients = new Float32Array(WEIGHT_COUNT);
  readonly #squares = new Float32Array(WEIGHT_COUNT).fill(1);
  readonly #blame = new Float64Array(FIRST);
  #calls = 0;

  /** `random` gives numbers from 0 to 1. */
  constructor(random: () => number) {
    const draw = (_: unknown, at: number): number => (random() - 0.5) * (at < SECOND_AT ? FIRST_SPREAD : SPREAD);
    this.network = new Network(Float32Array.from({ length: WEIGHT_COUNT }, draw));
  }

  /** Gathers the gradient for one example, and returns the output's error. */
  observe(inputs: Active, target: number): number {
    const { weights, first, second } = this.network;
    const gradients = this.#gradients;
    const blame = this.#blame.fill(0);
    const error = this.network.run(inputs) - target;
    for (let unit = 0; unit < SECOND; unit++) {
      const share = error * weights[OUTPUT_AT + unit] * (second[unit] > 0 ? 1 : LEAK);
      gradients[OUTPUT_AT + unit] += error * second[unit];
      gradients[SECOND_BIAS_AT + unit] += share;
      for (let below = 0, at = SECOND_AT + unit * FIRST; below < FIRST; below++, at++) {
        gradients[at] += share * first[below];
        blame[below] += share * weights[at];
      }
    }
    for (let unit = 0; unit < FIRST; unit++) if (first[unit] <= 0) blame[unit] *= LEAK;
    for (let input = 0; input < inputs.length; input++) {
      const at = inputs.indexes[input] * FIRST;
      const value = inputs.values[input];
      for (let unit = 0; unit < FIRST; unit++) gradients[at + unit] += value * blame[unit];
    }
    return error;
  }

  update(rate: number): void {
    if (++this.#calls % BATCH !== 0) return;
    const { weights } = this.network;
    const gradients = this.#gradients;
    const squares = this.#squares;
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      squares[at] += FORGETTING * (gradients[at] * gradients[at] - squares[at]);
      weights[at] -= rate * (gradients[at] / Math.sqrt(squares[at] + 0.01) + DECAY * weights[at]);
    }
    gradients.fill(0);
  }
}
