import type { Command } from 'commander';
import { addOptions, runFlags, type RunFlags } from './options.ts';
import { runCommand } from './run-command.ts';

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('run an experiment file')
    .argument('<file>', 'a simulation, comparison or tournament as JSON, with any sweeps');

  addOptions(command, runFlags()).action((file: string, flags: RunFlags) =>
    runCommand(flags, ({ runExperiment }, _, options) => runExperiment(file, options)),
  );
}
