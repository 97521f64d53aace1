import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, printable } from '../../env/input/input-error.ts';
import type { Signature } from '../matches/batch.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { resultOf, type Settled } from '../matches/failure.ts';
import { LocalPool } from '../matches/pool.ts';
import type { Needs, Runner } from '../matches/runner.ts';
import type { ResultOf, TaskKind, WorkOf } from '../workers/tasks.ts';
import { Address } from './address.ts';
import { Crew } from './crew.ts';
import { Link, RETRY_MILLISECONDS, isRefusal, unusable } from './link.ts';
import { Posting } from './posting.ts';
import { RELEASE, REPORT_MILLISECONDS, type Offer, type Order, type Reply } from './protocol.ts';

/** How many seconds a run goes unserved before it says so, before it gives up at its start, and before it does later. */
const PATIENCE = { note: 2, atStart: 8, later: 300 };

export interface QueueOptions {
  readonly hangSeconds?: number;
  /** Told when the server or the workers go missing, and when a worker refuses the run. */
  readonly onNote?: (note: string) => void;
}

/** Has tasks done by the workers of a queue. It keeps each task until it is answered, so Redis need remember nothing. */
export class QueueRunner implements Runner {
  readonly #address: Address;
  readonly #note: (note: string) => void;
  readonly #signer: LocalPool;
  readonly #crew = new Crew();
  readonly #unanswered = new Map<number, { readonly order: Order } & PromiseWithResolvers<Settled>>();
  readonly #firstServed = Promise.withResolvers<void>();
  readonly #refusers = new Set<string>();
  readonly #ended = new AbortController();
  readonly #owned = new DisposableStack();
  #posting: Posting | undefined;
  #orders = 0;
  #patience = PATIENCE.atStart;
  #secondsUnserved = 0;
  #lostServer: unknown;

  constructor(url: string, { hangSeconds, onNote }: QueueOptions = {}) {
    this.#address = new Address(url);
    this.#note = (note) => onNote?.(note);
    this.#signer = this.#owned.use(new LocalPool({ workers: 1, hangSeconds }));
    this.#firstServed.promise.catch(() => {});
  }

  get concurrency(): number {
    return Math.max(this.#crew.threads, 1);
  }

  /** Also waits for a worker that will serve the run. */
  async prepare(coaches: readonly CoachSpec[], needs: Needs = {}): Promise<Signature> {
    using signer = this.#signer;
    const signature = await signer.prepare(coaches, needs);
    const modules = needs.modules?.map(({ name, digest }) => ({ name, digest })) ?? [];
    this.#owned.use(setInterval(() => this.#tick(), REPORT_MILLISECONDS));
    void this.#keepPosted({ release: RELEASE, signature, modules, hangSeconds: signer.hangSeconds });
    await this.#firstServed.promise;
    this.#patience = PATIENCE.later;
    return signature;
  }

  async run<Kind extends TaskKind>(kind: Kind, work: WorkOf<Kind>): Promise<ResultOf<Kind>> {
    this.#ended.signal.throwIfAborted();
    const task = { order: { id: this.#orders++, kind, work }, ...Promise.withResolvers<Settled>() };
    this.#unanswered.set(task.order.id, task);
    this.#posting?.send(task.order);
    return resultOf(await task.promise) as ResultOf<Kind>;
  }

  [Symbol.dispose](): void {
    this.#end(new Error('The queue has been disposed of.'));
  }

  /** Offers the run, and offers it anew, with every unanswered task, whenever the link to Redis breaks. */
  async #keepPosted(offer: Offer): Promise<void> {
    const { signal } = this.#ended;
    for (let earlier: string | undefined; !signal.aborted;) {
      using link = new Link(this.#address);
      try {
        const posting = await Posting.open(link, offer, earlier);
        if (signal.aborted) return await posting[Symbol.asyncDispose]();
        [this.#posting, this.#lostServer, earlier] = [posting, undefined, posting.run];
        for (const { order } of this.#unanswered.values()) posting.send(order);
        await posting.listen((reply) => this.#hear(reply));
      } catch (error) {
        this.#posting = undefined;
        const cause = link.break(error);
        if (cause instanceof InputError) this.#end(cause);
        else if (!earlier || isRefusal(cause)) this.#end(unusable(this.#address, cause));
        if (signal.aborted) return;
        if (!this.#lostServer)
          this.#note(`Lost ${this.#address.name} (${this.#address.explain(cause)}). Trying again.`);
        this.#lostServer = cause;
        await sleep(RETRY_MILLISECONDS);
      }
    }
  }

  #hear(reply: Reply): void {
    if ('id' in reply) {
      // A task that was given out twice is answered twice, alike.
      this.#unanswered.get(reply.id)?.resolve(reply.settled);
      this.#unanswered.delete(reply.id);
      return;
    }
    this.#crew.hear(reply);
    if (reply.threads > 0) this.#firstServed.resolve();
    if (reply.refusal && !this.#refusers.has(reply.worker)) {
      this.#refusers.add(reply.worker);
      this.#note(printable(`Worker ${reply.worker} refuses this run. ${reply.refusal}`));
    }
  }

  #tick(): void {
    this.#crew.tick();
    this.#secondsUnserved = this.#crew.isWilling ? 0 : this.#secondsUnserved + REPORT_MILLISECONDS / 1000;
    if (this.#secondsUnserved >= this.#patience) this.#end(this.#whyUnserved());
    else if (this.#secondsUnserved === PATIENCE.note && !this.#lostServer) {
      this.#note(`No worker is serving this run. Waiting up to ${this.#patience} s for one.`);
    }
  }

  #whyUnserved(): InputError {
    if (this.#lostServer) return unusable(this.#address, this.#lostServer);
    const { name } = this.#address;
    const { refusals } = this.#crew;
    return new InputError(
      refusals.length > 0
        ? printable(`Every worker at ${name} refuses this run. ${refusals.join(' ')}`)
        : `No worker is serving ${name}. Start one with: tacklezone worker --queue ${name}`,
    );
  }

  #end(reason: Error): void {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort(reason);
    this.#owned.dispose();
    this.#firstServed.reject(reason);
    for (const { reject } of this.#unanswered.values()) reject(reason);
    this.#unanswered.clear();
    void this.#posting?.[Symbol.asyncDispose]();
  }
}
