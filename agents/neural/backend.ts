import * as tf from '@tensorflow/tfjs-core';

/** Those that run anywhere, a browser included. */
export type PortableBackend = 'wasm' | 'cpu';

const loaders: Readonly<Record<PortableBackend, () => Promise<unknown>>> = {
  cpu: () => import('@tensorflow/tfjs-backend-cpu'),
  wasm: () => import('@tensorflow/tfjs-backend-wasm').then(transposeBeforeMultiplying),
};
const loaded = new Map<PortableBackend, Promise<unknown>>();

/** Makes TensorFlow.js compute on a back end, on this thread. Call it before making a network. */
export async function usePortableBackend(backend: PortableBackend = 'wasm'): Promise<void> {
  // Without this, TensorFlow.js prints advice on the console.
  tf.enableProdMode();
  // Callers share one start, since TensorFlow.js fails a start that another overtakes.
  await loaded.getOrInsertComputed(backend, () => loaders[backend]().then(() => tf.setBackend(backend)));
  if (!(await tf.setBackend(backend))) throw new Error(`The ${backend} back end of TensorFlow.js would not start.`);
}

/** Gradients multiply transposed matrices, for which the wasm back end has only a plain loop, a tenth as fast. */
function transposeBeforeMultiplying(): void {
  const plain = tf.getKernel(tf.BatchMatMul, 'wasm');
  tf.unregisterKernel(tf.BatchMatMul, 'wasm');
  tf.registerKernel({
    ...plain,
    kernelFunc({ inputs, backend, attrs }) {
      const { a, b } = inputs as Record<'a' | 'b', tf.Tensor>;
      const operands = { a: attrs?.transposeA ? transposed(a) : a, b: attrs?.transposeB ? transposed(b) : b };
      const product = plain.kernelFunc({ inputs: operands, backend, attrs: { transposeA: false, transposeB: false } });
      if (operands.a !== a) operands.a.dispose();
      if (operands.b !== b) operands.b.dispose();
      return product;
    },
  });
}

/** Swaps the last two axes. */
function transposed(matrices: tf.Tensor): tf.Tensor {
  const axes = [...matrices.shape.keys()];
  return tf.transpose(matrices, [...axes.slice(0, -2), ...axes.slice(-2).toReversed()]);
}
