import type { Command } from 'commander';
import { shared } from './options.ts';

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('the exact chance that a plan works')
    .argument('<scenario>', 'a scenario file with a plan')
    .addOption(shared.rules().default(undefined, "the scenario's own"))
    .addOption(shared.json())
    .action(async (path, options) => (await import('./odds-text.ts')).printOdds(path, options));
}
