/**
 * What submitters and workers leave for each other in Redis. Each run has a BullMQ queue of its own, so runs cannot mix,
 * a worker that cannot serve one never takes its jobs, and all its keys go together.
 */
import type { Redis } from 'ioredis';
import manifest from '../../package.json' with { type: 'json' };
import type { Signature } from '../matches/batch.ts';
import type { Settled } from '../matches/failure.ts';
import type { ModuleSpec } from '../matches/user-files.ts';
import type { Task } from '../workers/tasks.ts';

/** The version of everything in this file. The signature does not cover how results are written, so the release counts too. */
export const RELEASE = `${manifest.version} (queue format 1)`;
export const PREFIX = 'tacklezone';
/** The set of the runs on offer. */
export const RUNS = `${PREFIX}:runs`;
export const REPORT_MILLISECONDS = 1000;

/** What a worker must be able to do to serve a run. */
export interface Offer {
  readonly release: string;
  readonly signature: Signature;
  readonly modules: readonly Pick<ModuleSpec, 'name' | 'digest'>[];
  readonly hangSeconds: number;
}

/** A job's data. */
export interface Order extends Task {
  readonly id: number;
}

/** What each worker keeps telling each run. It has no threads to give while it checks the offer, or once it has refused. */
export interface Report {
  readonly worker: string;
  readonly threads: number;
  readonly refusal?: string;
}

export interface Answer {
  readonly id: number;
  readonly settled: Settled;
}

export type Reply = Report | Answer;

export const keys = {
  offer: (run: string): string => `${PREFIX}:${run}:offer`,
  /** A list. BullMQ's own way back for results is a stream, which would keep them after they were read. */
  replies: (run: string): string => `${PREFIX}:${run}:replies`,
  model: (run: string, digest: string): string => `${PREFIX}:${run}:model:${digest}`,
  /** A channel on which nothing is said. Redis drops a subscription with its client, so one shows that the submitter lives. */
  presence: (run: string): string => `${PREFIX}:${run}`,
};

const PUSH_IF_OFFERED = `if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('RPUSH', KEYS[2], ARGV[1]) end`;

/** A reply to a run that has ended is dropped. */
async function sendReply(redis: Redis, run: string, json: string): Promise<void> {
  await redis.eval(PUSH_IF_OFFERED, 2, keys.offer(run), keys.replies(run), json);
}

export function sendReport(redis: Redis, run: string, report: Report): Promise<void> {
  return sendReply(redis, run, JSON.stringify(report));
}

export function sendAnswer(redis: Redis, run: string, id: number, settledJson: string): Promise<void> {
  return sendReply(redis, run, `{"id":${id},"settled":${settledJson}}`);
}

/** The runs on offer, by whether their submitters live. */
export async function listRuns(redis: Redis): Promise<{ live?: string[]; orphaned?: string[] }> {
  const runs = await redis.smembers(RUNS);
  if (runs.length === 0) return {};
  const channelsAndCounts = await redis.pubsub('NUMSUB', ...runs.map(keys.presence));
  return Object.groupBy(runs, (_, index) => (channelsAndCounts[2 * index + 1] === 0 ? 'orphaned' : 'live'));
}

/** Removes every trace of a run. It stays listed to the last, so that someone else finishes this if it is cut short. */
export async function clearRun(redis: Redis, run: string): Promise<void> {
  await redis.unlink(keys.offer(run));
  // A worker may move a job from one key to another during a pass.
  for (let removed = 1; removed > 0;) {
    removed = 0;
    for await (const found of redis.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 })) {
      if (found.length > 0) removed += await redis.unlink(found);
    }
  }
  await redis.srem(RUNS, run);
}
