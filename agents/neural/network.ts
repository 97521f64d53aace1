import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { InputError } from '../../env/input/input-error.ts';
import type { Choices, Situations } from './choices.ts';
import { PLAN_WIDTH, ROW_WIDTHS, SITUATION_WIDTH, type MenuName } from './columns.ts';
import { logitsOf, modelOf, promisesOf, valuesOf, type Apply } from './layers.ts';
import { checkMetadata, MODEL_VERSIONS } from './model-format.ts';
import type { Scout } from './plan-menu.ts';
import type { Policy } from './policy.ts';
import { Segments } from './segments.ts';

/**
 * A policy and a value, as one TensorFlow.js layers model from `[situation, candidate]` to `[logit, value]`. A shortlist's
 * has a third input, `plan`, and a third output, `promise`. Its methods
 * give what `model.predict` would, but work on each situation once instead of once for each candidate.
 */
export class Network implements Policy, Disposable {
  readonly model: tfl.LayersModel;
  readonly menu: MenuName;
  readonly scout: Scout | undefined;
  readonly #apply: Apply<tf.Tensor>;

  private constructor(model: tfl.LayersModel, menu: MenuName) {
    const layers = new Map(model.layers.map((layer) => [layer.name, layer]));
    this.model = model;
    this.menu = menu;
    const promises = (plans: Choices) => numbersOf(() => this.promiseColumn(plans, new Segments(plans)));
    this.scout = menu === 'shortlist' ? { promises } : undefined;
    // `call` spares the checks that `apply` would repeat at every decision.
    this.#apply = (name, input) => layers.get(name)!.call(input, {}) as tf.Tensor;
  }

  /** With random weights, which follow from the seed. */
  static create(seed: number, menu: MenuName = 'legal'): Network {
    return new Network(modelOf(seed, menu), menu);
  }

  /** Throws `InputError` for a model that this release cannot play. */
  static async fromArtifacts(artifacts: tf.io.ModelArtifacts): Promise<Network> {
    const menu = checkMetadata(artifacts.userDefinedMetadata);
    let network: Network | undefined;
    try {
      network = new Network(await tfl.loadLayersModel(tf.io.fromMemory(artifacts)), menu);
      network.#tryOut();
      return network;
    } catch (error) {
      network?.[Symbol.dispose]();
      throw new InputError(`The model is damaged: ${(error as Error).message.split('\n')[0]}`);
    }
  }

  async toArtifacts(): Promise<tf.io.ModelArtifacts> {
    let saved: tf.io.ModelArtifacts | undefined;
    await this.model.save(
      tf.io.withSaveHandler(async (artifacts) => {
        saved = artifacts;
        return { modelArtifactsInfo: tf.io.getModelArtifactsInfoForJSON(artifacts) };
      }),
    );
    return { ...saved, userDefinedMetadata: { tacklezone: { ...MODEL_VERSIONS, menu: this.menu } } };
  }

  get variables(): tf.Variable[] {
    return this.model.trainableWeights.map((weight) => weight.read() as tf.Variable);
  }

  /** A copy of all the weights, end to end. */
  get weights(): Float32Array {
    return flatten(this.variables);
  }

  set weights(weights: Float32Array) {
    const { variables } = this;
    const size = variables.reduce((total, variable) => total + variable.size, 0);
    if (weights.length !== size) throw new RangeError(`This network has ${size} weights, not ${weights.length}.`);
    // New tensors, since the wasm back end keeps a packed copy of each that it has multiplied by.
    tf.tidy(() => unflatten(weights, variables).forEach((tensor, index) => variables[index].assign(tensor)));
  }

  logits(choices: Choices): Float32Array {
    return numbersOf(() => this.logitColumn(choices, new Segments(choices)));
  }

  /** What each decision's side can expect in rewards. */
  values(choices: Situations): Float32Array {
    return numbersOf(() => this.valueColumn(choices));
  }

  /** These three are for losses, inside `tf.tidy`. */
  logitColumn(choices: Choices, segments: Segments): tf.Tensor {
    return logitsOf(this.#apply, situationsOf(choices), candidatesOf(choices), (context) => segments.spread(context));
  }

  /** The plans may have been rehearsed, but it does not see what came of that. */
  promiseColumn(choices: Choices, segments: Segments): tf.Tensor {
    const rows = candidatesOf(choices);
    const plans = choices.width === PLAN_WIDTH ? rows : tf.slice(rows, [0, 0], [-1, PLAN_WIDTH]);
    return promisesOf(this.#apply, situationsOf(choices), plans, (context) => segments.spread(context));
  }

  valueColumn(choices: Situations): tf.Tensor {
    return valuesOf(this.#apply, situationsOf(choices));
  }

  [Symbol.dispose](): void {
    this.model.dispose();
  }

  #tryOut(): void {
    if (!this.weights.every(Number.isFinite)) throw new Error('it has weights that are not finite.');
    const choices = {
      count: 1,
      starts: Int32Array.of(0, 1),
      situations: new Float32Array(SITUATION_WIDTH),
      width: ROW_WIDTHS[this.menu],
      candidates: new Float32Array(ROW_WIDTHS[this.menu]),
      actions: new Uint16Array(1),
    };
    const outputs = [this.logits(choices), this.values(choices), this.scout?.promises(choices)];
    if (outputs.some((output) => output && output.length !== 1)) throw new Error('its outputs are too wide.');
  }
}

function numbersOf(compute: () => tf.Tensor): Float32Array {
  // Read outside `tidy`, which would search the numbers one by one for tensors to keep.
  const tensor = tf.tidy(compute);
  const numbers = tensor.dataSync<'float32'>();
  tensor.dispose();
  return numbers;
}

function situationsOf({ situations, count }: Situations): tf.Tensor {
  return tf.tensor2d(situations, [count, SITUATION_WIDTH]);
}

function candidatesOf({ candidates, actions, width }: Choices): tf.Tensor {
  return tf.tensor2d(candidates, [actions.length, width]);
}

export function columnOf(numbers: Float32Array): tf.Tensor {
  return tf.tensor2d(numbers, [numbers.length, 1]);
}

export function flatten(tensors: readonly tf.Tensor[]): Float32Array {
  const numbers = new Float32Array(tensors.reduce((total, { size }) => total + size, 0));
  let start = 0;
  for (const tensor of tensors) {
    numbers.set(tensor.dataSync(), start);
    start += tensor.size;
  }
  return numbers;
}

/** Cuts numbers into new tensors with the shapes of `like`. */
function unflatten(numbers: Float32Array, like: readonly tf.Tensor[]): tf.Tensor[] {
  let end = 0;
  return like.map(({ size, shape }) => tf.tensor(numbers.slice(end, (end += size)), shape));
}
