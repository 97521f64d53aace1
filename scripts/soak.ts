/** `npm run soak`: many random matches through the invariant checker. docs/rules.md says what it checks, and how often. */
import { Command } from 'commander';
import { BrokenInvariant } from '../env/checks/broken.ts';
import { Checker, EVERY_CHECK, USUAL_SHARES } from '../env/checks/checker.ts';
import { whole } from '../experiments/reports/format.ts';
import { wholeNumber } from './options.ts';

const MATCHES_TO_A_LINE = 10_000;

const command = new Command('npm run soak --')
  .option('--matches <count>', 'how many matches to play', wholeNumber(1), 1_000_000)
  .option('--seed <seed>', "the run's seed", wholeNumber(0), 1)
  .option('--match <number>', 'play only this match, with every check at every step', wholeNumber(1))
  .parse();
const { matches, seed, match } = command.opts<{ matches: number; seed: number; match?: number }>();
const checker = new Checker(seed, match === undefined ? USUAL_SHARES : EVERY_CHECK);

function passed(count: number): string {
  const { user, system } = process.cpuUsage();
  return `${whole(count)} passed in ${((user + system) / 1e6).toFixed(0)} s of CPU`;
}

function play(number: number): void {
  try {
    checker.playMatch(number);
  } catch (error) {
    if (!(error instanceof BrokenInvariant)) throw error;
    console.error(error, `\nTo play it again: npm run soak -- --seed ${seed} --match ${number}`);
    process.exit(1);
  }
}

if (match === undefined) {
  for (let number = 1; number <= matches; number++) {
    play(number);
    if (number % MATCHES_TO_A_LINE === 0 && number < matches) console.error(passed(number));
  }
  for (const [heading, counts] of Object.entries(checker.coverage.report())) {
    console.log(`\n${heading}`);
    for (const [name, count] of Object.entries(counts)) console.log(`${whole(count).padStart(15)}  ${name}`);
  }
  const missing = checker.coverage.missing();
  console.log(`\n${passed(matches)}. Never came into play: ${missing.join(', ') || 'nothing'}.`);
  if (missing.length > 0) process.exitCode = 1;
} else {
  play(match);
  console.log(`Match ${match} passed.`);
}
