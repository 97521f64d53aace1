import type { Command } from 'commander';

export function addCoaches(program: Command): void {
  program
    .command('coaches')
    .description('list the built-in coaches, or print one as a file to change')
    .argument('[coach]', 'a style, or a coach file to check and spell out')
    .option('--out <file>', 'write it to a new .json file')
    .option('--json', 'print the list as JSON')
    .action(async (coach, options) => (await import('./coach-actions.ts')).coaches(coach, options));
}
