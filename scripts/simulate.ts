import type { Command } from 'commander';
import { DEFAULTS, LIMITS } from '../experiments/limits.ts';
import {
  CONTESTANT,
  addOptions,
  matchFlags,
  runFlags,
  wholeNumber,
  type MatchFlags,
  type RunFlags,
} from './options.ts';
import { runCommand } from './run-command.ts';

interface Flags extends MatchFlags, RunFlags {
  readonly matches: number;
  readonly first: number;
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('play many matches between two contestants')
    .argument('<home>', CONTESTANT)
    .argument('<away>', 'likewise')
    .option('--matches <n>', 'how many to play', wholeNumber(1, LIMITS.matches), DEFAULTS.matches)
    .option('--first <k>', "the first match's number, to play part of a run again", wholeNumber(1, LIMITS.matches), 1);

  addOptions(command, [...matchFlags(), ...runFlags()]).action((home: string, away: string, flags: Flags) =>
    runCommand(flags, ({ simulate }, request, options) => simulate({ ...request, contestants: [home, away] }, options)),
  );
}
