import { InputError } from '../input/input-error.ts';
import { scenarioOf, type ScenarioDefaults, type ScenarioSource } from '../scenarios/scenario.ts';
import { NOWHERE } from '../square.ts';
import { NO_GOAL } from './goal.ts';
import { chancesSoFar } from './graph.ts';
import { Search } from './search.ts';

export interface StepOdds {
  /** Such as `b blocks x`. */
  readonly step: string;
  /** That it is carried out and leaves the goal within reach, given that the steps before it did. */
  readonly chance: number;
  /** The product of the chances so far. */
  readonly cumulative: number;
}

export interface Odds {
  /** That all steps are carried out, with no turnover but a touchdown, and every goal then holds. */
  readonly success: number;
  /** Where the goal cannot be reached at all, these are the chances of the steps alone. */
  readonly steps: readonly StepOdds[];
  /** `success` with one more team re-roll, and by how much that is higher. */
  readonly extraReroll: { readonly success: number; readonly gain: number };
  readonly rules: string;
}

/** Rounding can take a sum of chances just past 1. */
function capped(chance: number): number {
  return Math.min(1, chance);
}

/**
 * The exact chance that a scenario's plan works, when home makes its best choices and away its most harmful. Throws
 * `InputError` for a bad scenario, a step that is illegal however the dice fall, or a plan too large to enumerate.
 */
export function odds(source: ScenarioSource, defaults?: ScenarioDefaults): Odds {
  const scenario = scenarioOf(source, defaults);
  const { plan, goal, fixture } = scenario;
  if (plan.length === 0) throw new InputError('The scenario has no plan. Give "plan" at least one step.');
  if ((goal.holding | goal.touchdown) !== 0 && scenario.ball === NOWHERE) {
    throw new InputError('The goal needs the ball, but the scenario has none. Give "ball" a square.');
  }

  const search = new Search(scenario, goal);
  const root = search.solve(0);
  const success = capped(root.value);
  const withReroll = capped(Math.max(success, search.solve(1).value));
  const soFar = chancesSoFar(success > 0 ? root : new Search(scenario, NO_GOAL).solve(0), plan.length).map(capped);
  const steps = soFar.map((cumulative, index) => ({
    step: plan[index].words,
    chance: cumulative === 0 ? 0 : capped(cumulative / (soFar[index - 1] ?? 1)),
    cumulative,
  }));
  return {
    success,
    steps,
    extraReroll: { success: withReroll, gain: withReroll - success },
    rules: fixture.rules.name,
  };
}
