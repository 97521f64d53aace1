/**
 * A pause in play, at which coaches may play the cards of that moment. The stack is public, so a frame that waits under
 * others is pushed whenever the side has any card at all. Only one that runs at once may depend on which.
 */
import { Act, argumentOf, kindOf } from '../actions/action.ts';
import { Service, Spell } from '../league-match/terms.ts';
import { cast, mayCast } from '../league-match/wizard.ts';
import { defineChoice, type Step } from '../rules/step.ts';
import type { State } from '../state/state.ts';
import { Decision, NOBODY, otherSide, type Side } from '../state/terms.ts';
import { Moment, type Card, type Moments } from './cards.ts';
import { CLUB_CARDS } from './club-cards.ts';
import { DRIVE_CARDS } from './drive-cards.ts';
import type { Effect } from './effect.ts';
import { spend } from './play.ts';
import { TURN_CARDS } from './turn-cards.ts';

/** A reaction has no entry, and is never offered here, since it has no moment. */
const EFFECTS = { ...CLUB_CARDS, ...DRIVE_CARDS, ...TURN_CARDS } as Readonly<Record<Card, Effect>>;

const ALL_SPELLS = (1 << Object.keys(Spell).length) - 1;

export function isForWizard(moments: Moments): boolean {
  return moments === Moment.BeforeOwnTurn || moments === Moment.AfterOwnTurn;
}

const targetChoice = defineChoice('card target', Decision.CardTarget, {
  offer: (s, options, _, card: Card, side: Side) => EFFECTS[card].targets!(s, options, side),
  choose: (s, action, _, card: Card, side: Side) => EFFECTS[card].play(s, side, action),
});

function play(s: State, side: Side, card: Card): void {
  spend(s, side, card);
  if (EFFECTS[card].targets) s.ask(targetChoice, side, NOBODY, card, side);
  else EFFECTS[card].play(s, side, Act.Accept);
}

const pause: Step = defineChoice('pause', Decision.PlayCard, {
  offer(s, options, _, moments: Moments, side: Side) {
    if (s.turnOver) return;
    options.add(Act.Decline);
    const hand = s.hands[side];
    for (let index = 0; index < hand.length; index++) {
      const card = hand[index];
      if (s.isTimely(side, card, moments) && EFFECTS[card].mayPlay(s, side)) options.add(Act.Card + card);
    }
    if (isForWizard(moments) && mayCast(s, side)) options.addEach(Act.Spell, ALL_SPELLS);
  },
  choose(s, action, _, moments: Moments, side: Side) {
    if (action === Act.Decline) return;
    offerPause(s, side, moments);
    if (kindOf(action) === Act.Spell) cast(s, side, argumentOf(action) as Spell);
    else play(s, side, argumentOf(action) as Card);
  },
});

/** The side may play as many cards as it likes, before the step on top of the stack runs. */
export function offerPause(s: State, side: Side, moments: Moments): void {
  const hasAny = isForWizard(moments) ? s.hasService(side, Service.Wizard) : s.cardsLeft(side) !== 0;
  if (hasAny) s.ask(pause, side, NOBODY, moments, side);
}

/** The same for both sides, `first` before the other. */
export function offerPauses(s: State, first: Side, moments: Moments): void {
  offerPause(s, otherSide(first), moments);
  offerPause(s, first, moments);
}

/**
 * Just before a declaration. The active side has priority. This is the commonest pause by far, so it pushes nothing for
 * a side whose cards are for other moments.
 */
export function pauseBetweenActions(s: State, moments: Moments): void {
  const { active } = s;
  const own = moments | Moment.OwnTurn;
  const activeMay = s.holdsAnyFor(active, own);
  if (activeMay || s.holdsAnyFor(otherSide(active), moments)) offerPause(s, otherSide(active), moments);
  if (activeMay) offerPause(s, active, own);
}
