import type { Action } from '../../env/actions/action.ts';
import type { Coach, Weighing } from '../../env/coach.ts';
import type { View } from '../../env/view.ts';
import type { Settings } from '../script/settings.ts';
import { BALANCED, type Style } from '../styles.ts';
import { breadthOf } from './breadth.ts';
import { MOST_SHOWN, optionOf, type Candidate } from './candidate.ts';
import { Candidates, isSearched } from './candidates.ts';
import { Evaluator } from './evaluator/evaluator.ts';
import { EvenDice } from './even-dice.ts';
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
    this.#lookahead = new Lookahead(nodes, this.#moods, new Evaluator(), EvenDice);
    this.#candidates = new Candidates(this.#moods, breadthOf(this.#lookahead));
  }

  decide(view: View): Action {
    if (!isSearched(view)) return this.#moods.decide(view);
    const [{ action, notes }] = this.#search(view);
    view.notes.set(notes);
    return action;
  }

  weigh(view: View): Weighing | undefined {
    if (!isSearched(view)) return undefined;
    const [best, candidates] = this.#search(view);
    const rivals = candidates.filter((candidate) => candidate !== best && !Number.isNaN(candidate.merit));
    if (rivals.length === 0) return undefined;
    const shown = [best, ...rivals.toSorted((one, other) => other.merit - one.merit)].slice(0, MOST_SHOWN);
    return { unit: 'touchdowns ahead', options: shown.map((each) => ({ ...optionOf(view, each), score: each.merit })) };
  }

  #search(view: View): [best: Candidate, all: readonly Candidate[]] {
    this.#lookahead.begin(view);
    const candidates = this.#candidates.gather(view);
    this.#lookahead.ration(Math.sqrt(Math.min(1, candidates.length / FULL_FIELD)));
    return [race(candidates, this.#lookahead), candidates];
  }
}
