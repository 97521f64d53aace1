import type { Command } from 'commander';
import { DEFAULTS, LIMITS } from '../experiments/limits.ts';
import { CONTESTANT, addOptions, runFlags, shared, wholeNumber, type MatchFlags, type RunFlags } from './options.ts';
import { runCommand } from './run-command.ts';

interface Flags extends Omit<MatchFlags, 'overtime'>, RunFlags {
  readonly seasons: number;
  readonly repeats: number;
  readonly legs: number;
  readonly manager?: string[];
  readonly trophy?: string;
  readonly versusRules?: string;
}

export function addLeague(program: Command): void {
  const command = program
    .command('league')
    .description('play seasons by the league card')
    .argument('<contestants...>', CONTESTANT)
    .option('--seasons <n>', 'seasons in all; raise it with --resume to add more', wholeNumber(1, LIMITS.seasons), 1)
    .option('--repeats <n>', 'independent leagues, for odds and intervals', wholeNumber(1, LIMITS.leagueTeams), 1)
    .option(
      '--manager <name|file>',
      `once for all the teams, or once for each (default: "${DEFAULTS.manager}")`,
      (manager, earlier?: string[]) => [...(earlier ?? []), manager],
    )
    .option('--legs <n>', 'how often each pair meets in a season', wholeNumber(1), 1)
    .option('--trophy <name>', 'what every season is played for (default: each trophy in turn)')
    .option('--versus-rules <name|file>', 'play every league under this ruleset too, and compare the two');

  addOptions(command, [shared.rules(), shared.pitch(), shared.record(), ...runFlags()]).action(
    (contestants: string[], flags: Flags) =>
      runCommand(flags, async (_, { manager: managers, ...request }, options) => {
        const { league } = await import('../experiments/league/league.ts');
        return league({ ...request, managers, contestants }, options);
      }),
  );

  program
    .command('managers')
    .description('list the built-in managers, or print one as a file to change')
    .argument('[manager]', '"default", or a manager file to check and spell out')
    .option('--out <file>', 'write it to a new .json file')
    .option('--json', 'print the list as JSON')
    .action(async (manager, options) => (await import('./league-managers.ts')).managers(manager, options));
}
