import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Redis } from 'ioredis';

/** A redis-server on loopback, for tests and benchmarks. It remembers only what it is told to save. */
export class RedisServer implements AsyncDisposable {
  static readonly PASSWORD = 's3cret/pass';
  readonly url: string;
  readonly #port: number;
  readonly #folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-redis-'));
  #process: ChildProcess | undefined;

  private constructor(port: number) {
    this.#port = port;
    this.url = `redis://:${encodeURIComponent(RedisServer.PASSWORD)}@127.0.0.1:${port}`;
  }

  static async onFreePort(): Promise<RedisServer> {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const server = new RedisServer((probe.address() as AddressInfo).port);
    await probe[Symbol.asyncDispose]();
    await server.start();
    return server;
  }

  async start(): Promise<void> {
    const settings = { port: this.#port, bind: '127.0.0.1', save: '', requirepass: RedisServer.PASSWORD };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const child = (this.#process = spawn('redis-server', args, { cwd: this.#folder.path }));
    await once(child, 'spawn');
    for await (const line of createInterface(child.stdout)) {
      if (line.includes('Ready to accept connections')) return;
    }
    throw new Error('redis-server did not start.');
  }

  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async ask<Answer>(question: (redis: Redis) => Promise<Answer>): Promise<Answer> {
    const redis = new Redis(this.url, { retryStrategy: null });
    return question(redis).finally(() => redis.disconnect());
  }

  /** The commands that it gets from now on, as a list that grows. */
  async watch(): Promise<string[][]> {
    const commands: string[][] = [];
    const monitor = await this.ask((redis) => redis.monitor());
    monitor.on('monitor', (_, command) => commands.push(command)).on('error', () => {});
    return commands;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.kill();
    this.#folder.remove();
  }
}
