/** The `train` command as a function. */
import { addAbortListener } from 'node:events';
import * as z from 'zod/mini';
import { matchSeed } from '../../env/dice/seeds.ts';
import { fields, wholeNumber, wordOf, yesOrNo } from '../../env/input/fields.ts';
import { parseWith } from '../../env/input/parse.ts';
import { BACKENDS, DEFAULTS, LIMITS, type Backend } from '../limits.ts';
import { MODELS } from '../matches/batch.ts';
import { writeReport } from '../reports/report.ts';
import { carryOut, type Run, type RunOptions } from '../runs/carry-out.ts';
import type { Session } from '../runs/study.ts';
import { SUMMARY_VERSION } from '../summaries.ts';
import { backendForWorkers, useBackend } from './backends.ts';
import { CONDITION_FIELDS, conditionsOf, type ConditionsRequest } from './conditions.ts';
import { EpisodePool } from './episode-pool.ts';
import { evaluatePlayer, EVALUATION_PAIRS, YARDSTICKS } from './evaluation.ts';
import { curvesIn } from './log.ts';
import { FROM_SCRATCH, TAUGHT } from './recipe.ts';
import { SeedFor, selfPlay, type TrainingProgress } from './self-play.ts';
import type { TrainSummary } from './summary.ts';

export interface TrainRequest extends ConditionsRequest {
  readonly fromScratch?: boolean;
  /** Training stops at whichever comes first, counted from the run's first start. With neither, it takes 10 minutes. */
  readonly minutes?: number;
  readonly updates?: number;
  /** Against each fixed coach, at each evaluation. The default depends on the pitch. */
  readonly evaluationPairs?: number;
  /** What TensorFlow.js learns on. `wasm` by default. */
  readonly backend?: Backend;
}

export interface TrainOptions extends Omit<RunOptions, 'onProgress' | 'hangSeconds' | 'queue' | 'replays'> {
  readonly onProgress?: (progress: TrainingProgress) => void;
}

const trainRequest = fields({
  ...CONDITION_FIELDS,
  fromScratch: z._default(yesOrNo, false),
  minutes: z.optional(z.number().check(z.positive())),
  updates: z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  evaluationPairs: z.optional(wholeNumber(1, LIMITS.evaluationPairs)),
  backend: z.optional(wordOf(BACKENDS)),
});

/** Trains a coach into a run's folder, whose `model` is then a coach. Throws `InputError` for bad input. */
export async function train(request: TrainRequest = {}, options: TrainOptions = {}): Promise<Run<TrainSummary>> {
  const { fromScratch, minutes, updates, backend, ...asked } = parseWith(trainRequest, request, 'train');
  const { workers, signal, onProgress, ...runOptions } = options;
  const conditions = conditionsOf(asked);
  const { teams, rules, pitch } = conditions;
  await useBackend(backend);

  const recipe = fromScratch ? FROM_SCRATCH : TAUGHT;
  const evaluationPairs = asked.evaluationPairs ?? EVALUATION_PAIRS[pitch];
  // The budget and the back end are no part of the job, so that a run can be resumed with a larger one.
  const job = { command: 'train', record: false, recipe: recipe.name, evaluationPairs, ...conditions } as const;
  const budget = {
    seconds: 60 * (minutes ?? (updates === undefined ? DEFAULTS.trainingMinutes : Infinity)),
    updates: updates ?? Infinity,
  };
  using pool = new EpisodePool(workers, backendForWorkers(backend));
  using _stopping = signal && addAbortListener(signal, () => pool[Symbol.dispose]());

  async function play({ folder, seed, runner }: Session): Promise<TrainSummary> {
    // Training plays on its own pool, so this one's thread is given back.
    runner[Symbol.dispose]();
    const last = await selfPlay({
      folder,
      seed,
      recipe,
      conditions,
      budget,
      evaluationPairs,
      pool,
      signal,
      onProgress,
    });
    const { update, weights } = last.best ?? { weights: last.meanWeights, update: last.totals.updates };
    const reporting = {
      conditions,
      player: { menu: recipe.menu, weights },
      pairs: evaluationPairs,
      seed: matchSeed(seed, SeedFor.Reporting),
    };
    return {
      version: SUMMARY_VERSION,
      command: job.command,
      recipe: job.recipe,
      seed,
      teams: teams.map(({ name }) => name),
      rules: rules.name,
      pitch,
      ...last.totals,
      bestUpdate: update,
      results: await evaluatePlayer(pool, reporting),
      curves: curvesIn(folder),
    };
  }

  return await carryOut(
    { job, play, coaches: YARDSTICKS, signs: [MODELS], finish: writeReport },
    // The run's own pool only signs the engine and the fixed coaches, for which one thread is enough.
    { ...runOptions, signal, workers: 1 },
  );
}
