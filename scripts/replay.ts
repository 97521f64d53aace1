import { Option, type Command } from 'commander';
import { LIMITS } from '../experiments/limits.ts';
import { wholeNumber } from './options.ts';

export interface ReplayFlags {
  readonly match: number;
  readonly cell?: number;
  readonly out?: string;
  readonly text?: boolean;
  readonly thoughts?: boolean;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description("watch one of a run's matches, as a page or as text")
    .argument('<run>', "a run's folder")
    .option('--match <k>', 'its number in matches.csv', wholeNumber(1), 1)
    .option('--cell <n>', "which of an experiment's cells", wholeNumber(1, LIMITS.cells))
    .option('--out <file>', "the page to write (default: replays/match-K.html in the run's folder)")
    .addOption(new Option('--text', 'print the log instead').conflicts('out'))
    .option('--thoughts', 'with --text, also print what the coaches weighed')
    .action(async (run, flags) => (await import('./replay-actions.ts')).replay(run, flags));
}
