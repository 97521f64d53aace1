/** Playing a card, and offering one as a reaction in the middle of a rule. */
import { Act } from '../actions/action.ts';
import { defineChoice, type Step } from '../rules/step.ts';
import type { State } from '../state/state.ts';
import { Decision, type Player, type Side } from '../state/terms.ts';
import type { Card } from './cards.ts';

/** What the step that follows an offer is given, as its third argument. */
export const KEPT = 0;
export const PLAYED = 1;

/** Shows the card, and uses it up. */
export function spend(s: State, side: Side, card: Card): void {
  s.setPlayed(side, card);
  s.setCardsLeft(side, s.cardsLeft(side) - 1);
  s.listener?.cardPlayed?.(side, card);
}

export const reaction = defineChoice('reaction', Decision.PlayCard, {
  offer(s, options, _, card: Card, side: Side) {
    options.add(Act.Decline);
    if (s.holds(side, card)) options.add(Act.Card + card);
  },
  choose(s, action, _, card: Card, side: Side) {
    if (action === Act.Decline) return;
    spend(s, side, card);
    s.deliver(PLAYED);
  },
});

/**
 * If the side holds the card, asks it, and returns true: the rule then goes on in `next`, with `subject`, `second` and
 * `PLAYED` or `KEPT`. Otherwise it does nothing, and the caller goes on at once, so single matches pay only for a test.
 */
export function offerCard(s: State, side: Side, card: Card, next: Step, subject: Player, second = 0): boolean {
  if (!s.holds(side, card)) return false;
  s.push(next, subject, second, KEPT);
  s.ask(reaction, side, subject, card, side);
  return true;
}
