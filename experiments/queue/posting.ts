import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { filesIn } from '../matches/user-files.ts';
import type { Link } from './link.ts';
import { uploadModel } from './models.ts';
import { PREFIX, RUNS, clearRun, keys, type Offer, type Order, type Reply } from './protocol.ts';

const REPLIES_AT_ONCE = 64;
const LISTEN_SECONDS = 1;
/** How long tidying up may hold back the end of a run. Workers clear whatever it leaves. */
const TIDY_MILLISECONDS = 2000;

/** A task's own failure is its result. A job fails only when its worker has trouble with Redis, so it is always tried again. */
const JOB_OPTIONS = { removeOnComplete: true, attempts: 2 ** 31, backoff: 1000, stackTraceLimit: 0 };

/** A run on offer in Redis, for as long as one link lasts. */
export class Posting implements AsyncDisposable {
  readonly run: string;
  readonly #link: Link;
  readonly #redis: Redis;
  readonly #queue: Queue<Order>;
  readonly #uploads = new Map<string, Promise<void>>();

  private constructor(link: Link, redis: Redis, run: string) {
    this.run = run;
    this.#link = link;
    this.#redis = redis;
    this.#queue = new Queue(run, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: JOB_OPTIONS,
      streams: { events: { maxLen: 1 } },
    });
    this.#queue.on('error', (error) => link.break(error));
  }

  /** `earlier` is the run's name on the link before, whose remains the server may still hold. */
  static async open(link: Link, offer: Offer, earlier?: string): Promise<Posting> {
    const redis = await link.connect();
    if (earlier) await clearRun(redis, earlier);
    const run = randomUUID();
    await redis.subscribe(keys.presence(run));
    await Promise.all([redis.sadd(RUNS, run), redis.set(keys.offer(run), JSON.stringify(offer))]);
    return new Posting(link, redis, run);
  }

  /** If this goes wrong, `listen` says so. */
  send(order: Order): void {
    const uploads = filesIn(order.work, 'model').map((model) =>
      this.#uploads.getOrInsertComputed(model.digest, () => uploadModel(this.#redis, this.run, model)),
    );
    Promise.all(uploads)
      .then(() => this.#queue.add(order.kind, order))
      .catch((error: unknown) => this.#link.break(error));
  }

  /** Passes on each reply, until the link breaks or the server forgets the run. */
  async listen(onReply: (reply: Reply) => void): Promise<never> {
    const listener = await this.#link.connect();
    for (;;) {
      const popped = await listener.blmpop(LISTEN_SECONDS, 1, keys.replies(this.run), 'LEFT', 'COUNT', REPLIES_AT_ONCE);
      if (popped) for (const text of popped[1]) onReply(JSON.parse(text));
      else if (!(await this.#redis.exists(keys.offer(this.run)))) throw new Error('It has forgotten the run');
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using link = this.#link;
    using _deadline = setTimeout(() => link[Symbol.dispose](), TIDY_MILLISECONDS);
    await this.#queue.close();
    await clearRun(this.#redis, this.run).catch(() => {});
  }
}
