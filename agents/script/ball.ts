/** Plans for the ball: fetching it when it is loose, and moving it when it is ours. */
import { lowestBit } from '../../env/bits.ts';
import { chanceToSetOff } from '../../env/routes/mover.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { distance } from '../../env/square.ts';
import { Ball, NOBODY, only, PlayerAction, type Player, type Players } from '../../env/state/terms.ts';
import { offerHailMaries, offerTeammateThrows } from './long-shots.ts';
import type { Outlook } from './outlook.ts';
import { offerPasses } from './passes.ts';
import type { Shortlist } from './plan.ts';
import { heldValue, looseValue, shareOf, touchdownValue } from './prospects.ts';
import { offerRuns, valueOfCarrying } from './runs.ts';
import { shelter } from './shelter.ts';
import { fallCost, gripOf } from './worth.ts';

/** With this much movement left after the pick-up, a player can get the ball away from danger. */
const GETAWAY = 4;
/** The share of our claim on a loose ball that is left if we end the turn without it. */
const LEFT_LYING = 0.6;

/** The action with which to fetch the ball, so that he can send it on if that turns out best. */
function actionToFetch(o: Outlook, fetcher: Player, left: number): PlayerAction {
  const { s } = o;
  if (s.action !== PlayerAction.None) return s.action;
  let mateAtHand = false;
  for (let rest = o.mates & o.ready & ~only(fetcher); rest !== 0; rest &= rest - 1) {
    const square = s.square(lowestBit(rest));
    mateAtHand ||= distance(square, s.ball) <= left + 1 && o.toGo(square) <= s.ma(lowestBit(rest));
  }
  if (mateAtHand && s.actionsLeft(PlayerAction.HandOff) > 0) return PlayerAction.HandOff;
  return s.actionsLeft(PlayerAction.Pass) > 0 ? PlayerAction.Pass : PlayerAction.Move;
}

export function offerFetches(o: Outlook, fetchers: Players, list: Shortlist): void {
  const { s } = o;
  const { ball } = s;
  if (s.ballState !== Ball.Resting) return;
  const share = shareOf(o, ball);
  const lying = looseValue(o, ball, LEFT_LYING * share);

  // Those who need no roll on the way come first, since they spare most of the searches for the rest.
  for (let pass = 0; pass < 2; pass++) {
    for (let rest = fetchers; rest !== 0; rest &= rest - 1) {
      const fetcher = lowestBit(rest);
      const away = distance(s.square(fetcher), ball);
      if (away > s.ma(fetcher) + mostGoForIts(s, fetcher)) continue;
      const routes = o.routesOf(fetcher);
      const safe = routes.isSafe(ball);
      if (safe !== (pass === 0)) continue;
      const bestCase = valueOfFetching(o, fetcher, routes.mover.free - away, share, lying) - lying;
      if (bestCase * (safe ? 1 : 0.8) <= list.bar || !routes.canReach(ball)) continue;

      if (!safe) routes.focusOn(ball);
      const left = routes.mover.free - routes.length(ball);
      const chance = o.chanceToReach(fetcher, ball);
      const gain = valueOfFetching(o, fetcher, left, share, lying) - lying;
      const loss = o.weights.turnover + (safe ? 0 : fallCost(o, fetcher) / 2);
      const value = chanceToSetOff(s, fetcher) * o.expect(chance, gain, -loss);
      list.offer(fetcher, actionToFetch(o, fetcher, left), ball, ball, value, 1 - chance);
    }
  }
}

/** A guess at the ball's worth once he has picked it up, with `left` squares of movement to come. */
function valueOfFetching(o: Outlook, fetcher: Player, left: number, share: number, lying: number): number {
  const { s } = o;
  const run = Math.max(0, left);
  const toGo = o.toGo(s.ball) - run;
  if (toGo <= 0) return touchdownValue(o);
  const kept = 1 - (1 - share) * (1 - (0.5 * Math.min(GETAWAY, run)) / GETAWAY) * o.weights.exposed;
  return lying + kept * Math.max(1, heldValue(o, toGo + run / 2, s.ma(fetcher)) - lying) + gripOf(s, fetcher) / 2;
}

/** Offers all that can be done with a ball that we hold, each at what it gains over leaving the carrier where he is. */
export function offerCarrierPlans(o: Outlook, list: Shortlist): void {
  const { s } = o;
  const { carrier } = s;
  const mayAct = s.actor === NOBODY ? (o.ready & only(carrier)) !== 0 : s.actor === carrier;
  if (!mayAct) return;
  shelter.survey(o).carriedBy(carrier);
  const baseline = valueOfCarrying(o, s.ball);
  offerRuns(o, carrier, baseline, list);
  if (list.mostRisk === 0) return;
  if (o.settings.care > 0 || o.turnsLeft * s.ma(carrier) < o.toGo(s.ball)) offerPasses(o, baseline, list);
  offerHailMaries(o, baseline, list);
  if (s.actor === NOBODY) offerTeammateThrows(o, baseline, list);
}

export function offerBallPlans(o: Outlook, list: Shortlist): void {
  if (o.weHold) offerCarrierPlans(o, list);
  else offerFetches(o, o.ready, list);
}
