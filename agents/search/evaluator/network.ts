import { INPUT_COUNT } from './features.ts';
import type { Active } from './inputs.ts';

/** The sizes of the two hidden layers. */
export const FIRST = 32;
export const SECOND = 12;

/** Where each layer's weights begin. The state of the ball is always among the inputs, and serves as the first's bias. */
export const SECOND_AT: number = INPUT_COUNT * FIRST;
export const SECOND_BIAS_AT: number = SECOND_AT + FIRST * SECOND;
export const OUTPUT_AT: number = SECOND_BIAS_AT + SECOND;
export const WEIGHT_COUNT: number = OUTPUT_AT + SECOND;

/** The slope below 0, which keeps a unit from falling silent for good. */
export const LEAK = 0.1;

/** A small network, written out so that it runs in microseconds and gives the same result on every machine. */
export class Network {
  readonly weights: Float32Array;
  /** The hidden layers' outputs, from the last call. */
  readonly first = new Float64Array(FIRST);
  readonly second = new Float64Array(SECOND);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  run({ length, indexes, values }: Active): number {
    const { weights, first, second } = this;
    // Four units at a time, which keeps their sums in registers.
    for (let unit = 0; unit < FIRST; unit += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let input = 0; input < length; input++) {
        const at = indexes[input] * FIRST + unit;
        const value = values[input];
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
      }
      first[unit] = rectify(a);
      first[unit + 1] = rectify(b);
      first[unit + 2] = rectify(c);
      first[unit + 3] = rectify(d);
    }

    let output = 0;
    for (let unit = 0; unit < SECOND; unit++) {
      let sum = weights[SECOND_BIAS_AT + unit];
      for (let below = 0; below < FIRST; below++) sum += first[below] * weights[SECOND_AT + unit * FIRST + below];
      second[unit] = rectify(sum);
      output += second[unit] * weights[OUTPUT_AT + unit];
    }
    return output;
  }
}

function rectify(sum: number): number {
  return sum > 0 ? sum : LEAK * sum;
}
