import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Dice, Roll } from './dice.ts';
import { hash, Stream } from './seeds.ts';

/** The dice of real matches. */
export class SeededDice implements Dice {
  #generator = xoroshiro128plusFromState([0, 0, 0, 1]);

  constructor(seed: number) {
    this.reseed(seed);
  }

  roll(_purpose: Roll, count: number, sides: number): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += uniformInt(this.#generator, 1, sides);
    return total;
  }

  /** Hashes the seed into the whole state, since the generator's own seeding gives neighbouring seeds similar first rolls. */
  reseed(seed: number): void {
    const { Dice: first } = Stream;
    this.restore([hash(seed, first), hash(seed, first + 1), hash(seed, first + 2), hash(seed, first + 3) | 1]);
  }

  copyFrom(other: SeededDice): void {
    this.#generator = other.#generator.clone();
  }

  /** Four 32-bit integers. */
  save(): readonly number[] {
    return this.#generator.getState();
  }

  restore(saved: readonly number[]): void {
    this.#generator = xoroshiro128plusFromState(saved);
  }
}
