import { expect, onTestFinished, vi } from 'vitest';
import { RedisServer } from './redis-server.test-kit.ts';
import { serve } from './serve.ts';

/** A server that lasts as long as the test. */
export async function redisServer(): Promise<RedisServer> {
  const server = await RedisServer.onFreePort();
  onTestFinished(() => server[Symbol.asyncDispose]());
  return server;
}

/** A worker in the test's own process. Returns its log, which grows. */
export function worker({ url }: RedisServer, modules: string[] = []): string[] {
  const log: string[] = [];
  const stop = new AbortController();
  const serving = serve(url, { workers: 1, modules, signal: stop.signal, onLog: (line) => log.push(line) });
  onTestFinished(() => {
    stop.abort();
    return serving;
  });
  return log;
}

/** Waits for something that is bound to happen, however busy the machine. */
export async function until(hasHappened: () => unknown): Promise<void> {
  await vi.waitUntil(hasHappened, { timeout: 60_000, interval: 20 });
}

export async function expectNothingLeft(server: RedisServer): Promise<void> {
  await expect.poll(() => server.ask((redis) => redis.keys('*')), { timeout: 5000 }).toEqual([]);
}
