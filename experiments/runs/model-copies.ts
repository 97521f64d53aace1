/**
 * A run plays from its own copy of each model. Training may replace the original at any moment, and the run, resumed or
 * not, still plays the model that it began with.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import type { Runner } from '../matches/runner.ts';
import { filesIn, withSpecs, type ModelSpec } from '../matches/user-files.ts';
import { MODEL_JSON, readModel, writeModel } from '../training/model-folder.ts';
import { copyOf } from './files.ts';

/** The stored model that `model` stands for: itself wherever it now lies, or else the one that was at its path. */
function counterpart(model: ModelSpec, stored: readonly ModelSpec[]): ModelSpec {
  const same = stored.filter(({ name, digest }) => name === model.name && digest === model.digest);
  const atPath = ({ path }: ModelSpec) => path === model.path;
  return stored.find(atPath) ?? same[0] ?? model;
}

/** A job with the models that `storedJob` has in their place, for comparing the two. */
export function withModelsOf<Job>(storedJob: object, job: Job): Job {
  const stored = filesIn(storedJob, 'model');
  return withSpecs(job, 'model', (model) => counterpart(model, stored));
}

/** Makes any copies that the folder lacks. Returns a runner that plays from them, and notes for the user. */
export async function keepModels(
  folder: string,
  job: object,
  storedJob: object,
  runner: Runner,
): Promise<{ runner: Runner; notes: string[] }> {
  const stored = filesIn(storedJob, 'model');
  const copies = new Map<string, ModelSpec>();
  const notes: string[] = [];
  for (const model of filesIn(job, 'model')) {
    const kept = counterpart(model, stored);
    const path = copyOf(folder, kept);
    const source = existsSync(join(path, MODEL_JSON)) ? path : model.path;
    const { artifacts, digest } = readModel(source);
    if (digest !== kept.digest) throw new InputError(`${source} is no longer the model that this run began with.`);
    if (source !== path) await writeModel(path, artifacts);
    if (model.digest !== digest)
      notes.push(`${model.path} has changed. The run carries on with its own copy, ${path}.`);
    copies.set(model.path, { ...kept, path });
  }
  if (copies.size === 0) return { runner, notes };

  const fromCopies: Runner = {
    get concurrency() {
      return runner.concurrency;
    },
    prepare: (coaches, needs) => runner.prepare(coaches, needs),
    run: (kind, work) =>
      runner.run(
        kind,
        withSpecs(work, 'model', (model) => copies.get(model.path) ?? model),
      ),
    [Symbol.dispose]: () => runner[Symbol.dispose](),
  };
  return { runner: fromCopies, notes };
}
