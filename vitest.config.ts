import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Node runs the TypeScript itself: Vite's module runner turns each import into a getter, which slows the engine tenfold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
