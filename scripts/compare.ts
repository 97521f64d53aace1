import { Option, type Command } from 'commander';
import { DEFAULTS, DRIVES, LIMITS, type Drive } from '../experiments/limits.ts';
import {
  CONTESTANT,
  addOptions,
  matchFlags,
  positiveNumber,
  runFlags,
  wholeNumber,
  type MatchFlags,
  type RunFlags,
} from './options.ts';
import { runCommand } from './run-command.ts';

interface Flags extends MatchFlags, RunFlags {
  readonly pairs?: number;
  readonly maxPairs?: number;
  readonly margin: number;
  readonly against?: string[];
  readonly versusRules?: string;
  readonly drive?: Drive;
}

export function addCompare(program: Command): void {
  const pairCount = wholeNumber(1, LIMITS.pairs);
  const command = program
    .command('compare')
    .description('find out which of two contestants is better, from paired matches')
    .argument('<a>', CONTESTANT)
    .argument('<b>', 'likewise')
    .option('--pairs <n>', 'play just this many pairs (default: stop when the sequential test decides)', pairCount)
    .option('--max-pairs <n>', `where the sequential test gives up (default: ${DEFAULTS.maxPairs})`, pairCount)
    .option(
      '--margin <points>',
      'the least difference worth finding: 5 tells 55% from 50%',
      positiveNumber,
      DEFAULTS.margin,
    )
    .option('--against <contestants...>', 'compare A and B by their results against these')
    .option('--versus-rules <name|file>', 'compare how A does against B under --rules and under these')
    .addOption(new Option('--drive <part>', 'compare over single drives').choices(DRIVES));

  addOptions(command, [...matchFlags(), ...runFlags()]).action((a: string, b: string, flags: Flags) =>
    runCommand(flags, ({ compare }, request, options) => compare({ ...request, contestants: [a, b] }, options)),
  );
}
