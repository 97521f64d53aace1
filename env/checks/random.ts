import { hash, mix } from '../dice/seeds.ts';

/** Random numbers for the checker's own choices, which share nothing with a match's dice. */
export class Random {
  readonly #key: number;
  #drawn = 0;

  constructor(seed: number, stream: number) {
    // The engine's own streams count up from 0.
    this.#key = hash(seed, -2 - stream);
  }

  below(count: number): number {
    return Math.floor(((mix(mix(this.#drawn++) ^ this.#key) >>> 0) * count) / 2 ** 32);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }
}
