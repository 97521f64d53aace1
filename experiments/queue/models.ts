/** A model goes to Redis once for each run that plays it, and from there to a worker once while it has work. */
import { hash, randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Redis } from 'ioredis';
import type { ModelSpec } from '../matches/user-files.ts';
import { readModel, writeModel } from '../training/model-folder.ts';
import { keys } from './protocol.ts';

export async function uploadModel(redis: Redis, run: string, { path, digest }: ModelSpec): Promise<void> {
  const { weightData, ...description } = readModel(path).artifacts;
  const weights = Buffer.from(weightData as ArrayBuffer);
  await redis.hset(keys.model(run, digest), { description: JSON.stringify(description), weights });
}

/** A worker's copies of models, in a temporary folder that lasts only while it holds any. */
export class ModelShelf implements Disposable {
  readonly #copies = new Map<string, Promise<string>>();
  /** Always the same, since threads know the models that they have loaded by their paths. */
  readonly #folder = join(tmpdir(), `tacklezone-models-${randomUUID()}`);

  /** The folder of the model with this digest, which is checked when a thread loads it. */
  fetch(redis: Redis, run: string, digest: string): Promise<string> {
    const download = () => this.#download(redis, run, digest);
    // An earlier try may have been for a run that ended meanwhile.
    const copy = this.#copies.get(digest)?.catch(download) ?? download();
    this.#copies.set(digest, copy);
    return copy;
  }

  empty(): void {
    if (this.#copies.size > 0) rmSync(this.#folder, { recursive: true, force: true });
    this.#copies.clear();
  }

  [Symbol.dispose](): void {
    this.empty();
  }

  async #download(redis: Redis, run: string, digest: string): Promise<string> {
    const { description, weights } = await redis.hgetallBuffer(keys.model(run, digest));
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    // Hashed, so that no text from a job becomes a path.
    const path = join(this.#folder, hash('sha256', digest));
    await writeModel(path, { ...JSON.parse(description.toString()), weightData: new Uint8Array(weights).buffer });
    return path;
  }
}
