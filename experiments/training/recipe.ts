/**
 * The settings of training. Schedules count updates, never time, so that a run is the same sequence of networks however
 * fast the machine is, and can be carried on for as long as anyone likes.
 */
export const RECIPE = {
  /** Matches are played in rooms, each a task for one worker. Its tables' decisions are batched. */
  rooms: 4,
  tablesInRoom: 32,
  decisionsAtTable: 16,
  /** This many rooms play against past networks, so that what beat them is not forgotten. The rest play themselves. */
  roomsAgainstPast: 1,
  pastNetworks: 8,
  updatesPerPastNetwork: 64,

  /** For each team turn that passes. */
  discount: 0.95,
  /** The lambda of generalised advantage estimation, for each decision. */
  trace: 0.85,
  /** Shaping fades to nothing over this many updates. */
  shapedUpdates: 800,

  minibatch: 128,
  epochs: 1,
  clip: 0.2,
  valueWeight: 0.5,
  entropyWeight: 0.02,
  longestGradient: 1,
  learningRate: 0.002,
  /** The learning rate and the entropy's weight fall with the root of the updates, from about this many on. */
  steadyUpdates: 200,
} as const;

export function shapingAt(update: number): number {
  return Math.max(0, 1 - update / RECIPE.shapedUpdates);
}

export function coolingAt(update: number): number {
  return 1 / Math.sqrt(1 + update / RECIPE.steadyUpdates);
}
