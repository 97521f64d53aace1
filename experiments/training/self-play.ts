/** The loop: workers play the next round while this thread learns from the last. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { Network } from '../../agents/neural/network.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { FILES } from '../runs/files.ts';
import { readCheckpoint, writeCheckpoint, type Checkpoint } from './checkpoint.ts';
import { better, evaluatePlayer, isEvaluationDue } from './evaluation.ts';
import { saveModel } from './load-model.ts';
import { appendToLog, openLog, type LogRow } from './log.ts';
import { Pupil } from './pupil.ts';
import { rateAt, shapingAt, type Recipe } from './recipe.ts';
import { afterRound, gainOverScript, playRound, touchdownsPerMatch, type Round, type Syllabus } from './rounds.ts';
import type { Evaluation, Totals } from './summary.ts';
import { firstRooms } from './tables.ts';

/** The most work that a kill loses. */
const CHECKPOINT_SECONDS = 10;

/** Each use has a seed of its own, so the model is chosen on matches that it neither learned from nor is reported on. */
export const SeedFor = { Training: 1, Choosing: 2, Reporting: 3 } as const;

export interface TrainingProgress extends Totals {
  /** The share of the budget that has been spent. */
  readonly done: number;
  readonly latestEvaluations: readonly Evaluation[];
}

export interface Course extends Syllabus {
  readonly folder: string;
  readonly seed: number;
  /** Training stops at whichever comes first. Both count from the run's first start. */
  readonly budget: { readonly seconds: number; readonly updates: number };
  readonly evaluationPairs: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: TrainingProgress) => void;
}

/** Trains until the budget is spent. However it ends, the folder holds the last whole update and the best model. */
export async function selfPlay(course: Course): Promise<Checkpoint> {
  const { folder, seed, budget, recipe } = course;
  using network = Network.create(seed, recipe.menu);
  let state = readCheckpoint(folder) ?? firstCheckpoint(course, network);
  const pupil = new Pupil(recipe, network, state);
  openLog(folder, state.logBytes);

  const begun = now() - state.totals.seconds;
  const shareDone = ({ totals }: Checkpoint) =>
    Math.min(1, Math.max(totals.seconds / budget.seconds, totals.updates / budget.updates));
  const report = () =>
    course.onProgress?.({ ...state.totals, done: shareDone(state), latestEvaluations: state.latestEvaluations });
  let saved = await save(course, state);
  report();
  if (shareDone(state) === 1) return state;
  // An earlier finish's summary and report would soon describe another model.
  for (const file of [FILES.summary, FILES.report]) await rm(join(folder, file), { force: true });

  try {
    for (let playing = playRound(course, state); shareDone(state) < 1; report()) {
      const round = await playing;
      const played = afterRound(recipe, state, round);
      playing = playRound(course, played);
      const { after, losses } = await pupil.learnFrom(round, played);
      const learned = { ...after, totals: { ...after.totals, seconds: now() - begun } };
      course.signal?.throwIfAborted();

      const evaluating = shareDone(learned) === 1 || isEvaluationDue(learned.totals.updates);
      // An evaluation may be long, and a kill during it should not lose the work before it.
      if (evaluating && saved !== state) saved = await save(course, state);
      const next = evaluating ? await withEvaluation(course, learned) : learned;
      const row = { ...rowFor(recipe, next, round), ...losses };
      state = { ...next, logBytes: appendToLog(folder, row, evaluating ? next.latestEvaluations : undefined) };
      if (evaluating || state.totals.seconds - saved.totals.seconds >= CHECKPOINT_SECONDS)
        saved = await save(course, state);
    }
  } finally {
    if (saved !== state) await save(course, state);
  }
  return state;
}

function now(): number {
  return performance.now() / 1000;
}

function firstCheckpoint({ seed, recipe }: Course, { weights }: Network): Checkpoint {
  const times = { seconds: 0, playingSeconds: 0, lookaheadSeconds: 0, inferenceSeconds: 0, learningSeconds: 0 };
  return {
    totals: { updates: 0, decisions: 0, matches: 0, ...times },
    weights,
    meanWeights: weights,
    pastNetworks: [weights],
    playing: { weights, pastNetworks: [weights], update: 0 },
    rooms: firstRooms(matchSeed(seed, SeedFor.Training), recipe.rooms.length, recipe.tablesInRoom),
    latestEvaluations: [],
    logBytes: 0,
  };
}

function rowFor(recipe: Recipe, { totals, best }: Checkpoint, round: Round): LogRow {
  return {
    ...totals,
    touchdownsPerMatch: touchdownsPerMatch(round),
    gainOverScript: gainOverScript(round),
    learningRate: rateAt(recipe, totals.updates - 1),
    shaping: shapingAt(recipe, totals.updates - 1),
    tensors: tf.memory().numTensors,
    megabytes: Math.round(process.memoryUsage.rss() / 1024 ** 2),
    bestUpdate: best?.update,
  };
}

async function withEvaluation(
  { pool, conditions, recipe, seed, evaluationPairs: pairs }: Course,
  state: Checkpoint,
): Promise<Checkpoint> {
  const { meanWeights: weights, totals, best } = state;
  const player = { menu: recipe.menu, weights };
  const choosing = matchSeed(seed, SeedFor.Choosing);
  const latestEvaluations = await evaluatePlayer(pool, { conditions, player, pairs, seed: choosing });
  return { ...state, latestEvaluations, best: better(best, { update: totals.updates, weights }, latestEvaluations) };
}

/** The checkpoint goes first and holds the model too, so resuming mends whatever a kill left between the two. */
async function save({ folder, recipe }: Course, state: Checkpoint): Promise<Checkpoint> {
  await writeCheckpoint(folder, state);
  using best = Network.create(0, recipe.menu);
  best.weights = state.best?.weights ?? state.meanWeights;
  await saveModel(join(folder, FILES.model), best);
  return state;
}
