/** Hands that a caller gives to a match. */
import type { Fixture } from '../fixture.ts';
import { InputError, quoted } from '../input/input-error.ts';
import type { Opening } from '../opening.ts';
import { beginMatch } from '../rules/halves.ts';
import { cardOf, CARDS, type Card, type Hands } from './cards.ts';
import { Decks, isMagicItem, MOST_CARDS } from './decks.ts';

/** Cards by name or by number. */
export type HandsSource = readonly [home: readonly (string | number)[], away: readonly (string | number)[]];

function readHand(source: HandsSource[number], decks: Decks): Card[] {
  if (source.length > MOST_CARDS) throw new InputError(`A hand has ${MOST_CARDS} cards at most, not ${source.length}.`);
  const hand = Array.from(source, cardOf);
  for (const card of hand) {
    const { name, copies } = CARDS[card];
    if (!decks.take(card)) throw new InputError(`The hands have more of ${name} than the ${copies} in its deck.`);
  }
  const items = hand.filter(isMagicItem).map((card) => CARDS[card].name);
  if (items.length > 1) throw new InputError(`A hand has one Magic Item at most, not ${items.join(' and ')}.`);
  return hand;
}

/** Throws `InputError` for hands that could not have been drawn. */
export function readHands(source: HandsSource): Hands {
  if (!Array.isArray(source) || source.length !== 2 || !source.every(Array.isArray)) {
    throw new InputError(`hands must be home's and away's lists, such as [["Pit Trap"], []], not ${quoted(source)}.`);
  }
  const decks = new Decks();
  return [readHand(source[0], decks), readHand(source[1], decks)];
}

/** A league match that begins with these cards, instead of dealing its own. */
export function withHands(fixture: Fixture, source: HandsSource): Opening {
  if (!fixture.league) throw new InputError('Cards are for league matches. Give league: true as well as hands.');
  const hands = readHands(source);
  return { fixture, begin: (s) => beginMatch(s, hands) };
}
