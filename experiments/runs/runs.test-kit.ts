import { globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { hash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';
import type { Batch, BatchResult, Signature } from '../matches/batch.ts';
import { playBatch } from '../matches/play-batch.ts';
import { Pulse } from '../matches/pulse.ts';
import type { Runner } from '../matches/runner.ts';
import { perform, type ResultOf, type TaskKind, type WorkOf } from '../workers/tasks.ts';
import type { RunOptions } from './carry-out.ts';

/** Conditions under which a match costs next to nothing. */
export const SMALL = { pitch: 3, rules: 'classic' } as const;

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Plays on the test's own thread, which spares starting workers. Work and results pass through JSON, as on a queue. */
export class InThread implements Runner {
  readonly concurrency: number;
  signature: Signature = { engine: 'test' };
  #disposed = false;

  constructor(concurrency = 1) {
    this.concurrency = concurrency;
  }

  async prepare(): Promise<Signature> {
    return this.signature;
  }

  async run<Kind extends TaskKind>(kind: Kind, work: WorkOf<Kind>): Promise<ResultOf<Kind>> {
    if (this.#disposed) throw new Error('Disposed of.');
    const sent = asJson(work);
    return asJson(await (kind === 'matches' ? this.play(sent) : perform({ kind, work: sent }, new Pulse())));
  }

  async play(batch: Batch): Promise<BatchResult> {
    // Claiming to be slow keeps batches small, so that a short run has many.
    return { ...(await playBatch(batch, new Pulse())), milliseconds: 7 * batch.matches.length };
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
  }
}

/** A folder that lasts as long as the test. */
export function scratch(): string {
  const folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));
  onTestFinished(() => folder.remove());
  return folder.path;
}

/** Writes text, or anything else as JSON, and returns the path. */
export function scratchFile(name: string, content: unknown, folder = scratch()): string {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

export function inScratch(options: RunOptions = {}): RunOptions & { out: string } {
  return { seed: 1, replays: false, runner: new InThread(), ...options, out: options.out ?? scratch() };
}

/** A digest of each file in a folder, by its path there. */
export function contentsOf(folder: string): Record<string, string> {
  const paths = globSync('**', { cwd: folder, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), hash('sha256', readFileSync(path))]));
}

export function rowsOf(folder: string, file = 'matches.csv'): Record<string, string>[] {
  return parse(readFileSync(join(folder, file)), { columns: true });
}
