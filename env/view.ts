import type { ActionMode } from './actions/action.ts';
import type { Card } from './cards/cards.ts';
import { checkSeed } from './dice/seeds.ts';
import type { Match } from './match.ts';
import type { StateView } from './state/state.ts';
import { Decision, type Side } from './state/terms.ts';

/**
 * What a coach is shown: the whole position, but not the match's dice or the other side's cards. It is live, and valid
 * while he decides.
 */
export interface View {
  readonly side: Side;
  readonly decision: Decision;
  readonly state: StateView;
  /** His own cards that he has yet to play. */
  readonly hand: readonly Card[];
  /** A few numbers that are the coach's own, for one match. They begin at 0, and are cloned and saved with it. */
  readonly notes: Int16Array;
  /** Overwritten after the next action. */
  legalActions(mode?: ActionMode): Uint16Array;
  /** A whole number below `count`. It follows from the match's seed, and says nothing of the dice. */
  random(count: number): number;
  /**
   * A playable copy of the match, with fresh dice and the other side's unplayed cards drawn again. Give a fork that is
   * no longer needed as `into`, to spare making one.
   */
  fork(seed: number, into?: Match): Match;
  /** The same view of a copy, for code that cannot be trusted to leave the state alone. */
  detached(): View;
}

/** What a view may ask of its match, beyond the public methods. */
export interface Backstage {
  readonly notes: Int16Array;
  random(count: number): number;
  hideCards(fork: Match): void;
}

const NO_ACTIONS = new Uint16Array(0);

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

  get hand(): readonly Card[] {
    return this.#match.hand(this.side);
  }

  legalActions(mode?: ActionMode): Uint16Array {
    const match = this.#match;
    // The cards that the other coach is offered are his secret.
    return match.side !== this.side && match.decision === Decision.PlayCard ? NO_ACTIONS : match.legalActions(mode);
  }

  random(count: number): number {
    return this.#backstage.random(count);
  }

  fork(seed: number, into?: Match): Match {
    // Checked first, or a bad seed would leave `into` holding the match's own dice.
    checkSeed(seed);
    const fork = (into?.copyFrom(this.#match) ?? this.#match.clone()).reseed(seed);
    this.#backstage.hideCards(fork);
    return fork;
  }

  detached(): View {
    if (this.#copy) this.#copy.#match.copyFrom(this.#match);
    return (this.#copy ??= new MatchView(this.#match.clone(), this.side, this.#backstage));
  }
}
