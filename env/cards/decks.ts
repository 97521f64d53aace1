/** Drawing cards. Both coaches draw from one set of decks, and nothing is put back. */
import { cutAt, Roll, rollTotal, type Dice } from '../dice/dice.ts';
import { otherSide, Side } from '../state/terms.ts';
import { CARDS, Deck, type Card, type Hands } from './cards.ts';

/** Three for the roll, three for the handicap, one for a trophy, and one to spare. */
export const MOST_CARDS = 8;

const DECKS = Object.values(Deck);
const FULL_DECKS: readonly (readonly Card[])[] = DECKS.map((deck) =>
  CARDS.filter((info) => info.deck === deck).flatMap(({ card, copies }) => Array.from({ length: copies }, () => card)),
);

export function isMagicItem(card: Card): boolean {
  return CARDS[card].deck === Deck.MagicItems;
}

/** How many cards a coach takes, before any handicap. */
export function rollHandSize(dice: Dice): number {
  const face = dice.roll(Roll.HandSize, 1, 6, cutAt(2) | cutAt(6));
  if (face === 1) return 1;
  return face === 6 ? 3 : 2;
}

export class Decks {
  readonly #left = FULL_DECKS.map((deck) => [...deck]);

  /** The decks from which the holder of these cards may draw another. He takes one Magic Item at most. */
  open(hand: readonly Card[]): Deck[] {
    if (hand.length >= MOST_CARDS) return [];
    return DECKS.filter((deck) => this.#left[deck].length > 0 && !(deck === Deck.MagicItems && hand.some(isMagicItem)));
  }

  /** The deck must be open. */
  draw(deck: Deck, dice: Dice): Card {
    const cards = this.#left[deck];
    return cards.splice(rollTotal(dice, Roll.Draw, 1, cards.length) - 1, 1)[0];
  }

  /** Takes out a copy of the card, and returns false if none is left. */
  take(card: Card): boolean {
    const cards = this.#left[CARDS[card].deck];
    return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
  }

  /** Adds cards to a hand, each from an open deck picked at random, until it has `size` or no deck is open. */
  fill(hand: Card[], size: number, dice: Dice): Card[] {
    for (let open = this.open(hand); hand.length < size && open.length > 0; open = this.open(hand)) {
      hand.push(this.draw(open[rollTotal(dice, Roll.Draw, 1, open.length) - 1], dice));
    }
    return hand;
  }
}

function handsOf(side: Side, own: readonly Card[], other: readonly Card[]): Hands {
  return side === Side.Home ? [own, other] : [other, own];
}

/** Both hands, for a match that is given none. `first` rolls and draws first. */
export function deal(dice: Dice, first: Side, bonusCards: readonly number[]): Hands {
  const decks = new Decks();
  const hand = (side: Side): Card[] => decks.fill([], rollHandSize(dice) + bonusCards[side], dice);
  return handsOf(first, hand(first), hand(otherSide(first)));
}

/** Hands that `side` cannot tell from these: its own, and the other's with all but those `shown` drawn again. */
export function redeal(hands: Hands, side: Side, shown: readonly Card[], dice: Dice): Hands {
  const decks = new Decks();
  for (const card of [...hands[side], ...shown]) decks.take(card);
  return handsOf(side, hands[side], decks.fill([...shown], hands[otherSide(side)].length, dice));
}
