/** `npm run fit`: fits the search's evaluator afresh. docs/search.md has the method. */
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { WEIGHT_SCALE } from '../../agents/search/evaluator/evaluator.ts';
import { fit } from './fit.ts';

const MATCHES_TO_A_LINE = 5000;

const command = new Command('npm run fit --')
  .option('--matches <count>', 'how many matches to learn from', Number, 100_000)
  .option('--seed <seed>', "the run's seed", Number, 1)
  .option('--out <file>', 'where to write the weights', 'agents/search/evaluator/weights.json')
  .parse();
const { out, ...counts } = command.opts<{ matches: number; seed: number; out: string }>();
for (const [name, value] of Object.entries(counts)) {
  if (!Number.isSafeInteger(value) || value < 1)
    command.error(`--${name} must be a whole number from 1.`, { exitCode: 2 });
}

let squares = 0;
const weights = fit(counts.matches, counts.seed, (number, error) => {
  squares += error;
  if (number % MATCHES_TO_A_LINE !== 0) return;
  console.error(`${number} matches: mean squared error ${(squares / MATCHES_TO_A_LINE).toFixed(4)}`);
  squares = 0;
});
const json = JSON.stringify(Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE)));
writeFileSync(out, await format(json, { ...(await resolveConfig(out)), parser: 'json' }));
console.error(`Wrote ${out}`);
