import { join } from 'node:path';
import { printable } from '../env/input/input-error.ts';
import { DEFAULTS } from '../experiments/limits.ts';
import { counted, decimal, percent, whole, withRange } from '../experiments/reports/format.ts';
import { FILES } from '../experiments/runs/files.ts';
import { DivergedError } from '../experiments/training/learner.ts';
import type { TrainingProgress } from '../experiments/training/self-play.ts';
import { train, type TrainSummary } from '../experiments/training/train.ts';
import { conduct, type Display } from './conduct.ts';
import { clock, perSecond, statusBar } from './progress.ts';
import { table } from './terminal.ts';
import type { TrainFlags } from './train.ts';

class TrainingBar implements Display<TrainingProgress> {
  readonly #bar = statusBar();
  #updates = 0;

  update({ done, updates, decisions, seconds, latestEvaluations }: TrainingProgress): void {
    const status = [
      `${clock(seconds)}, ${counted(updates, 'update')}`,
      ...(seconds > 0 ? [`decisions ${perSecond(decisions / seconds)}`] : []),
      ...latestEvaluations.map(({ opponent, winRate }) => `beats ${opponent} ${percent(winRate.value)}`),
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
    return `The log is in ${join(folder, FILES.training)}. Play the model as ${model}@TEAM`;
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
      trainingText,
    );
  } catch (error) {
    if (!(error instanceof DivergedError)) throw error;
    console.error(`error: ${error.message} Training has stopped, and the last good model is kept.`);
    process.exitCode = 1;
  }
}

function trainingText(summary: TrainSummary): string {
  const { teams, rules, pitch, seconds, updates, decisions, matches, results } = summary;
  const rows = results.map((result) => [
    result.opponent,
    [result.wins, result.draws, result.losses].join('-'),
    withRange(result.winRate, percent),
    decimal(result.touchdowns),
    decimal(result.touchdownsConceded),
  ]);
  return [
    printable(`Trained from scratch with ${teams.join(', ')} under ${rules} rules, ${pitch} a side`),
    `${clock(seconds)}: ${counted(updates, 'update')}, ${whole(decisions)} decisions, ${counted(matches, 'match', 'matches')}`,
    `The model is that of update ${whole(summary.bestUpdate)}. On fresh seeds:`,
    table(['Against', 'Won, drawn, lost', 'Wins (95% interval)', 'Touchdowns', 'Conceded'], rows),
  ].join('\n');
}
