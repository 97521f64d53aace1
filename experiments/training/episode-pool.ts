import { Piscina } from 'piscina';
import type { PortableBackend } from '../../agents/neural/backend.ts';
import { checkedWorkers } from '../matches/pool.ts';
import { workerFile } from '../workers/worker-file.ts';
import type { Collected, CollectTask, EvaluateTask, Played } from './tasks.ts';

/** Threads that play with a network's weights. Disposing of it rejects whatever is unfinished. */
export class EpisodePool implements Disposable {
  readonly #piscina: Piscina;

  /** All cores by default. A thread starts only when there is a task for it. */
  constructor(workers?: number, backend?: PortableBackend) {
    this.#piscina = new Piscina({
      filename: workerFile('episodes'),
      minThreads: 1,
      maxThreads: checkedWorkers(workers),
      idleTimeout: Infinity,
      workerData: backend,
      recordTiming: false,
    });
  }

  collect(task: CollectTask): Promise<Collected> {
    return this.#piscina.run(task, { name: 'collect' });
  }

  evaluate(task: EvaluateTask): Promise<Played[]> {
    return this.#piscina.run(task, { name: 'evaluate' });
  }

  [Symbol.dispose](): void {
    void this.#piscina.destroy();
  }
}
