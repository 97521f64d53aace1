import { InvalidArgumentError, Option, type Command } from 'commander';
import { PITCH_SIZES, type PitchSize } from '../env/pitch.ts';
import { ALL_CORES, DEFAULTS, LIMITS } from '../experiments/limits.ts';

export const CONTESTANT = '[COACH@]TEAM, each a built-in name or a path';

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

/** An empty path is most often a shell variable that was never set. */
function folderPath(text: string): string {
  if (text !== '') return text;
  throw new InvalidArgumentError('It must name a folder.');
}

/** The flags that commands share: `command.addOption(shared.seed())`. */
export const shared = {
  seed: (): Option => new Option('--seed <n>', 'seed for the dice (default: a random one)').argParser(wholeNumber(0)),
  rules: (): Option => new Option('--rules <name|file>', 'standard, classic or a ruleset file').default(DEFAULTS.rules),
  pitch: (): Option =>
    new Option('--pitch <n>', `players a side: ${PITCH_SIZES.join(', ')}`).argParser(pitchSize).default(DEFAULTS.pitch),
  overtime: (): Option => new Option('--overtime', 'play overtime after a draw'),
  record: (): Option => new Option('--record', 'also store every action, for coaches that do not repeat'),
  workers: (): Option =>
    new Option('--workers <n>', 'threads that play')
      .argParser(wholeNumber(1, LIMITS.workers))
      .default(ALL_CORES, 'all cores'),
  // It has no parser, since Commander would quote a bad URL, password and all.
  queue: (): Option => new Option('--queue <url>', 'play on the workers of this Redis server, as redis://HOST:PORT'),
  hangSeconds: (): Option =>
    new Option('--hang-seconds <s>', 'how long your own coach may take over one decision')
      .argParser(positiveNumber)
      .default(DEFAULTS.hangSeconds),
  out: (): Option =>
    new Option('--out <dir>', 'folder for the results (default: a new one in results/)').argParser(folderPath),
  json: (): Option => new Option('--json', 'print the summary alone, as JSON'),
  resume: (): Option => new Option('--resume', 'carry on with a run that was stopped'),
};

/** How a run is carried out. Of these, only the seed changes a result. */
export interface RunFlags {
  readonly seed?: number;
  readonly workers: number;
  readonly queue?: string;
  readonly hangSeconds: number;
  readonly out?: string;
  readonly json?: boolean;
  readonly resume?: boolean;
  readonly replays?: boolean;
}

/** The conditions of a run's matches. */
export interface MatchFlags {
  readonly rules: string;
  readonly pitch: PitchSize;
  readonly overtime?: boolean;
  readonly record?: boolean;
}

export function runFlags(): Option[] {
  return [
    shared.seed(),
    shared.workers(),
    shared.queue(),
    shared.out(),
    shared.json(),
    shared.resume(),
    new Option('--no-replays', 'write no replays of telling matches for the report'),
    shared.hangSeconds(),
  ];
}

export function matchFlags(): Option[] {
  return [shared.rules(), shared.pitch(), shared.overtime(), shared.record()];
}

export function addOptions(command: Command, options: readonly Option[]): Command {
  for (const option of options) command.addOption(option);
  return command;
}
