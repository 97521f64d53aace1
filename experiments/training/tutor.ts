/** Finds out what a decision's plans are worth, for the policy to learn from. */
import { Rehearsal, REHEARSED_WIDTH } from '../../agents/neural/columns.ts';
import { ADVISED } from '../../agents/neural/plan-menu.ts';
import { MOODS } from '../../agents/neural/plans.ts';
import { indexOfBest } from '../../agents/neural/softmax.ts';
import { Candidate, type Answer } from '../../agents/search/candidate.ts';
import { Evaluator } from '../../agents/search/evaluator/evaluator.ts';
import { EvenDice } from '../../agents/search/even-dice.ts';
import { Lookahead } from '../../agents/search/lookahead.ts';
import type { View } from '../../env/view.ts';

/** A logit is a plan's worth in this unit, which is so many touchdowns. */
const WORTH_OF_A_LOGIT = 0.015;
/** How much better than the rest the script's plan is taken to be, in logits, while the policy only imitates. */
const TRUST = 1.5;

/** Rollouts for each plan: usually, and where much hangs on the choice. */
const ROLLOUTS = 2;
const ROLLOUTS_AT_STAKE = 4;
/** Much does where a plan's `CoarseGain` is this far from 0. */
const MUCH = 0.3;
/** What such a decision counts for in the loss, since its luck is many times larger. */
const WEIGHT_AT_STAKE = 0.3;

/** A decision's plans, with the table that begins with their rows, and the policy's logits. */
export interface Exercise {
  readonly plans: readonly Answer[];
  readonly rows: Float32Array;
  readonly logits: Float32Array;
}

/** What has been found out about one decision. */
export interface Verdict {
  /** Each plan's, in logits. */
  readonly worths: readonly number[];
  readonly weight: number;
  /** By how many touchdowns the policy's favourite came out better than the script's plan. */
  readonly gain: number;
}

/** Gives nothing where the script's plan has no rival. */
export type Tutor = (view: View, exercise: Exercise) => Verdict | undefined;

const imitation: Tutor = (_, { plans }) =>
  plans.length < 2 ? undefined : { worths: plans.map((_, plan) => (plan === ADVISED ? TRUST : 0)), weight: 1, gain: 0 };

let lookahead: Lookahead | undefined;
const candidate = new Candidate();

/** Plays each plan to the end of the turn with the same fair dice, as `search` does, and asks the search's evaluator. */
const lookingAhead: Tutor = (view, { plans, rows, logits }) => {
  if (plans.length < 2) return undefined;
  const atStake = plans.some((_, plan) => Math.abs(rows[plan * REHEARSED_WIDTH + Rehearsal.CoarseGain]) > MUCH);
  const sampler = (lookahead ??= new Lookahead(Number.MAX_SAFE_INTEGER, MOODS, new Evaluator(), EvenDice));
  sampler.begin(view);
  const leads = plans.map((plan) => meanLead(sampler, plan, atStake ? ROLLOUTS_AT_STAKE : ROLLOUTS));
  return {
    worths: leads.map((lead) => lead / WORTH_OF_A_LOGIT),
    weight: atStake ? WEIGHT_AT_STAKE : 1,
    gain: leads[indexOfBest(logits)] - leads[ADVISED],
  };
};

function meanLead(sampler: Lookahead, plan: Answer, rollouts: number): number {
  let total = sampler.sample(candidate.become(plan), 0)!;
  if (candidate.certain) return total;
  for (let rollout = 1; rollout < rollouts; rollout++) total += sampler.sample(candidate, rollout)!;
  return total / rollouts;
}

export const TUTORS = { imitation, lookahead: lookingAhead } as const satisfies Record<string, Tutor>;
