import { addAbortListener } from 'node:events';
import { Redis, ReplyError } from 'ioredis';
import { InputError } from '../../env/input/input-error.ts';
import type { Address } from './address.ts';

const CONNECT_SECONDS = 4;
/** A server that owes an answer for this long is taken to have gone, though its socket never closed. */
const SILENCE_SECONDS = 30;
/** How long to wait before trying a lost server again. */
export const RETRY_MILLISECONDS = 500;

/**
 * Connections to Redis that stand or fall together, and are never mended. A server that comes back may remember all,
 * some or none of what it held, so whoever loses a link starts afresh on a new one.
 */
export class Link implements Disposable {
  readonly #address: Address;
  readonly #broken = new AbortController();

  constructor(address: Address) {
    this.#address = address;
  }

  /** Its reason is the first thing that went wrong, which says more than the errors that follow from it. */
  get broken(): AbortSignal {
    return this.#broken.signal;
  }

  async connect(): Promise<Redis> {
    this.broken.throwIfAborted();
    const redis = new Redis({
      ...this.#address.options,
      lazyConnect: true,
      retryStrategy: null,
      maxRetriesPerRequest: null,
      socketTimeout: SILENCE_SECONDS * 1000,
      disconnectTimeout: 0,
    });
    redis.on('error', (error) => this.break(error));
    redis.on('end', () => this.break(new Error('The connection was closed')));
    addAbortListener(this.broken, () => redis.disconnect());

    using _deadline = setTimeout(
      () => this.break(new Error(`No answer came in ${CONNECT_SECONDS} s`)),
      CONNECT_SECONDS * 1000,
    );
    await redis.connect().catch((error: unknown) => this.break(error));
    this.broken.throwIfAborted();
    return redis;
  }

  /** Closes every connection, which rejects the commands that wait on them. Returns the first cause. */
  break(cause: unknown): unknown {
    this.#broken.abort(cause);
    return this.broken.reason;
  }

  [Symbol.dispose](): void {
    this.#broken.abort();
  }
}

/** Whether the server is there and says no, as to a wrong password, which trying again will not mend. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ReplyError;
}

export function unusable(address: Address, error: unknown): InputError {
  const cause = address.explain(error);
  return new InputError(
    isRefusal(error)
      ? `The Redis server at ${address.name} refuses: ${cause}.`
      : `No Redis server answers at ${address.name} (${cause}). Start one, or correct --queue.`,
  );
}
