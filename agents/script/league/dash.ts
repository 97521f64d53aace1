/** A run that scores only because a card takes the carrier further: by a Bounding Leap, or by a second action. */
import { Card } from '../../../env/cards/cards.ts';
import { BOUND } from '../../../env/cards/jumps.ts';
import { Skill } from '../../../env/skills/skills.ts';
import { NOWHERE, squareAt, type Square } from '../../../env/square.ts';
import { Flag, forward } from '../../../env/state/terms.ts';
import type { View } from '../../../env/view.ts';
import type { Outlook } from '../outlook.ts';
import { Plan } from '../plan.ts';
import { ourShortfall } from './situation.ts';

/** While there are turns to come, a second run must have this many squares in hand for going round opponents. */
const DETOUR = 2;

const plan = new Plan();

/** The square nearest the end zone, and within `beyond` of it, that our carrier reaches with no roll. */
function springboard(o: Outlook, beyond: number, mustBeFree: boolean): Square {
  const { s, side } = o;
  const shortfall = ourShortfall(o);
  for (let toGo = Math.max(0, shortfall); toGo <= beyond; toGo++) {
    for (let y = 0; y < s.pitch.height; y++) {
      const square = squareAt(s.scoringColumn(side) - toGo * forward(side), y);
      if (!s.isOnPitch(square) || (mustBeFree && o.isMarked(square))) continue;
      if (o.routesOf(s.carrier).isSafe(square)) return square;
    }
  }
  return NOWHERE;
}

/** Where the first of two runs would end, or `NOWHERE` if two would not score. Call this only while we hold the ball. */
export function halfway(o: Outlook): Square {
  return springboard(o, o.s.ma(o.s.carrier) - (o.turnsLeft === 0 ? 0 : DETOUR), true);
}

function destination(o: Outlook, view: View): Square {
  const { s } = o;
  const shortfall = ourShortfall(o);
  if (shortfall === Infinity) return NOWHERE;
  if (s.is(s.carrier, Flag.SpareAction)) return shortfall > 0 ? halfway(o) : NOWHERE;
  // His second action is lost if anyone else goes first.
  if (s.is(s.carrier, Flag.Warped)) return springboard(o, 0, false);
  const mayBound = shortfall > 0 && shortfall <= BOUND && view.hand.includes(Card.BoundingLeap);
  return mayBound ? springboard(o, BOUND, false) : NOWHERE;
}

/** The plan to carry out before any other, if there is one. It is overwritten by the next call. */
export function dash(o: Outlook, view: View): Plan | undefined {
  // A Wild Animal acts first, whatever card the carrier could use.
  if (!o.s.fixture.league || (o.ready & o.s.withSkill(Skill.WildAnimal)) !== 0) return undefined;
  plan.player = o.s.carrier;
  plan.square = destination(o, view);
  return plan.square === NOWHERE ? undefined : plan;
}
