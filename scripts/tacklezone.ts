#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError, printable } from '../env/input/input-error.ts';
import manifest from '../package.json' with { type: 'json' };
import { addCoaches } from './coaches.ts';
import { addCompare } from './compare.ts';
import { addLeague } from './league.ts';
import { addOdds } from './odds.ts';
import { addPlay } from './play.ts';
import { addReplay } from './replay.ts';
import { addRun } from './run.ts';
import { addSimulate } from './simulate.ts';
import { addTeams } from './teams.ts';
import { addTournament } from './tournament.ts';
import { addTrain } from './train.ts';
import { addTune } from './tune.ts';
import { addWorker } from './worker.ts';

const FAILED = 1;
const BAD_INPUT = 2;

/** A queue's URL in the wrong place is quoted like any other bad argument, whole or as a path, but without these. */
const credentials = process.argv.flatMap((argument) => /rediss?:\/(\/.+)@/i.exec(argument)?.[1] ?? []);

function printableLines(text: string): string {
  const discreet = credentials.reduce((rest, secret) => rest.replaceAll(secret, '/***'), text);
  return discreet.split('\n').map(printable).join('\n');
}

const program = new Command('tacklezone')
  .description('Simulate Blood Bowl matches, compare strategies and train AI coaches.')
  .version(manifest.version)
  .configureOutput({ outputError: (text, write) => write(printableLines(text)) })
  .exitOverride();

// A command's file declares its flags, and imports its work only when it runs, so that --help answers at once.
addSimulate(program);
addCompare(program);
addTournament(program);
addTune(program);
addRun(program);
addOdds(program);
addTrain(program);
addLeague(program);
addReplay(program);
addPlay(program);
addTeams(program);
addCoaches(program);
addWorker(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message already.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError || (error instanceof Error && 'syscall' in error)) {
    // Neither bad input nor the system's refusal, as on a full disk, is made clearer by a stack trace.
    console.error(`error: ${printableLines(error.message)}`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : FAILED;
  } else {
    throw error;
  }
}
