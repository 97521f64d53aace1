import type { Action } from '../../env/actions/action.ts';
import type { Coach, Weighing } from '../../env/coach.ts';
import type { View } from '../../env/view.ts';
import { MOST_SHOWN } from '../search/candidate.ts';
import type { Choices } from './choices.ts';
import { LegalMenu, type Menu } from './menu.ts';
import { PlanMenu, type Scout } from './plan-menu.ts';
import { draw, indexOfBest } from './softmax.ts';

/** Gives each candidate a logit. A decision's logits must not depend on which other decisions are in the batch. */
export interface Policy {
  logits(choices: Choices): Float32Array;
  /** With a scout, the candidates are the script's plans. Without one, they are the legal actions. */
  readonly scout?: Scout;
}

export interface PolicyCoachOptions {
  /** At 0, the default, it takes the best. Otherwise it draws by the softmax of the logits over this, from the match's seed. */
  readonly temperature?: number;
}

/** A coach that plays a policy's choices. Only candidates have logits, so it cannot play an illegal action. */
export function coachFromPolicy(policy: Policy, { temperature = 0 }: PolicyCoachOptions = {}): Required<Coach> {
  const menu: Menu = policy.scout ? new PlanMenu(policy.scout) : new LegalMenu();
  const pick = (logits: Float32Array, view: View) =>
    temperature > 0 ? draw(logits, view, temperature).index : indexOfBest(logits);

  function decideMany(views: readonly View[]): Action[] {
    menu.clear();
    const answers = views.map((view) => menu.add(view));
    const choices = menu.describe();
    const logits = logitsOf(policy, choices);
    let decision = 0;
    return views.map((view, place) => {
      if (answers[place] !== undefined) return answers[place];
      const first = choices.starts[decision++];
      return menu.take(view, first + pick(logits.subarray(first, choices.starts[decision]), view));
    });
  }

  function weigh(view: View): Weighing | undefined {
    menu.clear();
    if (menu.add(view) !== undefined) return undefined;
    const logits = logitsOf(policy, menu.describe());
    if (logits.length === 1) return undefined;
    const chosen = pick(logits, view);
    const others = [...logits.keys()].filter((row) => row !== chosen).sort((one, other) => logits[other] - logits[one]);
    const shown = [chosen, ...others].slice(0, MOST_SHOWN);
    return { unit: 'logits', options: shown.map((row) => ({ ...menu.optionOf(view, row), score: logits[row] })) };
  }

  return { decide: (view) => decideMany([view])[0], decideMany, weigh };
}

export function logitsOf(policy: Policy, choices: Choices): Float32Array {
  const { length } = choices.actions;
  // Where no decision has a second candidate, there is nothing to ask.
  const logits = length === choices.count ? new Float32Array(length) : policy.logits(choices);
  if (logits.length === length) return logits;
  throw new RangeError(`The policy gave ${logits.length} logits for ${length} candidates.`);
}
