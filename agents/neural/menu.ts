import type { Action } from '../../env/actions/action.ts';
import type { Option } from '../../env/coach.ts';
import { isLeagueDecision } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { decideLeague } from '../script/league/decide.ts';
import { describeCandidates, isCandidate } from './candidates.ts';
import { ChoicesBuilder, type Choices } from './choices.ts';
import { CANDIDATE_WIDTH } from './columns.ts';

/** Puts a batch of decisions before a policy: `clear`, `add` each, `describe` them, and `take` a candidate of each. */
export interface Menu {
  clear(): void;
  /** Where there is nothing to choose, it adds nothing and returns the action to play. Ask only once for a decision. */
  add(view: View): Action | undefined;
  /** The decisions that have been added. They are good until the menu is cleared. */
  describe(): Choices;
  /** Settles on a candidate, by its row, and returns the action to play. */
  take(view: View, row: number): Action;
  /** A candidate as a replay shows it. */
  optionOf(view: View, row: number): Omit<Option, 'score'>;
}

/** Every legal path action. */
export class LegalMenu implements Menu {
  readonly #builder = new ChoicesBuilder(CANDIDATE_WIDTH);

  clear(): void {
    this.#builder.clear();
  }

  add(view: View): Action | undefined {
    const { decision } = view;
    // No column describes a card.
    if (isLeagueDecision(decision)) return decideLeague(view);
    const actions = view.legalActions('path').filter((action) => isCandidate(action, decision));
    if (actions.length === 1) return actions[0];
    describeCandidates(view, actions, this.#builder.add(view, actions));
    return undefined;
  }

  describe(): Choices {
    return this.#builder.choices;
  }

  take(_view: View, row: number): Action {
    return this.#builder.choices.actions[row];
  }

  optionOf(view: View, row: number): Omit<Option, 'score'> {
    return { action: this.take(view, row) };
  }
}
