import { lowestBit } from '../../env/bits.ts';
import { chanceOf2D6, Roll, type Cuts, type Dice } from '../../env/dice/dice.ts';
import { mix } from '../../env/dice/seeds.ts';
import type { StateView } from '../../env/state/state.ts';
import { NOBODY, sideOf, SLOTS, slotOf } from '../../env/state/terms.ts';
import { tollOf } from '../script/worth.ts';
import { MOST_SAMPLES } from './candidate.ts';

const STREAMS = Object.keys(Roll).length * SLOTS;
/** Any run of its multiples spreads evenly over 0 to 1. */
const GOLDEN_RATIO = 0.618_033_988_75;
const LOWEST_2D6 = 2;

/**
 * Another order for the samples' numbers, in which the first 2, 4, 8… are still a run. Each stream has its own, or all
 * would move in step, and some rolls would never fail together.
 */
function shuffled(sample: number, key: number): number {
  let flips = 0;
  for (let bit = 1; bit < MOST_SAMPLES; bit *= 2) flips |= bit & mix(key + ((sample & -bit) | bit));
  return sample ^ flips;
}

/**
 * Dice that let few rollouts tell two plans apart. In one sample, a player's rolls of one kind come out the same in
 * every rollout, whenever he makes them. From sample to sample they cover the faces evenly.
 */
export class EvenDice implements Dice {
  /** Whether this rollout has rolled yet. */
  rolled = false;
  /** The injury rolls that its blocks were due, in linemen. Armour is made to hold, since its luck would drown the rest. */
  harm = 0;
  readonly #s: StateView;
  #seed = 0;
  #sample = 0;
  #rollout = 0;
  /** For each stream, a fraction whose digits are its coming rolls, and the rollout in which it was last used. */
  readonly #fractions = new Float64Array(STREAMS);
  readonly #usedIn = new Float64Array(STREAMS);

  constructor(s: StateView) {
    this.#s = s;
  }

  begin(seed: number, sample: number): void {
    this.#seed = seed;
    this.#sample = sample;
    this.#rollout++;
    this.rolled = false;
    this.harm = 0;
  }

  roll(purpose: Roll, count: number, sides: number, cuts: Cuts): number {
    const s = this.#s;
    const { actor, target } = s;
    this.rolled = true;
    if (purpose === Roll.Armour && target !== NOBODY && s.isStanding(actor) && sideOf(target) !== s.active) {
      this.harm += chanceOf2D6(lowestBit(cuts)) * tollOf(s, target);
      return LOWEST_2D6;
    }
    // Blocks go by their target, so that it makes no difference to the dice who throws one.
    const player = purpose === Roll.Block ? target : purpose === Roll.PickUp || purpose === Roll.Scatter ? 0 : actor;
    let total = 0;
    for (let die = 0; die < count; die++) total += this.#next(purpose * SLOTS + slotOf(player), sides);
    return total;
  }

  #next(stream: number, sides: number): number {
    if (this.#usedIn[stream] !== this.#rollout) {
      const bits = mix(mix(stream) ^ this.#seed) >>> 0;
      this.#usedIn[stream] = this.#rollout;
      this.#fractions[stream] = (bits / 2 ** 32 + shuffled(this.#sample, bits) * GOLDEN_RATIO) % 1;
    }
    const scaled = this.#fractions[stream] * sides;
    this.#fractions[stream] = scaled % 1;
    return Math.floor(scaled) + 1;
  }
}
