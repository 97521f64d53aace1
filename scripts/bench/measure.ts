import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROUNDS = 5;
const ROUND_MILLISECONDS = 600;
const COMMAND = join(import.meta.dirname, '../../dist/tacklezone.js');

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Units a second: the median of several rounds, after one to warm up. `work` does a little, and says how many units. */
export function rateOf(work: () => number, roundMilliseconds = ROUND_MILLISECONDS): number {
  const rates = Array.from({ length: 1 + ROUNDS }, () => {
    const start = performance.now();
    let units = 0;
    while (performance.now() - start < roundMilliseconds) units += work();
    return (1000 * units) / (performance.now() - start);
  });
  return median(rates.slice(1));
}

let bits = 0x2545f491;

/** A whole number below `count`, from a generator too cheap to show in the figures. */
export function below(count: number): number {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  return ((bits >>> 16) * count) >>> 16;
}

/** Runs the built command in a new process, and returns how long that took from start to exit. */
export function secondsOf(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [COMMAND, ...args], { stdio: 'ignore' });
  return (performance.now() - start) / 1000;
}

/** Gives `use` a folder that does not exist yet, and removes it afterwards. */
export function inScratch<Result>(use: (out: string) => Result): Result {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-bench-'));
  return use(join(scratch.path, 'run'));
}

/** The most memory that the command held, threads included. */
export function peakMegabytesOf(...args: string[]): number {
  const report = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
  const output = execFileSync(process.execPath, ['--import', report, COMMAND, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return (Number(output.trimEnd().split('\n').at(-1)) * 1024) / 1e6;
}
