/** The loop: workers play the next round while this thread learns from the last. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { Network } from '../../agents/neural/network.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { FILES } from '../runs/files.ts';
import { readCheckpoint, writeCheckpoint, type Checkpoint, type Totals } from './checkpoint.ts';
import type { EpisodePool } from './episode-pool.ts';
import { evaluateWeights, isEvaluationDue, meritOf, type Evaluation } from './evaluation.ts';
import { Learner, type Losses } from './learner.ts';
import { saveModel } from './load-model.ts';
import { appendToLog, openLog, type LogRow } from './log.ts';
import { coolingAt, RECIPE, shapingAt } from './recipe.ts';
import { afterRound, firstRooms, playRound, touchdownsPerMatch, type Round } from './rounds.ts';
import type { Conditions } from './tables.ts';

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
  const { folder, seed, budget, pool, conditions } = course;
  using network = Network.create(seed);
  using learner = new Learner(network);
  let state = readCheckpoint(folder) ?? firstCheckpoint(seed, network);
  network.weights = state.weights;
  await learner.restoreOptimiser(state.optimiser);
  openLog(folder, state.logBytes);

  const begun = now() - state.totals.seconds;
  const shareDone = ({ totals }: Checkpoint) =>
    Math.min(1, Math.max(totals.seconds / budget.seconds, totals.updates / budget.updates));
  const report = () =>
    course.onProgress?.({ ...state.totals, done: shareDone(state), latestEvaluations: state.latestEvaluations });
  let saved = await save(folder, state);
  report();
  if (shareDone(state) === 1) return state;
  // An earlier finish's summary would soon describe another model.
  await rm(join(folder, FILES.summary), { force: true });

  try {
    for (let playing = playRound(pool, conditions, state); shareDone(state) < 1; report()) {
      const round = await playing;
      const played = afterRound(state, round);
      playing = playRound(pool, conditions, played);
      const { learned, losses } = await learnFrom(round, learner, played, begun);
      course.signal?.throwIfAborted();

      const evaluating = shareDone(learned) === 1 || isEvaluationDue(learned.totals.updates);
      const next = evaluating ? await withEvaluation(course, learned) : learned;
      const logBytes = appendToLog(
        folder,
        rowFor(next, round, losses),
        evaluating ? next.latestEvaluations : undefined,
      );
      state = { ...next, logBytes };
      if (evaluating || state.totals.seconds - saved.totals.seconds >= CHECKPOINT_SECONDS)
        saved = await save(folder, state);
    }
  } finally {
    if (saved !== state) await save(folder, state);
  }
  return state;
}

function now(): number {
  return performance.now() / 1000;
}

function firstCheckpoint(seed: number, { weights }: Network): Checkpoint {
  const times = { seconds: 0, playingSeconds: 0, inferenceSeconds: 0, learningSeconds: 0 };
  return {
    totals: { updates: 0, decisions: 0, matches: 0, ...times },
    weights,
    optimiser: { steps: 0, moments: new Float32Array() },
    pastNetworks: [weights],
    playing: { weights, pastNetworks: [weights], updates: 0 },
    rooms: firstRooms(matchSeed(seed, SeedFor.Training)),
    latestEvaluations: [],
    logBytes: 0,
  };
}

/** One update. `begun` is when the run would have started, had it never been stopped. */
async function learnFrom(
  round: Round,
  learner: Learner,
  state: Checkpoint,
  begun: number,
): Promise<{ learned: Checkpoint; losses: Losses }> {
  const start = now();
  const losses = await learner.learn(round, state.totals.updates);
  const updates = state.totals.updates + 1;
  const totals = {
    ...state.totals,
    updates,
    seconds: now() - begun,
    learningSeconds: state.totals.learningSeconds + now() - start,
  };
  const { weights } = learner.network;
  const joining = updates % RECIPE.updatesPerPastNetwork === 0 ? [weights] : [];
  const pastNetworks = [...state.pastNetworks, ...joining].slice(-RECIPE.pastNetworks);
  return { learned: { ...state, totals, weights, pastNetworks, optimiser: await learner.saveOptimiser() }, losses };
}

function rowFor({ totals, best }: Checkpoint, round: Round, losses: Losses): LogRow {
  return {
    ...totals,
    ...losses,
    touchdownsPerMatch: touchdownsPerMatch(round),
    learningRate: RECIPE.learningRate * coolingAt(totals.updates - 1),
    shaping: shapingAt(totals.updates - 1),
    tensors: tf.memory().numTensors,
    bestUpdate: best?.update,
  };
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
