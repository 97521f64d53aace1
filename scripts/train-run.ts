import { join } from 'node:path';
import { DEFAULTS } from '../experiments/limits.ts';
import { counted, percent } from '../experiments/reports/format.ts';
import { FILES } from '../experiments/runs/files.ts';
import { DivergedError } from '../experiments/training/learner.ts';
import type { TrainingProgress } from '../experiments/training/self-play.ts';
import { train } from '../experiments/training/train.ts';
import { conduct, type Display } from './conduct.ts';
import { clock, perSecond, statusBar } from './progress.ts';
import { trainText } from './train-text.ts';
import type { TrainFlags } from './train.ts';

class TrainingBar implements Display<TrainingProgress> {
  readonly #bar = statusBar();
  #updates = 0;

  update({ done, updates, decisions, seconds, latestEvaluations }: TrainingProgress): void {
    const status = [
      `${clock(seconds)}, ${counted(updates, 'update')}`,
      ...(seconds > 0 ? [`decisions ${perSecond(decisions / seconds)}`] : []),
      ...latestEvaluations.map(({ opponent, score }) => `${percent(score.value)} v ${opponent}`),
    ].join(', ');
    this.#updates = updates;
    if (this.#bar.isActive) this.#bar.update(done, { status });
    else this.#bar.start(1, done, { status });
  }

  get hasResults(): boolean {
    return this.#updates > 0;
  }

  kept(folder: string): string {
    return `The best model so far is kept in ${join(folder, FILES.model)}.`;
  }

  finished(folder: string): string {
    const model = join(folder, FILES.model);
    return `The learning curves are in ${join(folder, FILES.report)}. Play the model as ${model}@TEAM`;
  }

  [Symbol.dispose](): void {
    this.#bar.stop();
  }
}

export async function runTraining(teams: string[], flags: TrainFlags): Promise<void> {
  const { seed, workers, out, json, resume, ...request } = flags;
  try {
    await conduct(
      // The workers that train are not those that play a run's matches, of which one is enough to sign the engine.
      { seed, out, json, resume, workers: 1, hangSeconds: DEFAULTS.hangSeconds },
      new TrainingBar(),
      (options) => train({ ...request, teams }, { ...options, workers }),
      trainText,
    );
  } catch (error) {
    if (!(error instanceof DivergedError)) throw error;
    console.error(`error: ${error.message} Training has stopped, and the last good model is kept.`);
    process.exitCode = 1;
  }
}
