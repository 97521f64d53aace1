import { configDefaults, defineConfig } from 'vitest/config';

// These need Chromium, a Redis server or the built package, so each has a command of its own.
const BROWSER = '**/*.browser.test.ts';
const QUEUE = '**/*.redis.test.ts';
const BUILT = '**/*.built.test.ts';

export default defineConfig({
  test: {
    // Node runs the TypeScript itself: Vite's module runner turns each import into a getter, which slows the engine tenfold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    isolate: false,
    globalSetup: 'scripts/compile-cache.test-kit.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', exclude: [...configDefaults.exclude, BROWSER, QUEUE, BUILT] } },
      { extends: true, test: { name: 'browser', include: [BROWSER] } },
      { extends: true, test: { name: 'queue', include: [QUEUE] } },
      { extends: true, test: { name: 'built', include: [BUILT], fileParallelism: false } },
    ],
  },
});
