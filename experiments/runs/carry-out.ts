import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { checkSeed, freshSeed } from '../../env/dice/seeds.ts';
import { checkKeys } from '../../env/input/check-keys.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import type { Runner } from '../matches/runner.ts';
import { filesIn, type ModuleSpec } from '../matches/user-files.ts';
import { copyOf, FILES, writeJson } from './files.ts';
import { RUN_VERSION, checkSignature, lastFolderOf, lockFolder, newFolder, runToResume, type Job } from './folder.ts';
import { keepModels } from './model-copies.ts';
import { openRunner, type RunnerOptions } from './open-runner.ts';
import type { Progress, Session } from './study.ts';

export interface RunStart {
  readonly folder: string;
  readonly seed: number;
  readonly resumed: boolean;
  /** What the user may not have meant, though it can be played. */
  readonly notes: readonly string[];
}

export interface RunOptions extends RunnerOptions {
  /** By default that of the run being resumed, or else a random one. */
  readonly seed?: number;
  /** By default a new folder in `results/`, or with `resume`, the one where this job was last begun. */
  readonly out?: string;
  readonly resume?: boolean;
  /** Whether to write replays of a few telling matches, for the report. True by default. */
  readonly replays?: boolean;
  /** Where to play, in place of a new pool or queue. The run disposes of it. */
  readonly runner?: Runner;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called once the folder is ready, before any match is played. */
  readonly onStart?: (start: RunStart) => void;
  readonly onProgress?: (progress: Progress) => void;
}

const RUN_OPTIONS = [
  'seed',
  'out',
  'resume',
  'replays',
  'workers',
  'queue',
  'hangSeconds',
  'runner',
  'signal',
  'onStart',
  'onProgress',
  'onNote',
] satisfies (keyof RunOptions)[];

/** A job, and how to do it. */
export interface Work<Summary> {
  readonly job: Job;
  /** Those to load and sign before a folder is made. */
  readonly coaches: readonly CoachSpec[];
  /** Parts of the signature besides the engine's and the coaches'. */
  readonly signs?: readonly string[];
  readonly notes?: readonly string[];
  /** Rejects, before a folder is made, if something else that the job names cannot be loaded. */
  tryOut?(runner: Runner): Promise<unknown>;
  play(session: Session): Promise<Summary>;
  /** Writes whatever else follows from `summary.json`, while the folder is still locked. */
  finish?(folder: string, summary: Summary, options: RunOptions): Promise<unknown>;
}

export interface Run<Summary> {
  readonly folder: string;
  readonly summary: Summary;
}

/** Does a job in a run folder: new, or resumed if it holds the same job. Every command that plays matches goes through here. */
export async function carryOut<Summary>(work: Work<Summary>, options: RunOptions = {}): Promise<Run<Summary>> {
  const { job } = work;
  checkKeys(job.command, options, RUN_OPTIONS);
  const { resume = false, signal, onProgress } = options;
  using runner = options.runner ?? (await openRunner(options));
  if (options.seed !== undefined) checkSeed(options.seed);
  signal?.throwIfAborted();

  const stop = () => runner[Symbol.dispose]();
  signal?.addEventListener('abort', stop);
  try {
    const modules = filesIn([job, work.coaches], 'module');
    const signature = await runner.prepare(work.coaches, { modules, signs: work.signs });
    await work.tryOut?.(runner);
    const folder = options.out ?? (resume ? lastFolderOf(job, options.seed) : undefined) ?? newFolder(job.command);
    using _lock = lockFolder(folder);

    const stored = runToResume(folder, job, options.seed, resume);
    const seed = stored?.seed ?? options.seed ?? freshSeed();
    if (stored) checkSignature(folder, stored.signature, signature);
    else await writeJson(join(folder, FILES.run), { version: RUN_VERSION, seed, signature, job });
    await copyModules(modules, folder);
    const kept = await keepModels(folder, job, stored?.job ?? job, runner);
    options.onStart?.({ folder, seed, resumed: stored !== undefined, notes: [...(work.notes ?? []), ...kept.notes] });

    const summary = await work.play({ folder, seed, runner: kept.runner, record: job.record, onProgress });
    // The threads' memory is given back before the report takes its own.
    stop();
    await writeJson(join(folder, FILES.summary), summary);
    await work.finish?.(folder, summary, options);
    return { folder, summary };
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

/** `run.json` holds teams and settings whole, but only a module's path and digest, so the folder gets a copy. */
async function copyModules(modules: readonly ModuleSpec[], folder: string): Promise<void> {
  for (const module of modules) {
    await mkdir(join(folder, FILES.coaches), { recursive: true });
    await copyFile(module.path, copyOf(folder, module));
  }
}
