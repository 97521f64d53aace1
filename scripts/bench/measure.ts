import { execFile, type ChildProcess } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const ROUNDS = 5;
const ROUND_MILLISECONDS = 600;
const ROOT = join(import.meta.dirname, '../..');

/** On a busy machine, CPU time says more than the clock does. */
export const clock = { countsCpu: false };

/** In milliseconds. */
export function now(): number {
  if (!clock.countsCpu) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Units a second: the median of several rounds, after one to warm up. `work` does a little, and says how many units. */
export function rateOf(work: () => number, roundMilliseconds = ROUND_MILLISECONDS): number {
  const rates = Array.from({ length: 1 + ROUNDS }, () => {
    const start = now();
    let units = 0;
    while (now() - start < roundMilliseconds) units += work();
    return (1000 * units) / (now() - start);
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

export interface Usage {
  /** From start to exit, or of CPU time if that is being counted. */
  readonly seconds: number;
  /** Seconds of CPU time: on all its threads, and on the main one. */
  readonly cpu: number;
  readonly mainCpu: number;
  /** The most that it held, threads included. */
  readonly megabytes: number;
  readonly output: string;
  readonly log: string;
}

/** Has a process end its log with what it used. */
const METER = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  const seconds = ({ user, system }) => (user + system) / 1e6;
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify({
    cpu: seconds(process.cpuUsage()),
    mainCpu: seconds(process.threadCpuUsage()),
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  })));`;

/** Batches are sized by the time that their threads report, so a busy machine would make them small and dear. */
const CPU_CLOCK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  const milliseconds = ({ user, system }) => (user + system) / 1000;
  if (!isMainThread) performance.now = () => milliseconds(process.threadCpuUsage());`;

/** Starts the built command in a new process. */
export function start(args: readonly string[]): { child: ChildProcess; usage: Promise<Usage> } {
  const begun = performance.now();
  const imports = (clock.countsCpu ? [METER, CPU_CLOCK] : [METER]).map((url) => `--import=${url}`);
  const running = promisify(execFile)(process.execPath, [...imports, join(ROOT, 'dist/tacklezone.js'), ...args]);
  const usage = running.then(({ stdout: output, stderr: log }) => {
    const used = JSON.parse(log.slice(log.lastIndexOf('{')));
    return { ...used, seconds: clock.countsCpu ? used.cpu : (performance.now() - begun) / 1000, output, log };
  });
  return { child: running.child, usage };
}

/** One after another. */
export function usagesOf(rounds: number, use: (round: number) => Promise<Usage>): Promise<Usage[]> {
  return Array.fromAsync({ length: rounds }, (_, round) => use(round));
}

export function scratch(): Disposable & { readonly path: string } {
  return mkdtempDisposableSync(join(tmpdir(), 'tacklezone-bench-'));
}

export function example(path: string): string {
  return join(ROOT, 'examples', path);
}
