import { BLOCK_DIE, fellsBlocker, fellsTarget, pushesTarget } from '../../env/rules/strength.ts';
import type { StateView } from '../../env/state/state.ts';
import type { Player } from '../../env/state/terms.ts';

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

  /** `dice` is negative where the defender picks. */
  of(s: StateView, blocker: Player, target: Player, dice: number): this {
    let good = 0;
    let bad = 0;
    let stuck = 0;
    for (let side = 0; side < BLOCK_DIE.length; side++) {
      const face = BLOCK_DIE[side];
      if (fellsBlocker(s, face, blocker)) bad++;
      else if (fellsTarget(s, face, blocker, target)) good++;
      else if (!pushesTarget(face)) stuck++;
    }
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
