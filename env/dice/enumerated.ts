import { hasBit } from '../bits.ts';
import type { Cuts, Dice, Roll } from './dice.ts';

/** One of a roll's outcome classes, with a total that stands for it. */
interface Outcome {
  readonly total: number;
  readonly chance: number;
}

/** In how many ways the dice make each total. */
function waysOf(count: number, sides: number): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = Array.from({ length: ways.length + sides }, () => 0);
    for (const [total, each] of ways.entries()) for (let face = 1; face <= sides; face++) next[total + face] += each;
    ways = next;
  }
  return ways;
}

/** The highest first. */
function classify(count: number, sides: number, cuts: Cuts): Outcome[] {
  const ways = waysOf(count, sides);
  const outcomes: Outcome[] = [];
  let inClass = 0;
  for (let total = count * sides; total >= count; total--) {
    inClass += ways[total];
    if (total > count && !hasBit(cuts, total)) continue;
    outcomes.push({ total, chance: inClass / sides ** count });
    inClass = 0;
  }
  return outcomes;
}

const known = new Map<Cuts, (readonly Outcome[])[]>();
const MOST_SIDES = 16;

function outcomesOf(count: number, sides: number, cuts: Cuts): readonly Outcome[] {
  const byDice = known.get(cuts) ?? known.getOrInsert(cuts, []);
  return (byDice[count * MOST_SIDES + sides] ??= classify(count, sides, cuts));
}

/**
 * Dice that fall in every way in turn, however many rolls a rule makes:
 *
 *     do playRuleFromTheSamePosition(dice), then note(dice.chance); while (dice.next());
 */
export class EnumeratedDice implements Dice {
  /** The chance of the rolls made since `next`. */
  chance = 1;
  /** For each roll, how many of its outcomes come after the present one. */
  readonly #remaining: number[] = [];
  #rolls = 0;

  get rolled(): boolean {
    return this.#rolls > 0;
  }

  roll(_purpose: Roll, count: number, sides: number, cuts: Cuts): number {
    const outcomes = outcomesOf(count, sides, cuts);
    const last = outcomes.length - 1;
    if (this.#rolls === this.#remaining.length) this.#remaining.push(last);
    const { total, chance } = outcomes[last - this.#remaining[this.#rolls++]];
    this.chance *= chance;
    return total;
  }

  /** Lets the dice fall the same way again. */
  rewind(): void {
    this.chance = 1;
    this.#rolls = 0;
  }

  /** Turns to the next way for the dice to fall, or returns false after the last. */
  next(): boolean {
    const remaining = this.#remaining;
    while (remaining.at(-1) === 0) remaining.pop();
    this.rewind();
    if (remaining.length === 0) return false;
    remaining[remaining.length - 1]--;
    return true;
  }
}
