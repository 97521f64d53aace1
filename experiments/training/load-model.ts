import * as tf from '@tensorflow/tfjs-core';
import { usePortableBackend } from '../../agents/neural/backend.ts';
import { Network } from '../../agents/neural/network.ts';
import { coachFromPolicy } from '../../agents/neural/policy.ts';
import type { Coach } from '../../env/coach.ts';
import { InputError } from '../../env/input/input-error.ts';
import { readModel, writeModel, type StoredModel } from './model-folder.ts';

/** Loads the model in a folder, on the back end in use, or else on wasm. Throws `InputError` for one that this release cannot play. */
export async function loadModel(folder: string): Promise<Network> {
  return networkOf(readModel(folder));
}

/** The folder must still hold the model with that digest. */
export async function modelCoach({ path, digest }: { readonly path: string; readonly digest: string }): Promise<Coach> {
  const stored = readModel(path);
  if (stored.digest !== digest) throw new InputError('It has changed since it was first read.');
  return coachFromPolicy(await networkOf(stored));
}

async function networkOf({ artifacts }: StoredModel): Promise<Network> {
  // TensorFlow.js names wasm as its back end while that is still starting.
  if ((tf.getBackend() ?? 'wasm') === 'wasm') await usePortableBackend();
  return Network.fromArtifacts(artifacts);
}

/** Writes a folder that plays as a coach, in place of any model that it holds. */
export async function saveModel(folder: string, network: Network): Promise<void> {
  await writeModel(folder, await network.toArtifacts());
}
