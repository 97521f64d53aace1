import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '../../env/input/input-error.ts';
import { counted } from '../reports/format.ts';
import { Address } from './address.ts';
import { Link, RETRY_MILLISECONDS, unusable } from './link.ts';
import { clearRun, keys, listRuns } from './protocol.ts';
import { Shift, type Workplace } from './shift.ts';
import { Workshop, type WorkshopOptions } from './workshop.ts';

const LOOK_MILLISECONDS = 200;
/** How long a worker that is stopping waits for the server to take its jobs back. */
const PARTING_MILLISECONDS = 2000;

export interface ServeOptions extends WorkshopOptions {
  /** Stops the worker, which hands its jobs back. */
  readonly signal: AbortSignal;
  readonly onLog: (line: string) => void;
}

/** Serves every run on a queue, until it is stopped. Once it has reached the server, it outlasts any loss of it. */
export async function serve(url: string, { signal, onLog, ...options }: ServeOptions): Promise<void> {
  const address = new Address(url);
  using workshop = new Workshop(options);
  const log = (line: string) => onLog(printable(line));
  let state: 'new' | 'linked' | 'lost' = 'new';

  while (!signal.aborted) {
    using link = new Link(address);
    using _parting = addAbortListener(signal, () =>
      setTimeout(() => link[Symbol.dispose](), PARTING_MILLISECONDS).unref(),
    );
    try {
      const redis = await link.connect();
      await listRuns(redis);
      state = 'linked';
      log(`Worker ${workshop.name} is serving ${address.name} on ${counted(workshop.pool.concurrency, 'thread')}.`);
      await followRuns({ redis, workshop, log, onError: (error) => link.break(error) }, signal);
    } catch (error) {
      if (signal.aborted) return;
      const cause = link.break(error);
      if (state === 'new') throw unusable(address, cause);
      if (state === 'linked') log(`Lost ${address.name} (${address.explain(cause)}). Trying again.`);
      state = 'lost';
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** Keeps a shift going for each live run, and clears away the runs of submitters that were killed. */
async function followRuns(place: Workplace, signal: AbortSignal): Promise<void> {
  const { redis, workshop } = place;
  const shifts = new Map<string, Shift>();
  try {
    for (;;) {
      const { live = [], orphaned = [] } = await listRuns(redis);
      for (const run of new Set([...shifts.keys(), ...orphaned]).difference(new Set(live))) {
        await shifts.get(run)?.end();
        shifts.delete(run);
        // Its submitter may have done so already, but this worker could have written since.
        await clearRun(redis, run);
      }
      if (signal.aborted) break;
      if (live.length === 0) workshop.models.empty();
      for (const run of live.filter((name) => !shifts.has(name))) {
        const offer = await redis.get(keys.offer(run));
        if (offer) shifts.set(run, new Shift(run, JSON.parse(offer), place));
      }
      await sleep(LOOK_MILLISECONDS);
    }
    await Promise.all(shifts.values().map((shift) => shift.handBack()));
  } finally {
    await Promise.all(shifts.values().map((shift) => shift.end()));
  }
}
