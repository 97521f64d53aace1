import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'rolldown';

const entries = globSync(['index.ts', 'train.ts', 'scripts/tacklezone.ts', 'experiments/workers/*.worker.ts']);

export default defineConfig({
  input: Object.fromEntries(entries.map((file) => [basename(file, '.ts'), file])),
  platform: 'node',
  // Bundling these two leaves out what we do not use of them, which saves every command and worker 40 ms.
  external: /^(?![./]|zod(\/|$)|fastest-levenshtein$)/,
  output: { dir: 'dist', cleanDir: true },
});
