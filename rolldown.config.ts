import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'rolldown';
import { evaluate } from './scripts/build/evaluate.ts';
import { inlineConstants } from './scripts/build/inline-constants.ts';
import { privateBindings } from './scripts/build/private-bindings.ts';

const entries = globSync(['index.ts', 'train.ts', 'scripts/tacklezone.ts', 'experiments/workers/*.worker.ts']);

const constants = [
  'env/square.ts',
  'env/state/layout.ts',
  'env/state/tallies.ts',
  'env/state/terms.ts',
  'env/actions/action.ts',
  'env/cards/cards.ts',
  'env/league-match/terms.ts',
  'env/dice/dice.ts',
  'env/rules/rerolls.ts',
  'env/skills/skills.ts',
  'env/gym/observation.ts',
];

export default defineConfig({
  input: Object.fromEntries(entries.map((file) => [basename(file, '.ts'), file])),
  platform: 'node',
  // Bundling these two leaves out what we do not use of them, which saves every command and worker 40 ms.
  external: /^(?![./]|zod(\/|$)|fastest-levenshtein$)/,
  plugins: [evaluate('experiments/replay/bundles.ts'), await inlineConstants(constants), privateBindings()],
  optimization: { inlineConst: { mode: 'all', pass: 2 } },
  logLevel: 'warn',
  output: { dir: 'dist', cleanDir: true },
});
