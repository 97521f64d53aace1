/** Policies as plain data, from which any worker can build them. */
import { usePortableBackend, type PortableBackend } from '../../agents/neural/backend.ts';
import type { MenuName } from '../../agents/neural/columns.ts';
import { Network } from '../../agents/neural/network.ts';
import type { ActorCritic } from './rollout.ts';

export interface PlayerSpec {
  readonly weights: Float32Array;
  /** A `Network`'s, which is `legal` by default. */
  readonly menu?: MenuName;
  /** The URL of a module whose default export makes a policy of the weights. Without one, they are a `Network`'s. */
  readonly module?: string;
}

/** A thread keeps its networks, and each task replaces their weights. */
const networks = new Map<string, Network>();

/** The policy is good until the next call for the same seat. */
export async function policyOf(
  { weights, menu = 'legal', module }: PlayerSpec,
  seat: 'own' | 'other',
  backend?: PortableBackend,
): Promise<ActorCritic> {
  if (module !== undefined) return (await import(module)).default(weights);
  await usePortableBackend(backend);
  const network = networks.getOrInsertComputed(`${seat} ${menu}`, () => Network.create(0, menu));
  network.weights = weights;
  return network;
}
