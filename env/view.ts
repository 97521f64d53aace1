import type { ActionMode } from './actions/action.ts';
import { checkSeed } from './dice/seeds.ts';
import type { Match } from './match.ts';
import type { StateView } from './state/state.ts';
import type { Decision, Side } from './state/terms.ts';

/** What a coach is shown: the whole position, but not the match's dice. It is live, and valid while he decides. */
export interface View {
  readonly side: Side;
  readonly decision: Decision;
  readonly state: StateView;
  /** A few numbers that are the coach's own, for one match. They begin at 0, and are cloned and saved with it. */
  readonly notes: Int16Array;
  /** Overwritten after the next action. */
  legalActions(mode?: ActionMode): Uint16Array;
  /** A whole number below `count`. It follows from the match's seed, and says nothing of the dice. */
  random(count: number): number;
  /** A playable copy of the match, with fresh dice. Give a fork that is no longer needed as `into`, to spare making one. */
  fork(seed: number, into?: Match): Match;
  /** The same view of a copy, for code that cannot be trusted to leave the state alone. */
  detached(): View;
}

/** What a view may ask of its match, beyond the public methods. */
export interface Backstage {
  readonly notes: Int16Array;
  random(count: number): number;
}

export class MatchView implements View {
  readonly side: Side;
  readonly state: StateView;
  readonly notes: Int16Array;
  readonly #match: Match;
  readonly #backstage: Backstage;
  #copy: MatchView | undefined;

  constructor(match: Match, side: Side, backstage: Backstage) {
    this.side = side;
    this.state = match.state;
    this.notes = backstage.notes;
    this.#match = match;
    this.#backstage = backstage;
  }

  get decision(): Decision {
    return this.#match.decision;
  }

  legalActions(mode?: ActionMode): Uint16Array {
    return this.#match.legalActions(mode);
  }

  random(count: number): number {
    return this.#backstage.random(count);
  }

  fork(seed: number, into?: Match): Match {
    // Checked first, or a bad seed would leave `into` holding the match's own dice.
    checkSeed(seed);
    return (into?.copyFrom(this.#match) ?? this.#match.clone()).reseed(seed);
  }

  detached(): View {
    if (this.#copy) this.#copy.#match.copyFrom(this.#match);
    return (this.#copy ??= new MatchView(this.#match.clone(), this.side, this.#backstage));
  }
}
