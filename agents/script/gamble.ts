/** The stage of a turn that takes the risks which were put off. */
import { only } from '../../env/state/terms.ts';
import { offerBallPlans } from './ball.ts';
import { offerBlitzes, offerBlocks, offerFirstBlock } from './blocks.ts';
import { offerFouls } from './fouls.ts';
import { offerDodges } from './moves.ts';
import { Note, toSlots } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { Plan, Shortlist } from './plan.ts';
import { castOf, worthHitting } from './put-off.ts';

/** Keeps a plan with no risk from counting as infinitely urgent. */
const SLIGHT_RISK = 0.005;

const list = new Shortlist();
const chosen = new Plan();

/** Takes the list's best plan if it gains more for its risk than the one chosen so far, and notes what waits on either. */
function compare(o: Outlook): void {
  const { best } = list;
  if (!best) return;
  const better = best.value * (chosen.risk + SLIGHT_RISK) > chosen.value * (best.risk + SLIGHT_RISK);
  o.notes[Note.Pending] += Math.round(better ? chosen.value : best.value);
  if (better) chosen.copyFrom(best);
}

/** Of all that is worth its risk, what gains most for it goes first. */
export function gamble(o: Outlook): Plan | undefined {
  const { s, notes } = o;
  notes[Note.Idle] = toSlots(o.ready);
  notes[Note.Pending] = chosen.value = 0;
  list.clear();
  if (o.settings.care === 0) {
    offerFirstBlock(o, list);
    return list.best;
  }
  if (!o.theyHold) offerBallPlans(o, list);
  compare(o);
  const needed = list.best ? castOf(o, list.best) : 0;
  const foes = worthHitting(o, needed);
  const others = o.ready & ~only(s.carrier) & ~needed;
  const stuck = o.weHold && o.isMarked(s.ball) ? o.ready & only(s.carrier) : 0;

  offerBlocks(o, others, foes, list.clear());
  compare(o);
  offerBlitzes(o, others | stuck, foes, list.clear());
  compare(o);
  if (o.foeTurnsLeft > 0) {
    offerDodges(o, others & ~o.noted(Note.Stuck), list.clear());
    compare(o);
  }
  if (chosen.value > 0) return chosen;
  offerFouls(o, others, list.clear());
  return list.best;
}
