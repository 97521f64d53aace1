import type { Action } from '../../env/actions/action.ts';
import type { Coach } from '../../env/coach.ts';
import type { View } from '../../env/view.ts';
import type { Settings } from '../script/settings.ts';
import { BALANCED, type Style } from '../styles.ts';
import { Candidates, isSearched } from './candidates.ts';
import { Evaluator } from './evaluator/evaluator.ts';
import { Lookahead } from './lookahead.ts';
import { Moods } from './moods.ts';
import { race } from './race.ts';

/** The built-in coach, which a coach file may name as its style. */
export const SEARCH: Style & { readonly nodes: number } = {
  name: 'search',
  description: 'Plays out its options before it chooses. The strongest, and far slower.',
  settings: BALANCED,
  nodes: 6000,
};

export const MOST_NODES = 1_000_000;
/** A decision with fewer candidates than this gets only part of the budget. */
const FULL_FIELD = 16;

/**
 * Looks ahead to the end of its turn. It tries each candidate on forks of its view, lets the script finish the turn,
 * and judges the position that results. Nothing but the view's notes passes from one decision to the next.
 */
export class SearchCoach implements Coach {
  readonly #moods: Moods;
  readonly #lookahead: Lookahead;
  readonly #candidates: Candidates;

  /** `nodes` is the most actions that it may play on forks for one decision. */
  constructor(settings: Settings, nodes: number) {
    this.#moods = new Moods(settings);
    this.#lookahead = new Lookahead(nodes, this.#moods, new Evaluator());
    this.#candidates = new Candidates(this.#moods, this.#lookahead);
  }

  decide(view: View): Action {
    if (!isSearched(view)) return this.#moods.decide(view);
    this.#lookahead.begin(view);
    const candidates = this.#candidates.gather(view);
    this.#lookahead.ration(Math.sqrt(Math.min(1, candidates.length / FULL_FIELD)));
    const { action, notes } = race(candidates, this.#lookahead);
    view.notes.set(notes);
    return action;
  }
}
