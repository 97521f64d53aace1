import { existsSync, mkdirSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { InputError } from '../../env/input/input-error.ts';
import { parseWith } from '../../env/input/parse.ts';
import type { Signature } from '../matches/batch.ts';
import { FILES } from './files.ts';
import { withModelsOf } from './model-copies.ts';

export const RUN_VERSION = 1;
const RESULTS = 'results';
const SQLITE_BUSY = 5;

/** All that a run's matches depend on, bar the seed, as plain JSON. */
export interface Job {
  readonly command: string;
  readonly record: boolean;
}

const runFileSchema = z.object({
  version: z.literal(RUN_VERSION, 'is not one that this release reads.'),
  seed: z.int().check(z.gte(0)),
  signature: z.record(z.string(), z.string()),
  job: z.looseObject({ command: z.string(), record: z.boolean() }),
});
export type RunFile = z.infer<typeof runFileSchema>;

export function readRunFile(folder: string): RunFile {
  const path = join(folder, FILES.run);
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new InputError(`${folder} is not a run's folder: ${(error as Error).message}`);
  }
  return parseWith(runFileSchema, json, path);
}

/** Makes a folder in `results/`, named for the command and the time. */
export function newFolder(command: string): string {
  const time = Temporal.Now.plainDateTimeISO()
    .toString({ smallestUnit: 'second' })
    .replace('T', '-')
    .replaceAll(':', '');
  makeFolder(RESULTS);
  for (let copy = 1; ; copy++) {
    const folder = join(RESULTS, `${command}-${time}${copy > 1 ? `-${copy}` : ''}`);
    if (makeFolder(folder)) return folder;
  }
}

/** The folder in `results/` where this job was last begun. */
export function lastFolderOf(job: Job, seed: number | undefined): string | undefined {
  const begun = (folder: string) => statSync(join(folder, FILES.run), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return (existsSync(RESULTS) ? readdirSync(RESULTS, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && entry.name.startsWith(`${job.command}-`))
    .map(({ name }) => join(RESULTS, name))
    .toSorted((a, b) => begun(b) - begun(a))
    .find((folder) => {
      try {
        return differencesFrom(readRunFile(folder), job, seed).length === 0;
      } catch {
        return false;
      }
    });
}

/**
 * Takes a folder for this process alone. Node's only file lock is SQLite's, and the system lifts it when its holder
 * dies, so a kill leaves nothing stale.
 */
export function lockFolder(folder: string): Disposable {
  makeFolder(folder);
  let lock: DatabaseSync | undefined;
  try {
    lock = new DatabaseSync(join(folder, '.lock'));
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    const { errcode, message } = error as Error & { errcode?: number };
    throw new InputError(
      errcode === SQLITE_BUSY ? `Another run is writing to ${folder}.` : `Cannot write to ${folder}: ${message}.`,
    );
  }
}

/** The run that the folder holds, if it is this job's and may be resumed, or undefined where it holds no results. */
export function runToResume(folder: string, job: Job, seed: number | undefined, resume: boolean): RunFile | undefined {
  const holds = (name: string) => existsSync(join(folder, name));
  if (!holds(FILES.run)) {
    // A user's own `coaches` folder is no obstacle, since a run only adds to it.
    const stranger = Object.values(FILES).find((name) => name !== FILES.coaches && holds(name));
    if (stranger) throw new InputError(`${folder} holds ${stranger} already. Choose another folder with --out.`);
    return undefined;
  }
  if (!resume) {
    throw new InputError(
      `${folder} holds results already. Add --resume to carry on with them, or choose another folder with --out.`,
    );
  }

  const stored = readRunFile(folder);
  const differences = differencesFrom(stored, job, seed);
  if (differences.length === 0) return stored;
  throw new InputError(`Cannot resume ${folder}: it holds a different job (${differences.join(', ')} changed).`);
}

export function checkSignature(folder: string, stored: Signature, current: Signature): void {
  const changed = Object.keys(current).filter((name) => stored[name] !== current[name]);
  if (changed.length === 0) return;
  throw new InputError(
    `${folder} was played by a release with another signature (${changed.join(', ')}), so its matches would now come out differently. Its results still stand; start a new run to add to them.`,
  );
}

function differencesFrom(stored: RunFile, job: Job, seed: number | undefined): string[] {
  if (stored.job.command !== job.command) return ['command'];
  const asked: Record<string, unknown> = withModelsOf(stored.job, { ...job });
  const keys = Object.keys({ ...asked, ...stored.job }).filter(
    (key) => !isDeepStrictEqual(asked[key], stored.job[key]),
  );
  return seed === undefined || seed === stored.seed ? keys : ['seed', ...keys];
}

/** Whether it had to be made. */
function makeFolder(folder: string): boolean {
  try {
    return mkdirSync(folder, { recursive: true }) !== undefined;
  } catch (error) {
    throw new InputError(`Cannot make the folder ${folder}: ${(error as Error).message}`);
  }
}
