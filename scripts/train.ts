import { Option, type Command } from 'commander';
import type { PitchSize } from '../env/pitch.ts';
import { BACKENDS, DEFAULTS, LIMITS, type Backend } from '../experiments/limits.ts';
import { addOptions, positiveNumber, shared, wholeNumber, type RunFlags } from './options.ts';

export interface TrainFlags extends Omit<RunFlags, 'hangSeconds' | 'replays'> {
  readonly rules: string;
  readonly pitch: PitchSize;
  readonly fromScratch?: boolean;
  readonly minutes?: number;
  readonly updates?: number;
  readonly evaluationPairs?: number;
  readonly backend?: Backend;
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a coach by self-play; OUT/model is then a coach')
    .argument('[teams...]', 'the teams that it learns to play with and against', [DEFAULTS.trainingTeam])
    .option('--from-scratch', 'learn with no help from the script')
    .option('--minutes <m>', `how long to train in all (default: ${DEFAULTS.trainingMinutes})`, positiveNumber)
    .option('--updates <n>', 'stop after this many updates, for a run that repeats exactly', wholeNumber(1))
    .option(
      '--evaluation-pairs <n>',
      'pairs of matches against each fixed coach, at each evaluation (default: by the pitch)',
      wholeNumber(1, LIMITS.evaluationPairs),
    )
    .addOption(new Option('--backend <name>', 'what TensorFlow.js learns on (default: wasm)').choices(BACKENDS));

  const { rules, pitch, seed, workers, out, json, resume } = shared;
  addOptions(command, [rules(), pitch(), seed(), workers(), out(), json(), resume()]).action(
    async (teams: string[], flags: TrainFlags) => (await import('./train-run.ts')).runTraining(teams, flags),
  );
}
