import { hasBit, lowestBit } from '../bits.ts';
import type { Goal } from '../scenarios/plan.ts';
import type { StateView } from '../state/state.ts';
import { FLAGS } from '../state/layout.ts';
import { Flag, Side, sideOf, SLOTS, Status, type Players } from '../state/terms.ts';
import { shortfall } from './goal.ts';
import type { Node } from './graph.ts';
import { OCCUPANCY, type Footprint } from './watched-state.ts';

/**
 * The positions in which one step has been begun. Two of them have the same odds if they agree on all that the rest of
 * the plan looks at. So where a fallen opponent lies, and how badly he is hurt, multiplies the work only if it matters.
 */
export class Starts {
  readonly #step: number;
  readonly #goal: Goal;
  readonly #footprint: Footprint;
  readonly #known: { readonly position: StateView; readonly node: Node }[] = [];
  readonly #bySignature = new Map<string, Node>();
  /** The footprint's size when the signatures were made. */
  #size = 0;

  constructor(step: number, goal: Goal, footprint: Footprint) {
    this.#step = step;
    this.#goal = goal;
    this.#footprint = footprint;
  }

  find(s: StateView): Node | undefined {
    if (this.#size !== this.#footprint.sizes[this.#step]) {
      this.#size = this.#footprint.sizes[this.#step];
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

  #signature(s: StateView): string {
    const step = this.#step;
    const footprint = this.#footprint;
    const watched = footprint.players[step];
    // Re-rolls beyond what a turn allows make no difference.
    const allowed = Math.min(SLOTS * SLOTS, (s.rules.rerollsPerTurn ?? Infinity) - s.rerollsThisTurn);
    const rerolls = Math.min(allowed, s.rerolls(Side.Home));
    const codes = [s.ball, s.carrier, allowed, rerolls, Math.min(allowed, s.leaderRerolls(Side.Home))];

    const [up, unhurt, present] = shortfall(s, this.#goal);
    codes.push(((up | unhurt | present) & ~watched) === 0 ? 0 : 1);
    addSet(codes, unhurt & watched);
    addSet(codes, present & watched);
    for (let flag = 0; flag < FLAGS; flag++) {
      if (flag !== Flag.Injured) addSet(codes, s.withFlag(flag as Flag) & watched);
    }

    for (let rest = s.onPitch(Side.Home) | s.onPitch(Side.Away); rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      const square = s.square(player);
      const side = sideOf(player);
      if (hasBit(watched, player)) {
        // In home's turn, a stunned opponent is as good as a prone one.
        codes.push(player, square, side === Side.Home || s.isStanding(player) ? s.status(player) : Status.Prone);
      } else if (s.hasZone(player) && footprint.covers(step, side, square)) {
        codes.push(player, square, Status.Standing);
      } else if (footprint.covers(step, OCCUPANCY, square)) {
        codes.push(player, square, Status.Absent);
      }
    }
    return String.fromCharCode(...codes);
  }
}

function addSet(codes: number[], players: Players): void {
  codes.push(players, players >>> SLOTS);
}
