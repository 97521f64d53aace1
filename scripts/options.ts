import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { PITCH_SIZES, type PitchSize } from '../env/pitch.ts';

const MOST_WORKERS = 256;

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A parser for an option that takes a number above zero. */
export function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0.');
}

function pitchSize(text: string): PitchSize {
  const size = PITCH_SIZES.find((candidate) => String(candidate) === text);
  if (size) return size;
  throw new InvalidArgumentError(`Choose ${PITCH_SIZES.join(', ')}.`);
}

/** The flags that commands share: `command.addOption(shared.seed())`. */
export const shared = {
  seed: (): Option => new Option('--seed <n>', 'seed for the dice (default: a random one)').argParser(wholeNumber(0)),
  rules: (): Option => new Option('--rules <name|file>', 'standard, classic or a ruleset file').default('standard'),
  pitch: (): Option =>
    new Option('--pitch <n>', `players a side: ${PITCH_SIZES.join(', ')}`).argParser(pitchSize).default(11),
  workers: (): Option =>
    new Option('--workers <n>', 'threads that play')
      .argParser(wholeNumber(1, MOST_WORKERS))
      .default(availableParallelism(), 'all cores'),
  out: (): Option => new Option('--out <dir>', 'folder for the results (default: a new one in results/)'),
  json: (): Option => new Option('--json', 'print the summary alone, as JSON'),
  resume: (): Option => new Option('--resume', 'carry on with a run that was stopped'),
};
