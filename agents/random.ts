import type { Action } from '../env/actions/action.ts';
import type { Coach } from '../env/coach.ts';
import type { View } from '../env/view.ts';

/** Picks evenly among the legal square-by-square actions. */
export class RandomCoach implements Coach {
  decide(view: View): Action {
    const legal = view.legalActions();
    return legal[view.random(legal.length)];
  }
}
