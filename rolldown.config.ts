import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'rolldown';

const entries = globSync(['index.ts', 'train.ts', 'scripts/tacklezone.ts', 'experiments/workers/*.worker.ts']);

export default defineConfig({
  input: Object.fromEntries(entries.map((file) => [basename(file, '.ts'), file])),
  platform: 'node',
  external: /^[^./]/,
  output: { dir: 'dist', cleanDir: true },
});
