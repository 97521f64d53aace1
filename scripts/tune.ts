import type { Command } from 'commander';
import { DEFAULTS, LIMITS } from '../experiments/limits.ts';
import { addOptions, matchFlags, runFlags, wholeNumber, type MatchFlags, type RunFlags } from './options.ts';
import { runCommand } from './run-command.ts';

interface Flags extends MatchFlags, RunFlags {
  readonly against?: string[];
  readonly matches: number;
  readonly vary?: string[];
}

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('search for better settings of a style, confirm them on fresh seeds, and write a coach file')
    .argument('<contestant>', '[STYLE|FILE@]TEAM: the coach to start from, and its team')
    .option(
      '--against <contestants...>',
      `the field to do well against (default: ${DEFAULTS.coach} with the same team)`,
    )
    .option(
      '--matches <n>',
      'matches to play, of which a fifth confirm the result',
      wholeNumber(LIMITS.leastTuningMatches, LIMITS.matches),
      DEFAULTS.tuningMatches,
    )
    .option('--vary <settings...>', 'search only these settings (default: all)');

  addOptions(command, [...matchFlags(), ...runFlags()]).action((contestant: string, flags: Flags) =>
    runCommand(flags, ({ tune }, request, options) => tune({ ...request, contestant }, options)),
  );
}
