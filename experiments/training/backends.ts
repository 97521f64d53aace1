/** The back ends that training can learn on: those that run anywhere, and TensorFlow's own library where it is installed. */
import { createRequire } from 'node:module';
import util from 'node:util';
import * as tf from '@tensorflow/tfjs-core';
import { usePortableBackend, type PortableBackend } from '../../agents/neural/backend.ts';
import { InputError } from '../../env/input/input-error.ts';
import type { Backend } from '../limits.ts';

const NATIVE_PACKAGES = ['@tensorflow/tfjs-node-gpu', '@tensorflow/tfjs-node'];

/** Makes TensorFlow.js compute on a back end, on this thread. Throws `InputError` where `tensorflow` is not installed. */
export async function useBackend(backend: Backend = 'wasm'): Promise<void> {
  if (backend !== 'tensorflow') return usePortableBackend(backend);
  loadNative();
  if (!(await tf.setBackend(backend))) throw new Error('The tensorflow back end of TensorFlow.js would not start.');
}

/** The native binding serves one thread only, so workers play on wasm. */
export function backendForWorkers(backend: Backend = 'wasm'): PortableBackend {
  return backend === 'tensorflow' ? 'wasm' : backend;
}

function loadNative(): void {
  const require = createRequire(import.meta.url);
  const name = NATIVE_PACKAGES.find((each) => isInstalled(require, each));
  if (!name) {
    throw new InputError(
      'The tensorflow back end needs a package that is not installed. Beside tacklezone, run: npm install @tensorflow/tfjs-node (or @tensorflow/tfjs-node-gpu)',
    );
  }
  // Its version 4.22 calls this, which Node has removed.
  Object.assign(util, { isNullOrUndefined: (value: unknown) => value === null || value === undefined });
  try {
    require(name);
  } catch (error) {
    throw new InputError(`${name} is installed, but does not load: ${(error as Error).message.split('\n')[0]}`);
  }
}

function isInstalled(require: NodeJS.Require, name: string): boolean {
  try {
    return Boolean(require.resolve(name));
  } catch {
    return false;
  }
}
