import { LocalPool, type PoolOptions } from '../matches/pool.ts';
import type { Runner } from '../matches/runner.ts';

export interface RunnerOptions extends PoolOptions {
  /** The URL of a Redis server, whose workers then play in place of this machine's threads. */
  readonly queue?: string;
  /** Told of a queue's troubles while the run waits for them to pass. */
  readonly onNote?: (note: string) => void;
}

export async function openRunner(options: RunnerOptions): Promise<Runner> {
  if (options.queue === undefined) return new LocalPool(options);
  // Imported only now, so that a local run never loads BullMQ.
  const { QueueRunner } = await import('../queue/queue-runner.ts');
  return new QueueRunner(options.queue, options);
}
