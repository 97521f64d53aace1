/** Lines for what only a league match has: cards, staff and the casualty table. */
import { CARDS, type Card } from '../cards/cards.ts';
import { inWords, namesOf } from '../enum.ts';
import { Harm, Spell, Staff, type Club } from '../league-match/terms.ts';
import type { StateView } from '../state/state.ts';
import type { Player, Side } from '../state/terms.ts';
import type { CardFace, Line } from './story.ts';
import { labelsOf, team, who, words } from './words.ts';

export const SPELL_LABELS = labelsOf(Spell);

export function faceOf(card: Card): CardFace {
  const { name, when, effect } = CARDS[card];
  return { name, when, effect };
}

export function staffInWords({ staff, zombieSlot }: Club): string[] {
  const hired = namesOf(Staff).flatMap((key, kind) => {
    const name = inWords(key);
    if (staff[kind] < 2) return staff[kind] === 1 ? name : [];
    return `${staff[kind]} ${name}${kind === Staff.AssistantCoach ? 'es' : 's'}`;
  });
  return zombieSlot === null ? hired : [...hired, 'necromancer'];
}

export function cardLine(side: Side, card: Card): Line {
  const { name, effect } = CARDS[card];
  return { words: words`${team(side)} plays ${name}`, side, card: name, note: effect };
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
