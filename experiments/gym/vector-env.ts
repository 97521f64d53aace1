import { Piscina } from 'piscina';
import { ACTION_COUNT, type Action } from '../../env/actions/action.ts';
import { IllegalActionError } from '../../env/actions/illegal-action.ts';
import { isAction } from '../../env/actions/kinds.ts';
import { checkSeed } from '../../env/dice/seeds.ts';
import type { Fixture } from '../../env/fixture.ts';
import { GYM_OPTIONS, gymSettingsOf, type GymOptions } from '../../env/gym/options.ts';
import { checkCount } from '../../env/input/check-count.ts';
import { checkKeys } from '../../env/input/check-keys.ts';
import { InputError } from '../../env/input/input-error.ts';
import { leagueResult, type LeagueResult } from '../../env/league-match/result.ts';
import { Scenario } from '../../env/scenarios/scenario.ts';
import { State } from '../../env/state/state.ts';
import { ALL_CORES, LIMITS } from '../limits.ts';
import { readCoach } from '../matches/coach-spec.ts';
import type { ShardTask } from '../workers/envs.worker.ts';
import { workerFile } from '../workers/worker-file.ts';
import type { EnvOptions } from './env.ts';
import { Line, Order } from './line.ts';
import { loadCoach, opponentOf } from './opponent.ts';
import { finalStateOf, Shard, sharedFor, type Shared, type VectorStep } from './shard.ts';

export interface VectorEnvOptions extends EnvOptions {
  /** How many environments. */
  readonly count: number;
}

export interface ThreadedOptions extends GymOptions<string> {
  readonly count: number;
  /** Piscina workers, beside the calling thread, which takes a share too. One for each other core by default. */
  readonly workers?: number;
}

const MOST_ENVIRONMENTS = 65_536;
const HANG_SECONDS = 600;

/** Steps many environments at once, into contiguous shared buffers. An episode that ends is followed by the next. */
export class VectorEnv {
  readonly count: number;
  readonly #fixture: Fixture;
  readonly #shared: Shared;
  readonly #actions: Uint16Array;
  readonly #makeShard: (end: number) => Shard;
  /** The calling thread's share, made when it is known how large that is. */
  #shard: Shard | undefined;
  readonly #lines: Line[] = [];
  readonly #pools = new DisposableStack();
  #live = false;

  /** Steps on the calling thread alone. */
  constructor(options: VectorEnvOptions) {
    if (Object.hasOwn(options ?? {}, 'workers')) {
      throw new InputError('Workers take time to start. Use: await VectorEnv.start(options)');
    }
    checkKeys('VectorEnv', options, [...GYM_OPTIONS, 'count']);
    const { count, opponent, ...rest } = options;
    const settings = gymSettingsOf({ ...rest, opponent: opponentOf(opponent) });
    this.count = checkCount('count', count, 1, MOST_ENVIRONMENTS);
    this.#fixture = settings.fixture;
    this.#shared = sharedFor(count, settings);
    this.#actions = new Uint16Array(new SharedArrayBuffer(count * Uint16Array.BYTES_PER_ELEMENT));
    this.#makeShard = (end) => new Shard(settings, this.#shared, 0, end);
  }

  /** Steps on Piscina workers too. The results are the same for any number of them. */
  static async start(options: ThreadedOptions): Promise<VectorEnv> {
    checkKeys('VectorEnv', options, [...GYM_OPTIONS, 'count', 'workers']);
    const { count, workers = ALL_CORES - 1, ...rest } = options;
    if (rest.opponent !== undefined && typeof rest.opponent !== 'string') {
      throw new InputError("Workers cannot be handed a coach object. Give the opponent's name or path.");
    }
    if (rest.scenario instanceof Scenario) throw new InputError("Workers need a scenario as its file's parsed JSON.");
    const spec = rest.opponent === undefined ? undefined : readCoach(rest.opponent);
    const envs = new VectorEnv({ ...rest, count, opponent: rest.opponent && (await loadCoach(rest.opponent)) });

    const threads = Math.min(count, checkCount('workers', workers, 0, LIMITS.workers) + 1);
    const boundary = (thread: number): number => Math.floor((thread * count) / threads);
    envs.#shard = envs.#makeShard(boundary(1));
    const starting = Array.from({ length: threads - 1 }, (_, worker) =>
      envs.#startWorker({ ...rest, opponent: spec }, boundary(worker + 1), boundary(worker + 2)),
    );
    await Promise.all(starting).catch((error: unknown) => {
      envs.close();
      throw error;
    });
    return envs;
  }

