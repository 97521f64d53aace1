import { CARDS } from '../cards/cards.ts';
import { isForWizard } from '../cards/pause.ts';
import { inWords, namesOf } from '../enum.ts';
import { subjectOf } from '../rules/question.ts';
import { decisionOf } from '../rules/run.ts';
import type { StateView } from '../state/state.ts';
import { Decision, NOBODY, sideOf, slotOf } from '../state/terms.ts';
import { inGold } from '../teams/value.ts';
import { cardInQuestion, harmInQuestion, momentsInQuestion, priceInQuestion } from './question.ts';
import { spellInQuestion, staffInQuestion } from './question.ts';
import { Harm, Spell, Staff } from './terms.ts';

const HARMS = ['unhurt', 'stunned', 'knocked out', 'badly hurt', 'seriously injured', 'dying'];

function subjectName(s: StateView): string {
  const player = subjectOf(s);
  return player === NOBODY ? '' : s.fixture.lineups[sideOf(player)].players[slotOf(player)].name;
}

function cardPrompt(s: StateView): string {
  const card = cardInQuestion(s);
  if (card === null) return isForWizard(momentsInQuestion(s)) ? "Cast the wizard's one spell now?" : 'Play a card now?';
  const { name, when, effect } = CARDS[card];
  const harm = harmInQuestion(s);
  return `${harm === Harm.None ? when : `${subjectName(s)} is ${HARMS[harm]}`}. Play ${name}? ${effect}`;
}

/** Puts the league decision in hand to the person who must make it. It is empty for any other decision. */
export function leaguePrompt(s: StateView): string {
  switch (decisionOf(s)) {
    case Decision.PlayCard:
      return cardPrompt(s);
    case Decision.CardTarget: {
      const { name, effect } = CARDS[cardInQuestion(s)!];
      return `Choose for ${name}. ${effect}`;
    }
    case Decision.SpellTarget:
      return spellInQuestion(s) === Spell.Fireball
        ? 'Aim the Fireball. Each standing player in or beside that square falls on a 4+.'
        : 'Aim the Lightning at an opponent. He falls on a 2+.';
    case Decision.Apothecary:
      return `${subjectName(s)} is ${HARMS[harmInQuestion(s)]}. Use the apothecary, who cancels it on a 2+?`;
    case Decision.RaiseDead:
      return `${subjectName(s)} is dead. Raise him as a Zombie?`;
    case Decision.PayStaff: {
      const staff = inWords(namesOf(Staff)[staffInQuestion(s)]);
      return `Your ${staff} has had a better offer. Pay ${inGold(priceInQuestion(s))} to keep him?`;
    }
    default:
      return '';
  }
}
