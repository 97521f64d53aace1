import * as tf from '@tensorflow/tfjs-core';
import type { Choices } from './choices.ts';
import { indexOfBest } from './softmax.ts';

/**
 * Moves between tensors with a row for each decision and tensors with a row for each candidate. Each way is the other's
 * gradient, which the wasm back end could not work out by itself. Use it inside `tf.tidy`.
 */
export class Segments {
  readonly #starts: Int32Array;
  readonly #count: number;
  /** The decision of each candidate. A tensor would not last from a loss to its gradient. */
  readonly #owners: Int32Array;

  constructor({ starts, count }: Choices) {
    const owners = new Int32Array(starts[count]);
    for (let decision = 0; decision < count; decision++) owners.fill(decision, starts[decision], starts[decision + 1]);
    this.#starts = starts;
    this.#count = count;
    this.#owners = owners;
  }

  /** Repeats each decision's row for each of its candidates. */
  spread(byDecision: tf.Tensor): tf.Tensor {
    return tf.customGrad(() => ({ value: this.#spread(byDecision), gradFunc: (dy) => this.#sum(dy) }))(byDecision);
  }

  /** Adds up the rows of each decision's candidates. */
  sum(byCandidate: tf.Tensor): tf.Tensor {
    return tf.customGrad(() => ({ value: this.#sum(byCandidate), gradFunc: (dy) => this.#spread(dy) }))(byCandidate);
  }

  /** From a column with a row for each candidate, that of one candidate for each decision. A place of -1 gives 0. */
  pick(byCandidate: tf.Tensor, places: Int32Array): tf.Tensor {
    const picked = new Float32Array(this.#starts[this.#count]);
    for (const [decision, place] of places.entries()) if (place >= 0) picked[this.#starts[decision] + place] = 1;
    return this.sum(tf.mul(byCandidate, tf.tensor(picked, byCandidate.shape)));
  }

  /** The logarithm of each candidate's chance, from a column of logits. */
  logSoftmax(logits: tf.Tensor): tf.Tensor {
    // Taking away each decision's largest logit changes no chance, and keeps `exp` finite.
    const tops = Float32Array.from(logits.dataSync());
    for (let decision = 0; decision < this.#count; decision++) {
      const own = tops.subarray(this.#starts[decision], this.#starts[decision + 1]);
      own.fill(own[indexOfBest(own)]);
    }
    const shifted = tf.sub(logits, tf.tensor(tops, logits.shape));
    return tf.sub(shifted, this.spread(tf.log(this.sum(tf.exp(shifted)))));
  }

  #ownerColumn(): tf.Tensor {
    return tf.tensor2d(this.#owners, [this.#owners.length, 1], 'int32');
  }

  #spread(byDecision: tf.Tensor): tf.Tensor {
    // On wasm, `gatherND` copies whole rows where `gather` copies single numbers.
    return tf.gatherND(byDecision, this.#ownerColumn());
  }

  #sum(byCandidate: tf.Tensor): tf.Tensor {
    return tf.scatterND(this.#ownerColumn(), byCandidate, [this.#count, byCandidate.shape[1]!]);
  }
}
