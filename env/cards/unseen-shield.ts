import { chooseSquare, squareOf } from '../actions/action.ts';
import { landBall } from '../rules/ball.ts';
import { isUnderRuler } from '../rules/ranges.ts';
import { defineChoice, type Step } from '../rules/step.ts';
import { distance, NOWHERE, squareAt } from '../square.ts';
import type { State } from '../state/state.ts';
import { Decision, sideAgainst, type Player } from '../state/terms.ts';
import { Card } from './cards.ts';
import { offerCard } from './play.ts';

const stop = defineChoice('unseen shield', Decision.CardTarget, {
  offer(s, options) {
    for (let y = 0; y < s.pitch.height; y++) {
      for (let x = 0; x < s.pitch.width; x++) {
        if (isUnderRuler(s.ball, s.passTarget, squareAt(x, y))) options.add(chooseSquare(squareAt(x, y)));
      }
    }
  },
  choose(s, action) {
    s.passTarget = NOWHERE;
    landBall(s, squareOf(action));
  },
});

/** As `offerCard`, once the pass has been aimed. A pass to the next square has no square along its path. */
export function offerShield(s: State, thrower: Player, next: Step): boolean {
  return distance(s.ball, s.passTarget) > 1 && offerCard(s, sideAgainst(thrower), Card.UnseenShield, next, thrower);
}

export function raiseShield(s: State, thrower: Player): void {
  s.ask(stop, sideAgainst(thrower), thrower, Card.UnseenShield);
}
