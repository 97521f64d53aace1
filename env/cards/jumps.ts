/** Secret Way and Bounding Leap, which take a player over everything to an empty square. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, chooseSquare, squareOf } from '../actions/action.ts';
import { mustBlock } from '../rules/may-act.ts';
import { reach } from '../rules/movement.ts';
import { defineChoice, defineStep } from '../rules/step.ts';
import { squareAt, xOf, yOf } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, Flag, PlayerAction, sideOf, type Player } from '../state/terms.ts';
import { Card } from './cards.ts';
import { rollFor } from './effect.ts';
import { offerCard, PLAYED } from './play.ts';

export const BOUND = 3;

export function mayJump(s: StateView, player: Player): boolean {
  return !s.is(player, Flag.MindBlown);
}

function offerLandings(s: StateView, options: ActionList, player: Player, squares: number): void {
  const from = s.square(player);
  for (let y = yOf(from) - squares; y <= yOf(from) + squares; y++) {
    for (let x = xOf(from) - squares; x <= xOf(from) + squares; x++) {
      if (s.contains(x, y) && s.isEmpty(squareAt(x, y))) options.add(chooseSquare(squareAt(x, y)));
    }
  }
}

const landing = defineChoice('jump', Decision.CardTarget, {
  offer(s, options, player, card: Card, squares) {
    // He was chosen before the roll, which may take him nowhere that he wants to go.
    if (card === Card.SecretWay) options.add(Act.Decline);
    offerLandings(s, options, player, squares);
  },
  choose(s, action, player) {
    if (action === Act.Decline) return;
    s.move(player, squareOf(action));
    if (player === s.actor) s.hasMoved = true;
    reach(s, player);
  },
});

export function secretWay(s: State, player: Player): void {
  s.ask(landing, sideOf(player), player, Card.SecretWay, rollFor(s, player));
}

const boundOffered = defineStep('bounding leap offered', (s, player, _, card) => {
  if (card === PLAYED) s.ask(landing, sideOf(player), player, Card.BoundingLeap, BOUND);
});

/** Whether the actor could leap now. He needs no movement left for it. */
export function mayBound(s: StateView, player: Player): boolean {
  if (s.actionOver || s.turnOver || s.action === PlayerAction.Block) return false;
  return !s.is(player, Flag.Held) && !mustBlock(s);
}

export function offerBound(s: State, player: Player): void {
  offerCard(s, s.active, Card.BoundingLeap, boundOffered, player);
}
