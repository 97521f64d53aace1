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
  readonly pairs: number;
}

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('rate many contestants by a round robin')
    .argument('<contestants...>', CONTESTANT)
    .option('--pairs <n>', 'pairs of matches for each pairing', wholeNumber(1, LIMITS.pairs), DEFAULTS.pairsPerPairing);

  addOptions(command, [...matchFlags(), ...runFlags()]).action((contestants: string[], flags: Flags) =>
    runCommand(flags, ({ tournament }, request, options) => tournament({ ...request, contestants }, options)),
  );
}
