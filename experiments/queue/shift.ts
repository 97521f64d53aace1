import { WaitingError, Worker, type Job } from 'bullmq';
import type { Redis } from 'ioredis';
import { failed } from '../matches/failure.ts';
import { specsIn } from '../matches/user-files.ts';
import type { Task } from '../workers/tasks.ts';
import {
  PREFIX,
  REPORT_MILLISECONDS,
  sendAnswer,
  sendReport,
  type Offer,
  type Order,
  type Report,
} from './protocol.ts';
import type { Workshop } from './workshop.ts';

/** A killed worker's jobs go to others within about five seconds. Locks can be short, since the thread that renews them never plays. */
const RECOVERY = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 2 ** 31, runRetryDelay: 1000 };
/** Jobs held for each thread: enough that none waits on the network, and too few to keep them from other workers. */
const JOBS_PER_THREAD = 1.25;
/** Stopping a task costs its thread, so those of a run that has ended get this long to finish first. */
const GRACE_MILLISECONDS = 2000;

export interface Workplace {
  readonly redis: Redis;
  readonly workshop: Workshop;
  readonly log: (line: string) => void;
  readonly onError: (error: unknown) => void;
}

/** One worker's part in one run: it checks the offer, does jobs if it may, and keeps the submitter told. */
export class Shift {
  readonly #run: string;
  readonly #offer: Offer;
  readonly #place: Workplace;
  readonly #reporting: NodeJS.Timeout;
  readonly #stop = new AbortController();
  #standing: Omit<Report, 'worker'> = { threads: 0 };
  #worker: Worker<Order> | undefined;
  #isOver = false;
  #done = 0;

  constructor(run: string, offer: Offer, place: Workplace) {
    this.#run = run;
    this.#offer = offer;
    this.#place = place;
    this.#reporting = setInterval(() => this.#report(), REPORT_MILLISECONDS);
    this.#report();
    void place.workshop.check(offer).then(
      () => this.#accept(),
      (error: Error) => this.#refuse(error.message),
    );
  }

  /** For a run that has ended, or that has been lost along with the server. */
  async end(): Promise<void> {
    this.#isOver = true;
    clearInterval(this.#reporting);
    setTimeout(() => this.#stop.abort(), GRACE_MILLISECONDS).unref();
    await this.#worker?.close(true);
    if (this.#worker) this.#log(`left after ${this.#done} jobs.`);
  }

  /** For a worker that is stopping: its jobs go back to the queue at once. */
  async handBack(): Promise<void> {
    this.#stop.abort();
    await this.#worker?.close();
  }

  #accept(): void {
    if (this.#isOver || this.#stop.signal.aborted) return;
    const threads = this.#place.workshop.pool.concurrency;
    const concurrency = Math.ceil(threads * JOBS_PER_THREAD);
    this.#worker = new Worker(this.#run, (job) => this.#do(job), {
      connection: this.#place.redis,
      prefix: PREFIX,
      concurrency,
      ...RECOVERY,
    });
    // BullMQ complains of each job that an ended run took away. Trouble with the server shows in the reports.
    this.#worker.on('error', () => {});
    this.#standing = { threads };
    this.#report();
    this.#log('serving.');
  }

  #refuse(refusal: string): void {
    if (this.#isOver) return;
    this.#standing = { threads: 0, refusal };
    this.#report();
    this.#log(`this worker refuses it. ${refusal}`);
  }

  async #do(job: Job<Order>): Promise<void> {
    const answer = await this.#answer(job.data).catch((error: unknown) => JSON.stringify(failed(error)));
    if (this.#isOver) return;
    if (this.#stop.signal.aborted) {
      await job.moveToWait(job.token);
      throw new WaitingError();
    }
    await sendAnswer(this.#place.redis, this.#run, job.data.id, answer);
    this.#done++;
  }

  /** Does a task with this machine's own copies of its models and modules. */
  async #answer(task: Task): Promise<string> {
    const { redis, workshop } = this.#place;
    for (const model of specsIn(task.work, 'model')) {
      Object.assign(model, { path: await workshop.models.fetch(redis, this.#run, model.digest) });
    }
    for (const module of specsIn(task.work, 'module')) Object.assign(module, { path: workshop.pathOf(module) });
    return workshop.pool.answer(task, { hangSeconds: this.#offer.hangSeconds, signal: this.#stop.signal });
  }

  #report(): void {
    const { redis, workshop, onError } = this.#place;
    sendReport(redis, this.#run, { worker: workshop.name, ...this.#standing }).catch(onError);
  }

  #log(news: string): void {
    this.#place.log(`Run ${this.#run.slice(0, 8)}: ${news}`);
  }
}
