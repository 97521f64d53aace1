/** Lines for what only a league match has: cards, staff and the casualty table. */
import { CARDS, type Card } from '../cards/cards.ts';
import { Harm, Spell } from '../league-match/terms.ts';
import type { StateView } from '../state/state.ts';
import type { Player, Side } from '../state/terms.ts';
import type { Line } from './story.ts';
import { labelsOf, team, who, words } from './words.ts';

export const SPELL_LABELS = labelsOf(Spell);

export function handLine(side: Side, hand: readonly Card[]): Line {
  return { words: words`${team(side)} holds ${hand.map((card) => CARDS[card].name).join(', ') || 'no card'}` };
}

export function cardLine(side: Side, card: Card): Line {
  return { words: words`${team(side)} plays ${CARDS[card].name}`, note: CARDS[card].effect };
}

export function spellLine(side: Side, spell: Spell): Line {
  return { words: words`${team(side)}’s wizard casts ${SPELL_LABELS[spell]}` };
}

export function staffLine(side: Side, staff: 'apothecary' | 'necromancer', player: Player): Line {
  return { words: words`${team(side)}’s ${staff} ${staff === 'apothecary' ? 'treats' : 'raises'} ${who(player)}` };
}

export function fateLine(s: StateView, player: Player): Line {
  const fate = s.fate(player);
  if (fate === Harm.SeriousInjury)
    return { words: words`${who(player)} is seriously injured`, note: `D66: ${s.d66(player)}` };
  return { words: words`${who(player)} is ${fate === Harm.Dead ? 'dead' : 'badly hurt'}` };
}
