import { addAbortListener } from 'node:events';
import { Piscina } from 'piscina';
import { checkCount } from '../../env/input/check-count.ts';
import { InputError, quoted } from '../../env/input/input-error.ts';
import type { Side } from '../../env/state/terms.ts';
import { ALL_CORES, DEFAULTS, LIMITS } from '../limits.ts';
import type { ResultOf, Task, TaskKind, WorkOf } from '../workers/tasks.ts';
import { workerFile } from '../workers/worker-file.ts';
import { coachesOf, partsToSign, type Batch, type BatchResult, type Failure, type Signature } from './batch.ts';
import type { CoachSpec } from './coach-spec.ts';
import { errorOf, loadFailure, matchFailure, resultOf } from './failure.ts';
import { LOADING, Pulse, SEVERAL } from './pulse.ts';
import type { Needs, Runner } from './runner.ts';
import { filesIn } from './user-files.ts';

const WATCH_MILLISECONDS = 100;
/** Left alone, V8 lets each thread's space for new objects grow through a long run, to no gain in speed. */
const YOUNG_MEGABYTES = 6;

export interface PoolOptions {
  /** All cores by default. */
  readonly workers?: number;
  /** How long a user's module may take over one decision, or over loading. */
  readonly hangSeconds?: number;
}

/** For a pool that several runs share. */
export interface TaskOptions extends Pick<PoolOptions, 'hangSeconds'> {
  /** Drops the task. If it has begun, its thread is replaced. */
  readonly signal?: AbortSignal;
}

export function checkedWorkers(workers: number = ALL_CORES): number {
  return checkCount('workers', workers, 1, LIMITS.workers);
}

/** A user's module has hung or ended its thread. The task's pulse says where. */
class LostWorker extends Error {}

/** Does tasks on this machine's cores. */
export class LocalPool implements Runner {
  readonly concurrency: number;
  readonly hangSeconds: number;
  readonly #piscina: Piscina;
  readonly #owned = new DisposableStack();

  constructor({ workers: asked, hangSeconds = DEFAULTS.hangSeconds }: PoolOptions = {}) {
    const workers = checkedWorkers(asked);
    if (!(hangSeconds > 0)) throw new InputError(`hangSeconds must be a number above 0, not ${quoted(hangSeconds)}.`);
    this.concurrency = workers;
    this.hangSeconds = hangSeconds;
    this.#piscina = new Piscina({
      filename: workerFile('matches'),
      minThreads: workers,
      maxThreads: workers,
      stricterFIFO: true,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    });
    // Not awaited, since a thread that waits on another program cannot be ended until that one ends.
    this.#owned.defer(() => void this.#piscina.destroy());
    // A timer that a user's module left running can throw, and end an idle thread. No match is lost by that, and Piscina starts another.
    this.#piscina.on('error', () => {});
  }

  async prepare(coaches: readonly CoachSpec[], { signs = [] }: Needs = {}): Promise<Signature> {
    const [signature] = await Promise.all([this.sign([...partsToSign(coaches), ...signs]), this.#load(coaches)]);
    return signature;
  }

  async sign(parts: readonly string[]): Promise<Signature> {
    const signing = parts.map(async (part) => [part, await this.#piscina.run(part, { name: 'sign' })]);
    return Object.fromEntries(await Promise.all(signing));
  }

  async run<Kind extends TaskKind>(kind: Kind, work: WorkOf<Kind>, options?: TaskOptions): Promise<ResultOf<Kind>> {
    return resultOf(JSON.parse(await this.answer({ kind, work }, options)));
  }

  /** A task's `Settled` result as JSON, which a queue's worker passes on unread. So a queue cannot change a result. */
  async answer(task: Task, options: TaskOptions = {}): Promise<string> {
    const pulse = new Pulse();
    try {
      return await this.#watched('run', task, pulse, options);
    } catch (error) {
      if (!(error instanceof LostWorker)) throw error;
      if (task.kind === 'matches') {
        return JSON.stringify({ result: await this.#salvage(task.work as Batch, pulse, error.message, options) });
      }
      const paths = filesIn(task.work, 'module').map(({ path }) => path);
      throw new InputError(`${paths.join(' or ')} stopped answering: ${error.message}`);
    }
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  async #load(coaches: readonly CoachSpec[]): Promise<void> {
    const pulse = new Pulse();
    const failure = await this.#watched<Failure | undefined>('load', coaches, pulse).catch((error: unknown) => {
      if (!(error instanceof LostWorker)) throw error;
      return loadFailure(coaches[pulse.side], error.message);
    });
    if (failure) throw errorOf(failure);
  }

  /** The matches that a lost worker had finished went with it, so they are played again. */
  async #salvage(batch: Batch, { subject, side }: Pulse, detail: string, options: TaskOptions): Promise<BatchResult> {
    if (subject === SEVERAL) return this.#playApart({ ...batch, singly: true }, options);
    const failure =
      subject === LOADING
        ? loadFailure(coachesOf(batch)[side], detail)
        : matchFailure(batch, subject, side as Side, 'stopped answering', detail);
    if (subject === LOADING || subject === 0) return { outcomes: [], failure, milliseconds: 0, interleaved: false };
    return { failure, ...(await this.#playApart({ ...batch, matches: batch.matches.slice(0, subject) }, options)) };
  }

  /** On a thread of its own, since the batches that are queued here may each hang too. */
  async #playApart(batch: Batch, options: TaskOptions): Promise<BatchResult> {
    using apart = new LocalPool({ workers: 1, hangSeconds: this.hangSeconds });
    this.#owned.use(apart);
    return await apart.run('matches', batch, options);
  }

  async #watched<Result>(
    name: string,
    work: unknown,
    pulse: Pulse,
    { hangSeconds = this.hangSeconds, signal }: TaskOptions = {},
  ): Promise<Result> {
    if (this.#owned.disposed) throw new Error('The pool has been disposed of.');
    signal?.throwIfAborted();
    const stop = new AbortController();
    using _dropping = signal && addAbortListener(signal, () => stop.abort());
    let lastBeats = 0;
    let stillFor = 0;
    // Counting ticks, not reading the time, lets a machine sleep in the middle of a run.
    using _watch = setInterval(() => {
      stillFor = pulse.inside && pulse.beats === lastBeats ? stillFor + WATCH_MILLISECONDS : 0;
      lastBeats = pulse.beats;
      if (stillFor >= hangSeconds * 1000) stop.abort();
    }, WATCH_MILLISECONDS);

    try {
      return await this.#piscina.run({ work, pulse: pulse.fields }, { name, signal: stop.signal });
    } catch (error) {
      if (this.#owned.disposed || signal?.aborted || !pulse.inside) throw error;
      throw new LostWorker(
        stop.signal.aborted
          ? `it hung for ${hangSeconds} s. If it is only slow, raise --hang-seconds.`
          : `it ended its thread (${error instanceof Error ? error.message : String(error)}).`,
      );
    }
  }
}
