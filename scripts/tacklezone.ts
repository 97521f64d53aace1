#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../env/input/input-error.ts';
import manifest from '../package.json' with { type: 'json' };
import { printable } from './terminal.ts';

const BAD_INPUT = 2;

const program = new Command('tacklezone')
  .description('Simulate Blood Bowl matches, compare strategies and train AI coaches.')
  .version(manifest.version)
  .exitOverride();

// Each command is imported only when it runs, so that --help answers at once.

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message already.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError) {
    console.error(`error: ${error.message.split('\n').map(printable).join('\n')}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
