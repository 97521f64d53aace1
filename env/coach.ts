import type { Action } from './actions/action.ts';
import type { View } from './view.ts';

/**
 * Makes one side's decisions. One coach serves many matches at once, on either side, so whatever it must remember
 * within a match goes in `view.notes`, and its random numbers come from `view.random`.
 */
export interface Coach {
  /** Returns one of `view.legalActions('path')`, which include the square-by-square ones. */
  decide(view: View): Action;
  /** The same for several matches at once, for coaches that gain from batches. Each answer must be that of `decide`. */
  decideMany?(views: readonly View[]): ArrayLike<Action>;
}
