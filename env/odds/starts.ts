import { hasBit, lowestBit } from '../bits.ts';
import type { Goal } from '../scenarios/plan.ts';
import { NOWHERE } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { FLAGS } from '../state/layout.ts';
import { Flag, only, Side, sideOf, SLOTS, Status } from '../state/terms.ts';
import { Aspect, type Footprint } from './footprint.ts';
import { shortfall } from './goal.ts';
import type { Node } from './graph.ts';

/** Stands for no limit on re-rolls, since a signature has to hold the number in one character. */
const UNLIMITED = 255;

/**
 * The positions in which one stage has been begun. Two of them have the same odds if they agree on all that the rest of
 * the plan looks at. So where a fallen opponent lies, and how badly he is hurt, multiplies the work only if it matters.
 */
export class Starts {
  readonly #stage: number;
  readonly #goal: Goal;
  readonly #footprint: Footprint;
  readonly #known: { readonly position: StateView; readonly node: Node }[] = [];
  readonly #bySignature = new Map<string, Node>();
  /** The footprint's size when the signatures were made. */
  #size = 0;

  constructor(stage: number, goal: Goal, footprint: Footprint) {
    this.#stage = stage;
    this.#goal = goal;
    this.#footprint = footprint;
  }

  find(s: StateView): Node | undefined {
    if (this.#size !== this.#footprint.sizes[this.#stage]) {
      this.#size = this.#footprint.sizes[this.#stage];
      this.#bySignature.clear();
      for (const { position, node } of this.#known) this.#bySignature.set(this.#signature(position), node);
    }
    return this.#bySignature.get(this.#signature(s));
  }

  /** Call this once all that can follow from the position has been played. */
  add(position: StateView, node: Node): void {
    this.#known.push({ position, node });
    this.#bySignature.set(this.#signature(position), node);
  }

  /** All that the rest of the plan can tell about a position, as text. A character has 16 bits, so a set of players takes two. */
  #signature(s: StateView): string {
    const stage = this.#stage;
    const footprint = this.#footprint;
    // Re-rolls beyond what a turn allows make no difference.
    const allowed = Math.min(UNLIMITED, (s.rules.rerollsPerTurn ?? Infinity) - s.rerollsThisTurn);
    const rerolls = Math.min(allowed, s.rerolls(Side.Home));
    const codes = [s.ball, s.carrier, allowed, rerolls, Math.min(allowed, s.leaderRerolls(Side.Home))];

    let seen = footprint.players[stage];
    for (let rest = s.onPitch(Side.Home) | s.onPitch(Side.Away); rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      const square = s.square(player);
      const side = sideOf(player);
      if (hasBit(seen, player) || footprint.covers(stage, Aspect.Occupant, square)) {
        seen |= only(player);
        // In home's turn, a stunned opponent is as good as a prone one.
        const status = side === Side.Home || s.isStanding(player) ? s.status(player) : Status.Prone;
        codes.push(square, Aspect.Occupant, player, status);
      } else if (footprint.covers(stage, side, square) && s.hasZone(player)) {
        codes.push(square, side);
      } else if (footprint.covers(stage, Aspect.Empty, square)) {
        codes.push(square, Aspect.Empty);
      }
    }
    codes.push(NOWHERE);

    for (let flag = 0; flag < FLAGS; flag++) {
      const flagged = s.withFlag(flag as Flag) & seen;
      if (flagged !== 0 && flag !== Flag.Injured) codes.push(flag, flagged, flagged >>> SLOTS);
    }
    // Where the goal wants more of a player whom nothing will touch again, it does not matter who he is.
    const [up, unhurt, present] = shortfall(s, this.#goal);
    const doomed = ((up | unhurt | present) & ~seen) !== 0;
    codes.push(Number(doomed), unhurt & seen, (unhurt & seen) >>> SLOTS, present & seen, (present & seen) >>> SLOTS);
    return String.fromCharCode(...codes);
  }
}
