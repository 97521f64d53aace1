/** The loop: workers play the next round while this thread learns from the last. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { Network } from '../../agents/neural/network.ts';
import { hash, matchSeed } from '../../env/dice/seeds.ts';
import { FILES } from '../runs/files.ts';
import { readCheckpoint, writeCheckpoint, type Checkpoint, type Totals } from './checkpoint.ts';
import type { EpisodePool } from './episode-pool.ts';
import { evaluateWeights, isEvaluationDue, meritOf, type Evaluation } from './evaluation.ts';
import { Learner } from './learner.ts';
import { saveModel } from './load-model.ts';
import { appendToLog, openLog } from './log.ts';
import { coolingAt, RECIPE, shapingAt } from './recipe.ts';
import type { Conditions } from './tables.ts';
import type { Collected } from './tasks.ts';

/** The most work that a kill loses. */
const CHECKPOINT_SECONDS = 10;

/** Each use has a seed of its own, so the model is chosen on matches that it neither learned from nor is reported on. */
export const SeedFor = { Training: 1, Choosing: 2, Reporting: 3 } as const;

export interface TrainingProgress extends Totals {
  /** The share of the budget that has been spent. */
  readonly done: number;
  readonly latestEvaluations: readonly Evaluation[];
}

export interface Course {
  readonly folder: string;
  readonly seed: number;
  readonly conditions: Conditions;
  /** Training stops at whichever comes first. Both count from the run's first start. */
  readonly budget: { readonly seconds: number; readonly updates: number };
  readonly evaluationPairs: number;
  readonly pool: EpisodePool;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: TrainingProgress) => void;
}

/** Trains until the budget is spent. However it ends, the folder holds the last whole update and the best model. */
export async function selfPlay(course: Course): Promise<Checkpoint> {
  const { folder, seed, budget } = course;
  using network = Network.create(seed);
  using learner = new Learner(network);
  let state = readCheckpoint(folder) ?? firstCheckpoint(seed, network);
  network.weights = state.weights;
  await learner.restoreOptimiser(state.optimiser);
  openLog(folder, state.logBytes);

  const begun = performance.now() / 1000 - state.totals.seconds;
  const clock = () => performance.now() / 1000 - begun;
  const shareDone = ({ seconds, updates }: Totals) => Math.max(seconds / budget.seconds, updates / budget.updates);
  let saved = await save(folder, state);
  let round = shareDone(state.totals) < 1 ? playRound(course, state) : undefined;
  // An earlier finish's summary would soon describe another model.
  if (round) await rm(join(folder, FILES.summary), { force: true });

  try {
    while (round) {
      course.onProgress?.({
        ...state.totals,
        done: shareDone(state.totals),
        latestEvaluations: state.latestEvaluations,
      });
      const collected = await round;
      const rooms = collected.map(({ tables }) => tables);
      round = playRound(course, { ...state, rooms });

      const before = state.totals;
      const start = clock();
      const losses = await learner.learn(collected, before.updates);
      course.signal?.throwIfAborted();
      const totals = addedUp(before, collected, clock(), clock() - start);
      const { weights } = network;
      const pastNetworks =
        totals.updates % RECIPE.updatesPerPastNetwork === 0
          ? [...state.pastNetworks, weights].slice(-RECIPE.pastNetworks)
          : state.pastNetworks;
      let next: Checkpoint = {
        ...state,
        totals,
        weights,
        rooms,
        pastNetworks,
        optimiser: await learner.saveOptimiser(),
      };

      if (shareDone(totals) >= 1) round = undefined;
      const evaluated = !round || isEvaluationDue(totals.updates);
      if (evaluated) next = await withEvaluation(course, next);
      const ended = totals.matches - before.matches;
      const row = {
        ...totals,
        ...losses,
        touchdownsPerMatch: ended > 0 ? sumOf(collected, ({ counts }) => counts.touchdowns) / ended : undefined,
        learningRate: RECIPE.learningRate * coolingAt(before.updates),
        shaping: shapingAt(before.updates),
        tensors: tf.memory().numTensors,
        bestUpdate: next.best?.update,
      };
      state = { ...next, logBytes: appendToLog(folder, row, evaluated ? next.latestEvaluations : undefined) };
      if (evaluated || totals.seconds - saved.totals.seconds >= CHECKPOINT_SECONDS) saved = await save(folder, state);
    }
  } finally {
    if (saved !== state) await save(folder, state);
  }
  course.onProgress?.({ ...state.totals, done: 1, latestEvaluations: state.latestEvaluations });
  return state;
}

