/** The `train` command as a function. */
import { addAbortListener } from 'node:events';
import * as z from 'zod/mini';
import { useBackend } from '../../agents/neural/backend.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { fields, wholeNumber, yesOrNo } from '../../env/input/fields.ts';
import { parseWith } from '../../env/input/parse.ts';
import { pitchOf, type PitchSize } from '../../env/pitch.ts';
import { DEFAULTS, LIMITS } from '../limits.ts';
import { readRules, readTeamFile, type Source } from '../matches/contestant.ts';
import { carryOut, type Run, type RunOptions } from '../runs/carry-out.ts';
import type { Session } from '../runs/study.ts';
import { CONDITIONS, contestantList } from '../studies/requests.ts';
import { SUMMARY_VERSION } from '../summaries.ts';
import type { Totals } from './checkpoint.ts';
import { EpisodePool } from './episode-pool.ts';
import { evaluateWeights, EVALUATION_PAIRS, YARDSTICKS, type Evaluation } from './evaluation.ts';
import { SeedFor, selfPlay, type TrainingProgress } from './self-play.ts';

export interface TrainRequest {
  /** Each match draws both of its teams from these. Humans by default. */
  readonly teams?: readonly Source[];
  readonly rules?: Source;
  readonly pitch?: PitchSize;
  readonly fromScratch?: boolean;
  /** Training stops at whichever comes first, counted from the run's first start. With neither, it takes 10 minutes. */
  readonly minutes?: number;
  readonly updates?: number;
  /** Against each fixed coach, at each evaluation. The default depends on the pitch. */
  readonly evaluationPairs?: number;
}

export interface TrainOptions extends Omit<RunOptions, 'onProgress' | 'hangSeconds'> {
  readonly onProgress?: (progress: TrainingProgress) => void;
}

export interface TrainSummary extends Totals {
  readonly version: number;
  readonly command: 'train';
  readonly recipe: 'from-scratch';
  readonly seed: number;
  readonly teams: readonly string[];
  readonly rules: string;
  readonly pitch: PitchSize;
  /** The update after which the model was taken. */
  readonly bestUpdate: number;
  /** The model's, on seeds that had no part in training or choosing it. */
  readonly results: readonly Evaluation[];
}

const NO_OTHER_RECIPE =
  'Self-play from scratch is the only recipe so far, so this run is the same as with --from-scratch.';

const trainRequest = fields({
  teams: z._default(contestantList(1, LIMITS.contestants), [DEFAULTS.trainingTeam]),
  rules: CONDITIONS.rules,
  pitch: CONDITIONS.pitch,
  fromScratch: z._default(yesOrNo, false),
  minutes: z.optional(z.number().check(z.positive())),
  updates: z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  evaluationPairs: z.optional(wholeNumber(1, LIMITS.evaluationPairs)),
});

/** Trains a coach into a run's folder, whose `model` is then a coach. Throws `InputError` for bad input. */
export async function train(request: TrainRequest = {}, options: TrainOptions = {}): Promise<Run<TrainSummary>> {
  const { fromScratch, minutes, updates, ...asked } = parseWith(trainRequest, request, 'train');
  const { workers, signal, onProgress, ...runOptions } = options;
  const pitch = pitchOf(asked.pitch).size;
  const rules = readRules(asked.rules);
  const teams = asked.teams.map((team) => readTeamFile(team as Source, '.'));
  for (const team of teams) fixtureOf({ home: team, away: team, rules, pitch });

  const conditions = { teams, rules, pitch };
  const evaluationPairs = asked.evaluationPairs ?? EVALUATION_PAIRS[pitch];
  // The budget is no part of the job, so that a run can be resumed with a larger one.
  const job = { command: 'train', record: false, recipe: 'from-scratch', evaluationPairs, ...conditions } as const;
  const budget = {
    seconds: 60 * (minutes ?? (updates === undefined ? DEFAULTS.trainingMinutes : Infinity)),
    updates: updates ?? Infinity,
  };
  using pool = new EpisodePool(workers);
  using _stopping = signal && addAbortListener(signal, () => pool[Symbol.dispose]());

  async function play({ folder, seed, runner }: Session): Promise<TrainSummary> {
    // Training plays on its own pool, so this one's thread is given back.
    runner[Symbol.dispose]();
    await useBackend();
    const last = await selfPlay({ folder, seed, conditions, budget, evaluationPairs, pool, signal, onProgress });
    const { update, weights } = last.best ?? { ...last, update: last.totals.updates };
    const reporting = { conditions, weights, pairs: evaluationPairs, seed: matchSeed(seed, SeedFor.Reporting) };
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
      results: await evaluateWeights(pool, reporting),
    };
  }

  return await carryOut(
    { job, play, coaches: YARDSTICKS, notes: fromScratch ? [] : [NO_OTHER_RECIPE] },
    // The run's own pool only signs the engine and the fixed coaches, for which one thread is enough.
    { ...runOptions, signal, workers: 1 },
  );
}
