import type { Action } from '../../env/actions/action.ts';
import type { Option } from '../../env/coach.ts';
import { NOTES_A_SIDE } from '../../env/state/layout.ts';
import type { View } from '../../env/view.ts';
import { optionOf } from '../search/candidate.ts';
import { atLeast, ChoicesBuilder, type Choices } from './choices.ts';
import { PLAN_WIDTH, REHEARSED_WIDTH } from './columns.ts';
import type { Menu } from './menu.ts';
import { describePlans, shortlistFor } from './plans.ts';
import { effortOf, rehearse } from './rehearsal.ts';
import { gumbel, uniform } from './softmax.ts';

/** Says which plans are worth rehearsing. */
export interface Scout {
  /** For each plan, the logarithm of the logits by which it can be expected to beat the script's, counting a loss as 0. */
  promises(plans: Choices): Float32Array;
}

/** The script's own plan is first on every shortlist. */
export const ADVISED = 0;
/** The least promise that earns a rehearsal of a whole turn. It sets the coach's speed: lower is stronger and slower. */
const BAR = 0.3;
/** Training has a bar of its own, so that a change of speed changes no model. It also blurs the promises. */
const CURIOUS_BAR = 0.3;
const MOST_RIVALS = 5;
/** In training, the share of plans that are rehearsed whatever their promise, so that none is written off for good. */
const CURIOSITY = 0.03;

/** The most promising of the plans that the script thinks of, each with what came of rehearsing it. */
export class PlanMenu implements Menu {
  readonly #scout: Scout;
  readonly #curious: boolean;
  readonly #plans = new ChoicesBuilder(PLAN_WIDTH);
  readonly #rehearsed = new ChoicesBuilder(REHEARSED_WIDTH);
  readonly #views: View[] = [];
  /** For each plan, the notes from which the script carries it out. */
  #notes = new Int16Array(0);
  /** For each candidate, its row among the plans. */
  readonly #planRows: number[] = [];
  #actions: Uint16Array = new Uint16Array(0);

  constructor(scout: Scout, curious = false) {
    this.#scout = scout;
    this.#curious = curious;
  }

  clear(): void {
    this.#plans.clear();
    this.#rehearsed.clear();
    this.#views.length = this.#planRows.length = 0;
  }

  add(view: View): Action | undefined {
    const plans = shortlistFor(view);
    if (typeof plans === 'number') return plans;
    const first = this.#plans.rows;
    this.#notes = atLeast(this.#notes, (first + plans.length) * NOTES_A_SIDE, Int16Array);
    plans.forEach(({ notes }, index) => this.#notes.set(notes, (first + index) * NOTES_A_SIDE));
    const actions = plans.map(({ action }) => action);
    describePlans(view, plans, this.#plans.add(view, actions));
    this.#views.push(view);
    return undefined;
  }

  describe(): Choices {
    const { choices: plans } = this.#plans;
    this.#actions = plans.actions;
    if (plans.count === 0) return this.#rehearsed.choices;
    const promises = this.#scout.promises(plans);
    for (const [decision, view] of this.#views.entries()) {
      const first = plans.starts[decision];
      const rows = [first + ADVISED, ...this.#rivals(view, promises, first + 1, plans.starts[decision + 1])];
      const table = this.#rehearsed.addFrom(plans, decision, rows);
      const candidates = rows.map((row) => this.planOf(this.#planRows.push(row) - 1));
      if (rows.length > 1) rehearse(view, candidates, table);
    }
    return this.#rehearsed.choices;
  }

  take(view: View, row: number): Action {
    const { action, notes } = this.planOf(row);
    view.notes.set(notes);
    return action;
  }

  optionOf(view: View, row: number): Omit<Option, 'score'> {
    return optionOf(view, this.planOf(row));
  }

  planOf(row: number): { action: Action; notes: Int16Array } {
    const plan = this.#planRows[row];
    return { action: this.#actions[plan], notes: this.#notes.subarray(plan * NOTES_A_SIDE, (plan + 1) * NOTES_A_SIDE) };
  }

  #rivals(view: View, promises: Float32Array, first: number, end: number): number[] {
    const bar = Math.log((this.#curious ? CURIOUS_BAR : BAR) * effortOf(view));
    const rivals: number[] = [];
    for (let row = first; row < end; row++) {
      if (this.#curious) promises[row] = uniform(view) < CURIOSITY ? Infinity : promises[row] + gumbel(view) / 2;
      if (promises[row] > bar) rivals.push(row);
    }
    return rivals.sort((one, other) => promises[other] - promises[one] || one - other).slice(0, MOST_RIVALS);
  }
}