function firstCheckpoint(seed: number, { weights }: Network): Checkpoint {
  const tableAt = (room: number, table: number) => ({
    seed: matchSeed(matchSeed(seed, SeedFor.Training), room * RECIPE.tablesInRoom + table),
  });
  return {
    totals: {
      updates: 0,
      decisions: 0,
      matches: 0,
      seconds: 0,
      playingSeconds: 0,
      inferenceSeconds: 0,
      learningSeconds: 0,
    },
    weights,
    optimiser: { steps: 0, moments: new Float32Array() },
    pastNetworks: [weights],
    rooms: Array.from({ length: RECIPE.rooms }, (_, room) =>
      Array.from({ length: RECIPE.tablesInRoom }, (_place, table) => tableAt(room, table)),
    ),
    latestEvaluations: [],
    logBytes: 0,
  };
}

function playRound({ pool, conditions, seed }: Course, state: Checkpoint): Promise<Collected[]> {
  const { weights, pastNetworks, totals } = state;
  const { decisionsAtTable: decisions, discount, trace } = RECIPE;
  const task = { conditions, weights, decisions, discount, trace, shaping: shapingAt(totals.updates) };
  const pastFor = (room: number) => pastNetworks[(hash(seed + room, totals.updates) >>> 0) % pastNetworks.length];
  const round = Promise.all(
    state.rooms.map((tables, room) =>
      pool.collect({ ...task, tables, opponent: room < RECIPE.roomsAgainstPast ? pastFor(room) : undefined }),
    ),
  );
  // A rejection is met when the round is awaited, or never, if training has stopped by then.
  round.catch(() => {});
  return round;
}

function addedUp(totals: Totals, collected: readonly Collected[], seconds: number, learning: number): Totals {
  const inference = sumOf(collected, ({ counts }) => counts.inferenceSeconds);
  return {
    updates: totals.updates + 1,
    decisions: totals.decisions + sumOf(collected, ({ choices }) => choices.count),
    matches: totals.matches + sumOf(collected, ({ counts }) => counts.matches),
    seconds,
    playingSeconds: totals.playingSeconds + sumOf(collected, (each) => each.seconds) - inference,
    inferenceSeconds: totals.inferenceSeconds + inference,
    learningSeconds: totals.learningSeconds + learning,
  };
}

function sumOf(collected: readonly Collected[], figure: (each: Collected) => number): number {
  return collected.reduce((sum, each) => sum + figure(each), 0);
}

async function withEvaluation(
  { pool, conditions, seed, evaluationPairs: pairs }: Course,
  state: Checkpoint,
): Promise<Checkpoint> {
  const { weights, totals, best } = state;
  const latestEvaluations = await evaluateWeights(pool, {
    conditions,
    weights,
    pairs,
    seed: matchSeed(seed, SeedFor.Choosing),
  });
  const merit = meritOf(latestEvaluations);
  return {
    ...state,
    latestEvaluations,
    best: best && best.merit > merit ? best : { update: totals.updates, merit, weights },
  };
}

/** The checkpoint goes first and holds the model too, so resuming mends whatever a kill left between the two. */
async function save(folder: string, state: Checkpoint): Promise<Checkpoint> {
  await writeCheckpoint(folder, state);
  using best = Network.create(0);
  best.weights = (state.best ?? state).weights;
  await saveModel(join(folder, FILES.model), best);
  return state;
}
