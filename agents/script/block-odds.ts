import { BLOCK_DIE, fellsBlocker, fellsTarget } from '../../env/rules/strength.ts';
import type { StateView } from '../../env/state/state.ts';
import { Face, type Player } from '../../env/state/terms.ts';

/** The chance that every one of `count` dice shows one of so many sides. */
function all(sides: number, count: number): number {
  const one = sides / BLOCK_DIE.length;
  return count === 1 ? one : count === 2 ? one * one : one * one * one;
}

/** How one throw of the block dice ends, when whoever picks does so in his own favour. */
export class BlockOdds {
  /** The target falls, and the blocker does not. */
  fells = 0;
  /** The target is only pushed. */
  pushes = 0;
  /** The blocker falls. */
  falls = 0;

  /** How many sides of the die fell the target alone, fell the blocker, and do nothing. */
  #good = 0;
  #bad = 0;
  #stuck = 0;

  between(s: StateView, blocker: Player, target: Player): this {
    // Only these two faces depend on skills.
    const falls = fellsBlocker(s, Face.BothDown, blocker);
    const fells = !falls && fellsTarget(s, Face.BothDown, blocker, target);
    this.#good = 1 + Number(fells) + Number(fellsTarget(s, Face.DefenderStumbles, blocker, target));
    this.#bad = 1 + Number(falls);
    this.#stuck = Number(!falls && !fells);
    return this;
  }

  /** `dice` is negative where the defender picks. */
  on(dice: number): this {
    const good = this.#good;
    const bad = this.#bad;
    const stuck = this.#stuck;
    const sides = BLOCK_DIE.length;
    if (dice > 0) {
      this.fells = 1 - all(sides - good, dice);
      this.falls = all(bad, dice);
      this.pushes = 1 - this.fells - all(bad + stuck, dice);
    } else {
      this.fells = all(good, -dice);
      this.falls = 1 - all(sides - bad, -dice);
      this.pushes = all(sides - bad - stuck, -dice) - this.fells;
    }
    return this;
  }
}
