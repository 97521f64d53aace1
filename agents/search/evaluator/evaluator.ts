import type { StateView } from '../../../env/state/state.ts';
import { otherSide, Phase, type Side } from '../../../env/state/terms.ts';
import fitted from './weights.json' with { type: 'json' };
import { describePosition } from './features.ts';
import { Inputs } from './inputs.ts';
import { Network } from './network.ts';

/** The file holds whole numbers, which are this many times the weights. */
export const WEIGHT_SCALE = 1000;

/** Judges positions between turns. */
export class Evaluator {
  readonly #inputs = new Inputs();
  readonly #network: Network;

  constructor(weights: Float32Array = Float32Array.from(fitted, (weight) => weight / WEIGHT_SCALE)) {
    this.#network = new Network(weights);
  }

  /** By how many touchdowns the side can expect to win the match. */
  expectedLead(s: StateView, side: Side): number {
    const lead = s.score(side) - s.score(otherSide(side));
    if (s.phase === Phase.Over) return lead;
    describePosition(s, this.#inputs);
    return lead + (side === s.active ? 1 : -1) * this.#network.run(this.#inputs);
  }
}
