import type { Action } from '../../env/actions/action.ts';
import type { Coach } from '../../env/coach.ts';
import type { View } from '../../env/view.ts';
import { ChoicesBuilder, type Choices } from './choices.ts';

/** Gives each candidate a logit. A decision's logits must not depend on which other decisions are in the batch. */
export interface Policy {
  logits(choices: Choices): Float32Array;
}

export interface PolicyCoachOptions {
  /** Draws each action from the softmax of the logits, instead of taking the best. The match's seed decides the draws. */
  readonly sample?: boolean;
}

const RANDOM_STEPS = 2 ** 24;

/** A coach that plays a policy's choices. Only candidates have logits, so it cannot play an illegal action. */
export function coachFromPolicy(policy: Policy, { sample = false }: PolicyCoachOptions = {}): Required<Coach> {
  const builder = new ChoicesBuilder();

  function decideMany(views: readonly View[]): Action[] {
    if (views.length === 0) return [];
    const choices = builder.describe(views);
    const logits = policy.logits(choices);
    const { starts, actions } = choices;
    if (logits.length !== actions.length) {
      throw new RangeError(`The policy gave ${logits.length} logits for ${actions.length} candidates.`);
    }
    return views.map((view, decision) => {
      const own = logits.subarray(starts[decision], starts[decision + 1]);
      return actions[starts[decision] + (sample ? draw(own, view).index : indexOfBest(own))];
    });
  }

  return { decide: (view) => decideMany([view])[0], decideMany };
}

export function indexOfBest(logits: Float32Array): number {
  let best = 0;
  for (let index = 1; index < logits.length; index++) if (logits[index] > logits[best]) best = index;
  return best;
}

/** One of a decision's candidates, by the softmax of their logits, and the logarithm of the chance that it had. */
export function draw(logits: Float32Array, view: Pick<View, 'random'>): { index: number; logChance: number } {
  const top = logits[indexOfBest(logits)];
  let total = 0;
  for (const logit of logits) total += Math.exp(logit - top);

  let left = (total * (view.random(RANDOM_STEPS) + 0.5)) / RANDOM_STEPS;
  let index = 0;
  while (index < logits.length - 1 && (left -= Math.exp(logits[index] - top)) > 0) index++;
  return { index, logChance: logits[index] - top - Math.log(total) };
}
