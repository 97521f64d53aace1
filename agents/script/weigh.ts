/** The script's reasons, for replays. Nothing here bears on how it plays. */
import { Act, declare, kindOf, type Action } from '../../env/actions/action.ts';
import type { Option, Weighing } from '../../env/coach.ts';
import { NOWHERE, type Square } from '../../env/square.ts';
import { only, PlayerAction } from '../../env/state/terms.ts';
import { offerBallPlans } from './ball.ts';
import { offerBlitzes, offerBlocks, standingFoes } from './blocks.ts';
import type { Judge } from './choose.ts';
import { offerMoves } from './moves.ts';
import type { Outlook } from './outlook.ts';
import { Shortlist, type Plan } from './plan.ts';
import { nextPlan } from './turn.ts';

const UNIT = 'points';
const RIVALS = 8;

/** The square that best says what a plan is for. */
export function aimOf({ square, target }: Pick<Plan, 'square' | 'target'>): Square {
  return target === NOWHERE ? square : target;
}

function optionOf(plan: Plan): Option {
  return { action: declare(plan.action, plan.player), aim: aimOf(plan), score: plan.value, risk: plan.risk };
}

/** The next plan, and its best rivals. A rival may score more, since what is safe is played first. */
export function weighPlans(o: Outlook): Weighing {
  const plan = nextPlan(o);
  const chosen = plan ? optionOf(plan) : { action: Act.EndTurn, score: 0 };
  const list = new Shortlist(RIVALS).clear();
  if (plan?.action === PlayerAction.Move && o.unmarked(only(plan.player) & ~only(o.s.carrier)) !== 0) {
    offerMoves(o, plan.player, list);
  }
  if (!o.theyHold) offerBallPlans(o, list);
  offerBlocks(o, o.ready, standingFoes(o), list);
  offerBlitzes(o, o.ready, standingFoes(o), list);
  const offered = [chosen, ...list.plans.slice(0, list.length).map(optionOf)];
  const alike = Map.groupBy(offered, ({ action, aim }: Option) => `${action} ${aim}`);
  return { unit: UNIT, options: Array.from(alike.values(), ([first]) => first) };
}

export function weighAnswers(o: Outlook, legal: Uint16Array, judge: Judge, chosen: Action): Weighing {
  const scored = (action: Action): Option => ({ action, score: judge(o, action, kindOf(action)) });
  const others = Array.from(legal, scored).filter(({ action }) => action !== chosen);
  return { unit: UNIT, options: [scored(chosen), ...others.toSorted((a, b) => b.score - a.score)] };
}
