/**
 * The settings of training. Schedules count updates, never time, so that a run is the same sequence of networks however
 * fast the machine is, and can be carried on for as long as anyone likes.
 */
import type { MenuName } from '../../agents/neural/columns.ts';
import type { TrainSummary } from './summary.ts';

/** Who sits opposite the learner in a room: itself, one of its past selves, or one of the script's styles. */
export type Sparring = 'self' | 'past' | 'script';

export interface Recipe {
  readonly name: TrainSummary['recipe'];
  readonly menu: MenuName;
  /** Matches are played in rooms, each a task for one worker. Its tables' decisions are batched. */
  readonly rooms: readonly Sparring[];
  readonly tablesInRoom: number;
  readonly decisionsAtTable: number;
  /** What logits are divided by in play. */
  readonly temperature: number;
  /** For this many updates at the start, it only imitates the script. */
  readonly imitatingUpdates: number;
  /** Shaping fades to nothing over this many updates. */
  readonly shapedUpdates: number;
  readonly learningRate: number;
  /** The learning rate falls with the root of the updates, from about this many on. */
  readonly steadyUpdates: number;
}

export const TAUGHT: Recipe = {
  name: 'taught',
  menu: 'shortlist',
  rooms: ['script', 'script', 'past', 'self'],
  tablesInRoom: 32,
  decisionsAtTable: 8,
  temperature: 0.2,
  imitatingUpdates: 2,
  shapedUpdates: 0,
  learningRate: 0.002,
  steadyUpdates: 200,
};

export const FROM_SCRATCH: Recipe = {
  name: 'from-scratch',
  menu: 'legal',
  rooms: ['past', 'self', 'self', 'self'],
  tablesInRoom: 32,
  decisionsAtTable: 16,
  temperature: 1,
  imitatingUpdates: 0,
  shapedUpdates: 800,
  learningRate: 0.002,
  steadyUpdates: 200,
};

export const PAST_NETWORKS = 8;
export const UPDATES_PER_PAST_NETWORK = 64;
/** The model is a running mean of the weights over about this share of the updates, which smooths out their noise. */
const AVERAGED_SHARE = 0.1;

export function shapingAt({ shapedUpdates }: Recipe, update: number): number {
  return update < shapedUpdates ? 1 - update / shapedUpdates : 0;
}

export function coolingAt({ steadyUpdates }: Recipe, update: number): number {
  return 1 / Math.sqrt(1 + update / steadyUpdates);
}

export function rateAt(recipe: Recipe, update: number): number {
  return recipe.learningRate * coolingAt(recipe, update);
}

/** The mean, once the weights of this update have joined it. */
export function averaged(mean: Float32Array, weights: Float32Array, update: number): Float32Array {
  const part = 1 / (1 + AVERAGED_SHARE * update);
  return mean.map((old, index) => old + part * (weights[index] - old));
}
