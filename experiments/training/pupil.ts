/** What one update does with a round of play. */
import type { Network } from '../../agents/neural/network.ts';
import type { Checkpoint } from './checkpoint.ts';
import { Learner, type Objective } from './learner.ts';
import { Lessons } from './lessons.ts';
import { ENTROPY_WEIGHT, ppoObjectives } from './ppo.ts';
import { averaged, coolingAt, PAST_NETWORKS, rateAt, UPDATES_PER_PAST_NETWORK, type Recipe } from './recipe.ts';
import { tutorAt, type Round } from './rounds.ts';

export class Pupil {
  readonly #recipe: Recipe;
  readonly #learner: Learner;
  readonly #lessons = new Lessons();

  /** The network takes on the checkpoint's weights, and stays the caller's to dispose of. */
  constructor(recipe: Recipe, network: Network, { weights, optimiser }: Checkpoint) {
    network.weights = weights;
    this.#recipe = recipe;
    this.#learner = new Learner(network, optimiser);
  }

  async learnFrom(round: Round, state: Checkpoint): Promise<{ after: Checkpoint; losses: Record<string, number> }> {
    const start = performance.now();
    const update = state.totals.updates;
    const losses = await this.#learner.learn(this.#objectives(round, update), rateAt(this.#recipe, update));
    const { network, optimiser } = this.#learner;
    const { weights } = network;
    const meanWeights = averaged(state.meanWeights, weights, update);

    const updates = update + 1;
    const joining = updates % UPDATES_PER_PAST_NETWORK === 0 ? [meanWeights] : [];
    const pastNetworks = [...state.pastNetworks, ...joining].slice(-PAST_NETWORKS);
    const learningSeconds = state.totals.learningSeconds + (performance.now() - start) / 1000;
    const totals = { ...state.totals, updates, learningSeconds };
    return { after: { ...state, totals, weights, meanWeights, pastNetworks, optimiser }, losses };
  }

  #objectives(round: Round, update: number): Iterable<Objective> {
    const recipe = this.#recipe;
    if (tutorAt(recipe, update) === undefined) {
      const entropyWeight = ENTROPY_WEIGHT * coolingAt(recipe, update);
      return ppoObjectives(round, { seed: update, entropyWeight });
    }
    // Imitation's lessons would contradict those that follow.
    if (update === recipe.imitatingUpdates) this.#lessons.forget();
    return this.#lessons.objectives(round, { seed: update, scouting: update >= recipe.imitatingUpdates });
  }
}
