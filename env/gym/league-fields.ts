/** Writes the fields of an observation that only a league match has. In a single match they stay 0. */
import { CARDS, type Card } from '../cards/cards.ts';
import { lowestBit } from '../bits.ts';
import { cardInQuestion, harmInQuestion, momentsInQuestion, priceInQuestion } from '../league-match/question.ts';
import { decisionOf } from '../rules/run.ts';
import type { StateView } from '../state/state.ts';
import { Decision, otherSide, type Side } from '../state/terms.ts';
import { CARD_BYTES, Field, FIELDS_START as AT } from './observation.ts';

const PRICE_UNIT = 10_000;

function setCardBit(image: Uint8Array, field: Field, card: Card): void {
  image[AT + field + (card >> 3)] |= 1 << (card & 7);
}

function writeCards(s: StateView, side: Side, dealt: readonly Card[], image: Uint8Array): void {
  image.fill(0, AT + Field.OwnHand, AT + Field.OpposingPlayed + CARD_BYTES);
  for (let index = 0; index < dealt.length; index++) {
    setCardBit(image, s.hasPlayed(side, dealt[index]) ? Field.OwnPlayed : Field.OwnHand, dealt[index]);
  }
  for (let card = 0; card < CARDS.length; card++) {
    if (s.hasPlayed(otherSide(side), card as Card)) setCardBit(image, Field.OpposingPlayed, card as Card);
  }
  image[AT + Field.OwnCardsLeft] = s.cardsLeft(side);
  image[AT + Field.OpposingCardsLeft] = s.cardsLeft(otherSide(side));
}

export function writeLeagueQuestion(s: StateView, image: Uint8Array): void {
  const moments = momentsInQuestion(s);
  image[AT + Field.Moment] = moments === 0 ? 0 : lowestBit(moments) + 1;
  image[AT + Field.Card] = (cardInQuestion(s) ?? -1) + 1;
  image[AT + Field.Harm] = harmInQuestion(s);
  image[AT + Field.Price] = decisionOf(s) === Decision.PayStaff ? priceInQuestion(s) / PRICE_UNIT : 0;
}

/** `dealt` is the side's own hand as it began. */
export function writeLeagueTracks(s: StateView, side: Side, dealt: readonly Card[], image: Uint8Array): void {
  const opponent = otherSide(side);
  // A card changes places only as one is played.
  const sameCards =
    image[AT + Field.OwnCardsLeft] === s.cardsLeft(side) &&
    image[AT + Field.OpposingCardsLeft] === s.cardsLeft(opponent);
  if (!sameCards || image[AT + Field.League] === 0) writeCards(s, side, dealt, image);
  image[AT + Field.League] = 1;
  image[AT + Field.OwnServices] = s.services(side);
  image[AT + Field.OpposingServices] = s.services(opponent);
}
