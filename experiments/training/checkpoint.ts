import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MODEL_VERSIONS } from '../../agents/neural/model-format.ts';
import { InputError } from '../../env/input/input-error.ts';
import { FILES, replaceFile } from '../runs/files.ts';
import type { Best } from './evaluation.ts';
import type { OptimiserState } from './learner.ts';
import type { Evaluation, Totals } from './summary.ts';
import type { SavedTable } from './tables.ts';

const VERSIONS = JSON.stringify({ checkpoint: 1, ...MODEL_VERSIONS });

/** All that training needs to carry on, as it stood between two updates. It is never changed, only succeeded. */
export interface Checkpoint {
  readonly totals: Totals;
  readonly weights: Float32Array;
  /** Their running mean, which is what is evaluated and kept. */
  readonly meanWeights: Float32Array;
  /** Missing until the first update. */
  readonly optimiser?: OptimiserState;
  readonly pastNetworks: readonly Float32Array[];
  /** The next round is played during an update, so by the networks of the update before. */
  readonly playing: Pick<Checkpoint, 'weights' | 'pastNetworks'> & { readonly update: number };
  readonly rooms: readonly (readonly SavedTable[])[];
  /** Missing until the first evaluation. */
  readonly best?: Best;
  readonly latestEvaluations: readonly Evaluation[];
  /** How much of the log goes with it. */
  readonly logBytes: number;
}

export function writeCheckpoint(folder: string, checkpoint: Checkpoint): Promise<void> {
  // Gzip is there for its checksum.
  const bytes = gzipSync(serialize({ versions: VERSIONS, checkpoint }), { level: 1 });
  return replaceFile(join(folder, FILES.trainingCheckpoint), bytes);
}

/** Undefined where training has not begun. */
export function readCheckpoint(folder: string): Checkpoint | undefined {
  const path = join(folder, FILES.trainingCheckpoint);
  const refusal = (cause: string) => new InputError(`Cannot resume: ${path} ${cause}. Nothing has been changed.`);
  if (!existsSync(path)) {
    if (existsSync(join(folder, FILES.model))) throw refusal('is missing');
    return undefined;
  }
  let stored: { versions: string; checkpoint: Checkpoint };
  try {
    stored = deserialize(gunzipSync(readFileSync(path)));
  } catch (error) {
    throw refusal(`is damaged (${(error as Error).message})`);
  }
  if (stored.versions !== VERSIONS) throw refusal('was written by a release with other versions');
  return stored.checkpoint;
}
