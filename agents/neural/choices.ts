import type { Action } from '../../env/actions/action.ts';
import type { View } from '../../env/view.ts';
import { SITUATION_WIDTH } from './columns.ts';
import { describeSituation } from './situation.ts';

/** Several decisions, each with its own number of candidates, end to end and without padding. */
export interface Choices {
  readonly count: number;
  /** A row of `SITUATION_WIDTH` for each decision. */
  readonly situations: Float32Array;
  /** Decision `d` has the candidates from `starts[d]` up to `starts[d + 1]`. */
  readonly starts: Int32Array;
  /** A row of `width` for each candidate, and its action. Plans on a shortlist may begin with the same action. */
  readonly width: number;
  readonly candidates: Float32Array;
  readonly actions: Uint16Array;
}

/** All that a value is given. */
export type Situations = Pick<Choices, 'count' | 'situations'>;

/** Gathers decisions into `Choices`. It is made to be reused, and keeps its memory when cleared. */
export class ChoicesBuilder {
  readonly #width: number;
  #count = 0;
  #situations = new Float32Array(0);
  #starts = new Int32Array(1);
  #candidates = new Float32Array(0);
  #actions = new Uint16Array(0);

  constructor(width: number) {
    this.#width = width;
  }

  get count(): number {
    return this.#count;
  }

  /** How many candidates all the decisions have. */
  get rows(): number {
    return this.#starts[this.#count];
  }

  /** A window on the builder's memory, good until it next changes. */
  get choices(): Choices {
    const { count, rows } = this;
    return {
      count,
      situations: this.#situations.subarray(0, count * SITUATION_WIDTH),
      starts: this.#starts.subarray(0, count + 1),
      width: this.#width,
      candidates: this.#candidates.subarray(0, rows * this.#width),
      actions: this.#actions.subarray(0, rows),
    };
  }

  /** The same in memory of its own, to keep or to send to another thread. */
  copy(): Choices {
    const { situations, starts, candidates, actions, ...sizes } = this.choices;
    return {
      ...sizes,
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

  /** Adds the decision that a view is at, and returns a blank row for each action, for the caller to fill. */
  add(view: View, actions: ArrayLike<Action>): Float32Array {
    const first = this.#makeRoom(actions.length);
    this.#actions.set(actions, first);
    describeSituation(view, situationOf(this.#situations, this.#count++).fill(0));
    return this.#rowsFrom(first).fill(0);
  }

  /**
   * Adds a decision that has been described already, with all of its candidates or only those in `rows`, and returns their
   * new rows. Where these are wider than the old, the rest is blank.
   */
  addFrom(choices: Choices, decision: number, rows?: readonly number[]): Float32Array {
    const { starts, situations, candidates, actions, width } = choices;
    const length = rows?.length ?? starts[decision + 1] - starts[decision];
    const first = this.#makeRoom(length);
    this.#situations.set(situationOf(situations, decision), this.#count++ * SITUATION_WIDTH);
    const table = this.#rowsFrom(first);
    if (!rows && width === this.#width) {
      this.#actions.set(actions.subarray(starts[decision], starts[decision + 1]), first);
      table.set(candidates.subarray(starts[decision] * width, starts[decision + 1] * width));
      return table;
    }
    table.fill(0);
    for (let index = 0; index < length; index++) {
      const row = rows?.[index] ?? starts[decision] + index;
      this.#actions[first + index] = actions[row];
      table.set(candidates.subarray(row * width, (row + 1) * width), index * this.#width);
    }
    return table;
  }

  #rowsFrom(first: number): Float32Array {
    return this.#candidates.subarray(first * this.#width, this.rows * this.#width);
  }

  /** Gives the next decision so many rows, and returns the first. */
  #makeRoom(rows: number): number {
    const first = this.rows;
    this.#situations = atLeast(this.#situations, (this.#count + 1) * SITUATION_WIDTH, Float32Array);
    this.#starts = atLeast(this.#starts, this.#count + 2, Int32Array);
    this.#candidates = atLeast(this.#candidates, (first + rows) * this.#width, Float32Array);
    this.#actions = atLeast(this.#actions, first + rows, Uint16Array);
    this.#starts[this.#count + 1] = first + rows;
    return first;
  }
}

function situationOf(situations: Float32Array, decision: number): Float32Array {
  return situations.subarray(decision * SITUATION_WIDTH, (decision + 1) * SITUATION_WIDTH);
}

/** The list, or a longer copy of it. */
export function atLeast<List extends Float32Array | Int32Array | Int16Array | Uint16Array>(
  list: List,
  length: number,
  Kind: new (length: number) => List,
): List {
  if (list.length >= length) return list;
  const larger = new Kind(Math.ceil(1.5 * length));
  larger.set(list);
  return larger;
}
