/** A network's layers, and how they are joined. */
import * as tfl from '@tensorflow/tfjs-layers';
import { hash } from '../../env/dice/seeds.ts';
import { PLAN_WIDTH, ROW_WIDTHS, SITUATION_WIDTH, type MenuName } from './columns.ts';

/**
 *     situation ─ context1 ─ context2 ─┐
 *     candidate ─ candidate ───────── join ─ relu ─ hidden ─ logit
 *     situation ─ value1 ─ value2 ─ value
 *
 * and for a shortlist, the scout:
 *
 *     situation ─ scoutContext ─┐
 *     plan ─ scoutPlan ─────── scoutJoin ─ scoutRelu ─ promise
 *
 * There are dozens of candidates to a situation, so their layers are the narrow ones. `gain` scales the first weights:
 * the outputs start near zero, which makes every candidate equally likely.
 */
function denseLayers(width: number) {
  return {
    context1: { units: 64, activation: 'relu', gain: 2 },
    context2: { units: width, activation: 'linear', gain: 0.5 },
    candidate: { units: width, activation: 'linear', gain: 2, useBias: false },
    hidden: { units: width / 2, activation: 'relu', gain: 2 },
    logit: { units: 1, activation: 'linear', gain: 0.01, useBias: false },
    value1: { units: 64, activation: 'relu', gain: 2 },
    value2: { units: 64, activation: 'relu', gain: 2 },
    value: { units: 1, activation: 'linear', gain: 0.01 },
  } as const;
}

const SCOUT_LAYERS = {
  scoutContext: { units: 48, activation: 'linear', gain: 0.5 },
  scoutPlan: { units: 48, activation: 'linear', gain: 2, useBias: false },
  promise: { units: 1, activation: 'linear', gain: 0.01 },
} as const;

/** A shortlist has a tenth of the candidates, so it can afford wider layers. */
const LAYER_WIDTHS: Readonly<Record<MenuName, number>> = { legal: 48, shortlist: 96 };

type LayerName =
  keyof ReturnType<typeof denseLayers> | keyof typeof SCOUT_LAYERS | 'join' | 'relu' | 'scoutJoin' | 'scoutRelu';
export type Apply<Value> = (layer: LayerName, input: Value | Value[]) => Value;

// Each of these runs on symbols to define the stored model, and on tensors to play and learn.
export function logitsOf<Value>(
  apply: Apply<Value>,
  situations: Value,
  candidates: Value,
  spread: (context: Value) => Value,
): Value {
  const context = spread(apply('context2', apply('context1', situations)));
  return apply('logit', apply('hidden', apply('relu', apply('join', [context, apply('candidate', candidates)]))));
}

export function promisesOf<Value>(
  apply: Apply<Value>,
  situations: Value,
  plans: Value,
  spread: (context: Value) => Value,
): Value {
  const context = spread(apply('scoutContext', situations));
  return apply('promise', apply('scoutRelu', apply('scoutJoin', [context, apply('scoutPlan', plans)])));
}

export function valuesOf<Value>(apply: Apply<Value>, situations: Value): Value {
  return apply('value', apply('value2', apply('value1', situations)));
}

/** With random weights, which follow from the seed. */
export function modelOf(seed: number, menu: MenuName): tfl.LayersModel {
  const layers = new Map<string, tfl.layers.Layer>();
  for (const name of ['join', 'scoutJoin']) layers.set(name, tfl.layers.add({ name }));
  for (const name of ['relu', 'scoutRelu']) layers.set(name, tfl.layers.reLU({ name }));
  for (const [name, { gain, ...settings }] of Object.entries({
    ...denseLayers(LAYER_WIDTHS[menu]),
    ...SCOUT_LAYERS,
  })) {
    const random = { scale: gain, distribution: 'uniform', seed: hash(seed, layers.size) } as const;
    layers.set(
      name,
      tfl.layers.dense({ name, ...settings, kernelInitializer: tfl.initializers.varianceScaling(random) }),
    );
  }

  const apply: Apply<tfl.SymbolicTensor> = (name, input) => layers.get(name)!.apply(input) as tfl.SymbolicTensor;
  const situation = tfl.input({ name: 'situation', shape: [SITUATION_WIDTH] });
  const candidate = tfl.input({ name: 'action', shape: [ROW_WIDTHS[menu]] });
  const outputs = [logitsOf(apply, situation, candidate, (context) => context), valuesOf(apply, situation)];
  const inputs = [situation, candidate];
  if (menu === 'shortlist') {
    const plan = tfl.input({ name: 'plan', shape: [PLAN_WIDTH] });
    inputs.push(plan);
    outputs.push(promisesOf(apply, situation, plan, (context) => context));
  }
  return tfl.model({ name: 'tacklezone', inputs, outputs });
}
