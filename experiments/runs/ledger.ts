import { existsSync, readFileSync, statSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as z from 'zod/mini';
import { InputError } from '../../env/input/input-error.ts';
import { FILES, replaceFile } from './files.ts';

const READ_BYTES = 2 ** 20;

/** Text for some of a run's files. */
export type Entries = Readonly<Partial<Record<keyof typeof FILES, string>>>;

/** The part of a file that the checkpoint vouches for. */
interface Extent {
  bytes: number;
  crc: number;
}

interface Checkpoint<State> {
  played: number;
  state: State;
  extents: Partial<Record<keyof Entries, Extent>>;
}

const extentSchema = z.object({ bytes: z.int().check(z.gte(0)), crc: z.int() });
const checkpointSchema = z.object({
  played: z.int().check(z.gte(0)),
  state: z.looseObject({}),
  extents: z.record(z.string(), extentSchema),
});

interface Stream {
  readonly kind: keyof Entries;
  readonly handle: FileHandle;
  readonly extent: Extent;
}

/**
 * A run's streamed files, and the checkpoint that says how much of each is good. Whatever a kill leaves past the
 * checkpoint, a torn line or one file ahead of another, is cut off on opening.
 */
export class Ledger<State> implements AsyncDisposable {
  /** How many matches are written, and what the study has made of them. */
  played: number;
  readonly state: State;
  readonly #folder: string;
  readonly #streams: readonly Stream[];
  readonly #files: AsyncDisposable;

  private constructor(
    folder: string,
    { played, state }: Checkpoint<State>,
    streams: readonly Stream[],
    files: AsyncDisposable,
  ) {
    this.played = played;
    this.state = state;
    this.#folder = folder;
    this.#streams = streams;
    this.#files = files;
  }

  /** Carries on from the folder's checkpoint, or else starts with `initial`. It streams the files that have `headers`. */
  static async open<State>(folder: string, headers: Entries, record: boolean, initial: State): Promise<Ledger<State>> {
    const kinds = (Object.keys(headers) as (keyof Entries)[]).filter((kind) => record || kind !== 'actions');
    const saved = await readCheckpoint<State>(folder, kinds);
    if (!saved) await rm(join(folder, FILES.summary), { force: true });
    const streams: Stream[] = [];
    await using files = new AsyncDisposableStack();
    for (const kind of kinds) {
      const extent = saved?.extents[kind] ?? { bytes: 0, crc: 0 };
      const stream = { kind, extent, handle: files.use(await open(join(folder, FILES[kind]), 'a')) };
      await stream.handle.truncate(extent.bytes);
      if (!saved) await write(stream, headers[kind]!);
      streams.push(stream);
    }
    return new Ledger(folder, saved ?? { played: 0, state: initial, extents: {} }, streams, files.move());
  }

  async append(matches: readonly Entries[]): Promise<void> {
    await Promise.all(
      this.#streams.map((stream) => write(stream, matches.map((lines) => lines[stream.kind]).join(''))),
    );
    this.played += matches.length;
  }

  /** Call it only when `state` covers just the matches appended. */
  async checkpoint(): Promise<void> {
    await Promise.all(this.#streams.map(({ handle }) => handle.datasync()));
    const extents = Object.fromEntries(this.#streams.map(({ kind, extent }) => [kind, extent]));
    const checkpoint: Checkpoint<State> = { played: this.played, state: this.state, extents };
    await replaceFile(join(this.#folder, FILES.checkpoint), JSON.stringify(checkpoint));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#files[Symbol.asyncDispose]();
  }
}

async function write({ handle, extent }: Stream, text: string): Promise<void> {
  if (text === '') return;
  const bytes = Buffer.from(text);
  await handle.appendFile(bytes);
  extent.bytes += bytes.length;
  extent.crc = crc32(bytes, extent.crc);
}

/** Undefined where there is no sound one or a file has lost its end, since playing from the start then restores everything. */
async function readCheckpoint<State>(
  folder: string,
  kinds: readonly (keyof Entries)[],
): Promise<Checkpoint<State> | undefined> {
  const path = join(folder, FILES.checkpoint);
  if (!existsSync(path)) return undefined;
  // One that cannot be read may still be sound, so that is an error, and no reason to start again.
  const text = readFileSync(path, 'utf8');
  let checkpoint: Checkpoint<State>;
  try {
    checkpoint = JSON.parse(text);
    z.parse(checkpointSchema, checkpoint);
  } catch {
    return undefined;
  }

  // Once a run has finished, no kill can explain a file of another length.
  const isFinished = existsSync(join(folder, FILES.summary));
  let isWhole = true;
  for (const kind of kinds) {
    if (!checkpoint.extents[kind]) return undefined;
    const { bytes, crc } = checkpoint.extents[kind];
    const file = join(folder, FILES[kind]);
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined || (size < bytes && !isFinished)) isWhole = false;
    else if ((isFinished && size !== bytes) || (await crcOfStart(file, bytes)) !== crc) {
      throw new InputError(
        `${file} has been edited, so the run cannot carry on. Move the file away to have it played again.`,
      );
    }
  }
  return isWhole ? checkpoint : undefined;
}

/** One buffer serves throughout. A stream's would pile up faster than they are collected. */
async function crcOfStart(file: string, bytes: number): Promise<number> {
  await using handle = await open(file);
  const buffer = Buffer.alloc(Math.min(bytes, READ_BYTES));
  let crc = 0;
  for (let at = 0; at < bytes; at += READ_BYTES) {
    const { bytesRead } = await handle.read(buffer, 0, Math.min(bytes - at, READ_BYTES), at);
    crc = crc32(buffer.subarray(0, bytesRead), crc);
  }
  return crc;
}
