/** The script's answers to the decisions of a league match. Any coach may hand them over, since they use no notes. */
import { Act, argumentOf, type Action } from '../../../env/actions/action.ts';
import { Card } from '../../../env/cards/cards.ts';
import type { Spell } from '../../../env/league-match/terms.ts';
import { NOTES_A_SIDE } from '../../../env/state/layout.ts';
import { Decision, isLeagueDecision, type LeagueDecision } from '../../../env/state/terms.ts';
import type { View } from '../../../env/view.ts';
import { BALANCED } from '../../styles.ts';
import { bestOf, type Judge } from '../choose.ts';
import { Outlook } from '../outlook.ts';
import { WEIGHTS } from '../weights.ts';
import { judgeSpellTarget, valueOfCasting, wantsApothecary, wantsToPay } from './staff.ts';
import { judgeCardTarget } from './targets.ts';
import { TIMINGS } from './timing.ts';

const judgePlay: Judge = (o, action, kind) => {
  if (kind === Act.Decline) return 0;
  if (kind === Act.Spell) return valueOfCasting(o, argumentOf(action) as Spell);
  const card = argumentOf(action) as Card;
  if (!TIMINGS[card](o)) return -1;
  // What a donation is worth depends on whether the side's Bankruptcy has been played, so it goes last.
  return card === Card.LargeDonation ? 1 : 2;
};

function acceptIf(wants: (o: Outlook) => boolean): Judge {
  return (o, _, kind) => (kind === Act.Decline ? 0 : wants(o) ? 1 : -1);
}

const JUDGES: Readonly<Record<LeagueDecision, Judge>> = {
  [Decision.PlayCard]: judgePlay,
  [Decision.CardTarget]: judgeCardTarget,
  [Decision.SpellTarget]: judgeSpellTarget,
  [Decision.Apothecary]: acceptIf(wantsApothecary),
  [Decision.RaiseDead]: acceptIf(() => true),
  [Decision.PayStaff]: acceptIf(wantsToPay),
};

const outlook = new Outlook(BALANCED, WEIGHTS);
const unusedNotes = new Int16Array(NOTES_A_SIDE);

/** Call this where `isLeagueDecision(view.decision)`. */
export function decideLeague(view: View): Action {
  const { decision } = view;
  if (!isLeagueDecision(decision)) throw new Error('decideLeague answers only the decisions about cards and staff.');
  return bestOf(outlook.look(view, unusedNotes), view.legalActions(), JUDGES[decision]);
}
