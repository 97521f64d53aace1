import type { View } from '../../env/view.ts';
import { describeCandidates, isCandidate } from './candidates.ts';
import { CANDIDATE_WIDTH, SITUATION_WIDTH } from './columns.ts';
import { describeSituation } from './situation.ts';

/** Several decisions, each with its own number of candidates, end to end and without padding. */
export interface Choices {
  readonly count: number;
  /** A row of `SITUATION_WIDTH` for each decision. */
  readonly situations: Float32Array;
  /** Decision `d` has the candidates from `starts[d]` up to `starts[d + 1]`. */
  readonly starts: Int32Array;
  /** A row of `CANDIDATE_WIDTH` for each candidate, and its action. */
  readonly candidates: Float32Array;
  readonly actions: Uint16Array;
}

/** Gathers decisions into `Choices`. It is made to be reused, and keeps its memory when cleared. */
export class ChoicesBuilder {
  #count = 0;
  #situations = new Float32Array(0);
  #starts = new Int32Array(1);
  #candidates = new Float32Array(0);
  #actions = new Uint16Array(0);

  get count(): number {
    return this.#count;
  }

  /** A window on the builder's memory, good until it next changes. */
  get choices(): Choices {
    const count = this.#count;
    const rows = this.#starts[count];
    return {
      count,
      situations: this.#situations.subarray(0, count * SITUATION_WIDTH),
      starts: this.#starts.subarray(0, count + 1),
      candidates: this.#candidates.subarray(0, rows * CANDIDATE_WIDTH),
      actions: this.#actions.subarray(0, rows),
    };
  }

  /** The same in memory of its own, to keep or to send to another thread. */
  copy(): Choices {
    const { count, situations, starts, candidates, actions } = this.choices;
    return {
      count,
      situations: situations.slice(),
      starts: starts.slice(),
      candidates: candidates.slice(),
      actions: actions.slice(),
    };
  }

  clear(): this {
    this.#count = 0;
    return this;
  }

  /** Starts afresh with the decision that each view is at. */
  describe(views: readonly View[]): Choices {
    this.clear();
    for (const view of views) this.add(view);
    return this.choices;
  }

  add(view: View): void {
    const { decision } = view;
    const legal = view.legalActions('path');
    const first = this.#makeRoom(legal.length);
    let end = first;
    for (const action of legal) if (isCandidate(action, decision)) this.#actions[end++] = action;

    const table = this.#candidates.subarray(first * CANDIDATE_WIDTH, end * CANDIDATE_WIDTH);
    describeCandidates(view, this.#actions.subarray(first, end), table.fill(0));
    describeSituation(view, situationOf(this.#situations, this.#count).fill(0));
    this.#starts[++this.#count] = end;
  }

  /** Adds a decision that has been described already. */
  addFrom({ situations, starts, candidates, actions }: Choices, decision: number): void {
    const from = starts[decision];
    const to = starts[decision + 1];
    const first = this.#makeRoom(to - from);
    this.#actions.set(actions.subarray(from, to), first);
    this.#candidates.set(candidates.subarray(from * CANDIDATE_WIDTH, to * CANDIDATE_WIDTH), first * CANDIDATE_WIDTH);
    this.#situations.set(situationOf(situations, decision), this.#count * SITUATION_WIDTH);
    this.#starts[++this.#count] = first + to - from;
  }

  /** Returns the next decision's first row. */
  #makeRoom(rows: number): number {
    const first = this.#starts[this.#count];
    this.#situations = atLeast(this.#situations, (this.#count + 1) * SITUATION_WIDTH, Float32Array);
    this.#starts = atLeast(this.#starts, this.#count + 2, Int32Array);
    this.#candidates = atLeast(this.#candidates, (first + rows) * CANDIDATE_WIDTH, Float32Array);
    this.#actions = atLeast(this.#actions, first + rows, Uint16Array);
    return first;
  }
}

function situationOf(situations: Float32Array, decision: number): Float32Array {
  return situations.subarray(decision * SITUATION_WIDTH, (decision + 1) * SITUATION_WIDTH);
}

function atLeast<List extends Float32Array | Int32Array | Uint16Array>(
  list: List,
  length: number,
  Kind: new (length: number) => List,
): List {
  if (list.length >= length) return list;
  const larger = new Kind(Math.ceil(1.5 * length));
  larger.set(list);
  return larger;
}
