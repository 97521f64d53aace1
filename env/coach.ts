import type { Action } from './actions/action.ts';
import type { Square } from './square.ts';
import type { View } from './view.ts';

/** An answer that a coach considered. */
export interface Option {
  readonly action: Action;
  /** Higher is better. */
  readonly score: number;
  /** Where the action only begins a plan: the square that it is aimed at, which may hold a player. */
  readonly aim?: Square;
  /** The chance of a turnover. */
  readonly risk?: number;
}

export interface Weighing {
  /** What the scores measure, such as "points". */
  readonly unit: string;
  /** The coach's choice first. */
  readonly options: readonly Option[];
}

/**
 * Makes one side's decisions. One coach serves many matches at once, on either side, so whatever it must remember
 * within a match goes in `view.notes`, and its random numbers come from `view.random`.
 */
export interface Coach {
  /** Returns one of `view.legalActions('path')`, which include the square-by-square ones. */
  decide(view: View): Action;
  /** The same for several matches at once, for coaches that gain from batches. Each answer must be that of `decide`. */
  decideMany?(views: readonly View[]): ArrayLike<Action>;
  /** What it weighs at this decision, for replays. The view is of a copy of the match, so it may be used as in `decide`. */
  weigh?(view: View): Weighing | undefined;
}
