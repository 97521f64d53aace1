/** A rehearsal plays a plan, and then the script's way to the end of the turn, once and with kind dice. */
import { countBits } from '../../env/bits.ts';
import { Flag } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { Candidate, type Answer } from '../search/candidate.ts';
import { Evaluator } from '../search/evaluator/evaluator.ts';
import { Lookahead } from '../search/lookahead.ts';
import { Rehearsal, REHEARSED_WIDTH } from './columns.ts';
import { squashed } from './geometry.ts';
import { KindDice } from './kind-dice.ts';
import { MOODS } from './plans.ts';

/** A rehearsal's time, counted in players yet to act: what it takes besides them, and what a whole turn takes. */
const OVERHEAD = 3;
const WHOLE_TURN = 14;

/** Small differences decide most plans and large ones a few, so the gain in touchdowns is given at three scales. */
const [FINE, MIDDLING, COARSE] = [0.02, 0.1, 0.5];
/** A large `earlyRisk`. */
const RASH = 3;

let lookahead: Lookahead<KindDice> | undefined;
const candidate = new Candidate();

/** About how long a rehearsal would take, where a whole turn's takes 1. */
export function effortOf({ state: s, side }: View): number {
  return (OVERHEAD + countBits(s.onPitch(side) & ~s.withFlag(Flag.Acted))) / WHOLE_TURN;
}

/** Fills the `REHEARSAL_COLUMNS` of each plan's row. They compare it with the first plan. */
export function rehearse(view: View, plans: readonly Answer[], table: Float32Array): void {
  lookahead ??= new Lookahead(Number.MAX_SAFE_INTEGER, MOODS, new Evaluator(), KindDice);
  lookahead.begin(view);
  const { dice } = lookahead;
  let usual: ReturnType<typeof outcomeOf> | undefined;
  for (const [index, plan] of plans.entries()) {
    const own = outcomeOf(lookahead.sample(candidate.become(plan), 0)!, dice);
    usual ??= own;
    const gain = own.lead - usual.lead;
    const row = table.subarray(index * REHEARSED_WIDTH);
    row[Rehearsal.Lead] = own.lead;
    row[Rehearsal.FineGain] = squashed(gain / FINE);
    row[Rehearsal.Gain] = squashed(gain / MIDDLING);
    row[Rehearsal.CoarseGain] = squashed(gain / COARSE);
    row[Rehearsal.SameOutcome] = Number(gain === 0);
    row[Rehearsal.Safety] = own.safety;
    row[Rehearsal.SafetyGain] = squashed(4 * (own.safety - usual.safety));
    row[Rehearsal.BallChance] = own.ballChance;
    row[Rehearsal.BallChanceGain] = 2 * (own.ballChance - usual.ballChance);
    row[Rehearsal.SackChance] = own.sackChance;
    row[Rehearsal.SackChanceGain] = 2 * (own.sackChance - usual.sackChance);
    row[Rehearsal.EarlyRisk] = squashed(own.earlyRisk / RASH);
    row[Rehearsal.MoreEarlyRisk] = squashed(own.earlyRisk - usual.earlyRisk);
    row[Rehearsal.Misses] = squashed(own.misses / 2);
    row[Rehearsal.MoreMisses] = squashed(2 * (own.misses - usual.misses));
    row[Rehearsal.MoreBlocks] = squashed(own.blocks - usual.blocks);
  }
}

function outcomeOf(lead: number, { safety, ballChance, sackChance, earlyRisk, blocks, misses }: KindDice) {
  return { lead, safety, ballChance, sackChance, earlyRisk, blocks, misses };
}