  /** Each environment's seeds follow from this one and its place. The same object is returned by every call and step. */
  reset(options: { readonly seed?: number } = {}): VectorStep {
    checkKeys('reset', options, ['seed']);
    if (this.#pools.disposed) throw new Error('This VectorEnv has been closed.');
    const seed = options.seed === undefined ? undefined : checkSeed(options.seed);
    const shard = (this.#shard ??= this.#makeShard(this.count));
    return this.#together(seed === undefined ? Order.Reset : Order.ResetWithSeed, () => shard.reset(seed), seed);
  }

  /** Takes an action for each environment. If any is illegal, throws `IllegalActionError` and steps none. */
  step(actions: ArrayLike<Action>): VectorStep {
    if (!this.#live) throw new Error('There are no episodes in progress. Call reset() first.');
    if (actions?.length !== this.count) {
      throw new InputError(
        `step takes ${this.count} actions, one for each environment, not ${actions?.length ?? 'none'}.`,
      );
    }
    const { masks } = this.#shared.results;
    for (let index = 0; index < this.count; index++) {
      const action = actions[index];
      if (!isAction(action) || masks[index * ACTION_COUNT + action] !== 1) this.#refuse(index, action);
      this.#actions[index] = action;
    }
    return this.#together(Order.Step, () => this.#shard!.step(this.#actions));
  }

  /** What an environment's league match left behind, if the last step ended it, and otherwise null. */
  finalLeagueResult(index: number): LeagueResult | null {
    checkCount('index', index, 0, this.count - 1);
    if (!this.#fixture.league) throw new InputError('These are not league matches. Start some with league: true.');
    const { terminated, truncated } = this.#shared.results;
    if (!terminated[index] && !truncated[index]) return null;
    return leagueResult(new State(this.#fixture, finalStateOf(this.#shared, index).slice().buffer));
  }

  /** Ends the workers. They do not keep the process alive, so this only frees them sooner. */
  close(): void {
    this.#live = false;
    this.#pools.dispose();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** A pool for each worker, since its environments live in it from step to step. */
  async #startWorker(options: ShardTask['options'], first: number, end: number): Promise<void> {
    const pool = new Piscina({ filename: workerFile('envs'), minThreads: 1, maxThreads: 1, atomics: 'disabled' });
    this.#pools.defer(() => void pool.destroy());
    // A worker that dies says so over its line.
    pool.on('error', () => {});
    const line = new Line();
    this.#lines.push(line);
    const task: ShardTask = { options, shared: this.#shared, actions: this.#actions, first, end, line: line.buffer };
    await pool.run(task);
  }

  /** Has the workers carry out an order while this thread does its share. */
  #together(order: Order, share: () => void, seed?: number): VectorStep {
    this.#live = false;
    for (const line of this.#lines) line.ask(order, seed);
    let failure: string | undefined;
    try {
      share();
    } finally {
      failure = this.#hear();
      // The worker may be gone, and nobody would answer the next order.
      if (failure) this.close();
    }
    if (failure) throw new Error(`A worker failed: ${failure}`);
    this.#live = true;
    return this.#shared.results;
  }

  /** Waits for every worker, and returns the first thing that one had to say. */
  #hear(): string | undefined {
    let heard: string | undefined;
    for (const line of this.#lines) {
      const text = line.awaitAnswer(HANG_SECONDS * 1000);
      heard ||= text ?? `It has not answered for ${HANG_SECONDS} s.`;
    }
    return heard;
  }

  #refuse(index: number, action: Action): never {
    // Only an action can be sent to a worker. Any environment says the same of what is not one, so this thread's does.
    let reason = this.#shard!.explain(isAction(action) ? index : 0, action);
    if (reason === undefined) {
      for (const line of this.#lines) line.ask(Order.Explain, index, action);
      reason = this.#hear();
    }
    throw new IllegalActionError(`Environment ${index}: ${reason}`);
  }
}
