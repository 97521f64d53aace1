/** The details of a league decision, by name. `subjectOf` gives the player whom it concerns. */
import { Card, type Moments } from '../cards/cards.ts';
import { priceToKeep } from '../cards/club-cards.ts';
import { reaction } from '../cards/play.ts';
import { decisionOf } from '../rules/run.ts';
import type { StateView } from '../state/state.ts';
import { Decision } from '../state/terms.ts';
import { Harm, type Spell, type Staff } from './terms.ts';

function isReaction(s: StateView): boolean {
  return s.depth > 0 && s.step === reaction.id;
}

/** Any decision: the card that is offered as a reaction or is being aimed, or null. */
export function cardInQuestion(s: StateView): Card | null {
  return isReaction(s) || decisionOf(s) === Decision.CardTarget ? (s.second as Card) : null;
}

/** Any decision: the moments of the pause in hand, or 0. */
export function momentsInQuestion(s: StateView): Moments {
  return decisionOf(s) === Decision.PlayCard && !isReaction(s) ? s.second : 0;
}

/** Any decision: what the apothecary or a Healing Scroll would cancel, or `Harm.None`. */
export function harmInQuestion(s: StateView): Harm {
  if (decisionOf(s) === Decision.Apothecary) return s.second as Harm;
  return cardInQuestion(s) === Card.HealingScroll ? (s.pendingSecond as Harm) : Harm.None;
}

/** `SpellTarget`: the spell that is being aimed. */
export function spellInQuestion(s: StateView): Spell {
  return s.second as Spell;
}

/** `PayStaff`: who has had A Better Offer. */
export function staffInQuestion(s: StateView): Staff {
  return s.second as Staff;
}

/** `PayStaff`: the gold for which he would stay. */
export function priceInQuestion(s: StateView): number {
  return priceToKeep(staffInQuestion(s), s.third);
}
