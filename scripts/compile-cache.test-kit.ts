import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/**
 * Tests start many threads, and each would strip the whole engine's types afresh. A thread that is stopped saves nothing
 * to Node's cache, so a process fills it first.
 */
export function setup(): void {
  process.env.NODE_COMPILE_CACHE = join(import.meta.dirname, '../node_modules/.cache/tests');
  execFileSync(process.execPath, [join(import.meta.dirname, '../experiments/workers/matches.worker.ts')]);
}
