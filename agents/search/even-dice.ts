import { lowestBit } from '../../env/bits.ts';
import { chanceOf2D6, Roll, type Cuts, type Dice } from '../../env/dice/dice.ts';
import { mix } from '../../env/dice/seeds.ts';
import type { StateView } from '../../env/state/state.ts';
import { NOBODY, PlayerAction, sideOf, SLOTS, slotOf } from '../../env/state/terms.ts';
import { tollOf } from '../script/worth.ts';
import { MOST_SAMPLES } from './candidate.ts';

/** Each kind of roll has a stream for each slot, and one that is nobody's. */
const SHARED = SLOTS;
const KEYS = SLOTS + 1;
const STREAMS = Object.keys(Roll).length * KEYS;
/** Any run of its multiples spreads evenly over 0 to 1. */
const GOLDEN_RATIO = 0.618_033_988_75;
const LOWEST_2D6 = 2;

/** Whose stream a roll comes from. The aim is that rival plans meet the same luck at the same point. */
function keyOf(s: StateView, purpose: Roll): number {
  if (purpose === Roll.Block)
    return s.action === PlayerAction.Blitz && s.target !== s.carrier ? SHARED : slotOf(s.target);
  const isOwn = purpose === Roll.Dodge || purpose === Roll.GoForIt;
  return isOwn && s.actor !== s.carrier ? slotOf(s.actor) : SHARED;
}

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
    const stream = purpose * KEYS + keyOf(s, purpose);
    let total = 0;
    for (let die = 0; die < count; die++) total += this.#next(stream, sides);
    return total;
  }

  #next(stream: number, sides: number): number {
    if (this.#usedIn[stream] !== this.#rollout) {
      const bits = mix(mix(stream) ^ this.#seed) >>> 0;
      this.#usedIn[stream] = this.#rollout;
      this.#fractions[stream] = (bits / 2 ** 32 + shuffled(this.#sample, bits) * GOLDEN_RATIO) % 1;
    }
    const scaled = this.#fractions[stream] * sides;
    // Without the addition, a long run of rolls would use up the digits and show ones for ever.
    this.#fractions[stream] = (scaled + GOLDEN_RATIO) % 1;
    return Math.floor(scaled) + 1;
  }
}
