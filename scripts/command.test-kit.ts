import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from '../experiments/runs/runs.test-kit.ts';

interface Output {
  stdout: string;
  stderr: string;
}

export interface Started {
  readonly child: ChildProcess;
  /** What it has printed so far. */
  readonly output: Output;
  readonly result: Promise<Output & { code: number | null; signal: string | null }>;
}

/** Starts the command line in a process of its own, which lasts no longer than the test. */
export function start(args: readonly string[], { cwd = scratch(), pause = 0 } = {}): Started {
  const env = { ...process.env, PAUSE: String(pause), TMPDIR: scratch() };
  const child = spawn(process.execPath, [join(import.meta.dirname, 'tacklezone.ts'), ...args], { cwd, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output, result: once(child, 'close').then(([code, signal]) => ({ code, signal, ...output })) };
}

/** Sleeping once a match lets a test stop a run midway, at no cost in CPU. No package is installed in its folder. */
export const SLEEPY_COACH = `
  console.log('Loaded beside', import.meta.resolve('tacklezone'));
  export default {
    decide(view) {
      if (view.notes[0] === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(process.env.PAUSE));
      view.notes[0] = 1;
      const legal = view.legalActions('path');
      return legal[view.random(legal.length)];
    },
  };`;
