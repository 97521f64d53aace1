import { CARDS, Deck, DECK_NAMES } from '../../env/cards/cards.ts';
import { table } from './markdown.ts';

export function cards(): string {
  return Object.values(Deck)
    .flatMap((deck) => {
      const rows = CARDS.filter((card) => card.deck === deck).map(({ name, copies, when, effect }) => [
        copies > 1 ? `${name} (${copies} copies)` : name,
        when,
        effect,
      ]);
      return [`### ${DECK_NAMES[deck]}`, table(['Card', 'When', 'Effect'], rows)];
    })
    .join('\n\n');
}
