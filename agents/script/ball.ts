/** Plans for the ball: fetching it when it is loose, and moving it when it is ours. */
import { hasBit, lowestBit } from '../../env/bits.ts';
import { chanceToSetOff } from '../../env/routes/mover.ts';
import { mostGoForIts, pickUpTarget } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance } from '../../env/square.ts';
import { Ball, NOBODY, only, PlayerAction, type Player, type Players } from '../../env/state/terms.ts';
import { offerHailMaries, offerRelays, offerTeammateThrows, throwers } from './long-shots.ts';
import { bestOdds, chanceOfRoll } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { offerPasses } from './passes.ts';
import type { Shortlist } from './plan.ts';
import { heldValue, looseValue, shareOf, touchdownValue } from './prospects.ts';
import { offerRuns, valueOfCarrying } from './runs.ts';
import { shelter } from './shelter.ts';
import { fallCost, gripOf } from './worth.ts';

/** With this much movement left after the pick-up, a player can get the ball away from danger. */
const GETAWAY = 4;

/** The action with which to fetch the ball, so that he can send it on if that turns out best. */
function actionToFetch(o: Outlook, fetcher: Player, left: number): PlayerAction {
  const { s } = o;
  if (s.action !== PlayerAction.None) return s.action;
  // On the last turn, the Pass action is kept for throwing whoever takes the hand-off.
  let mateAtHand = o.turnsLeft === 0 && throwers(o) !== 0;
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
  const lying = looseValue(o, ball, o.weights.leftLying * share);

  // Those who need no roll on the way come first, since they spare most of the searches for the rest.
  const free = o.unmarked(fetchers);
  let risky = 0;
  for (let rest = fetchers; rest !== 0; rest &= rest - 1) {
    const fetcher = lowestBit(rest);
    const away = distance(s.square(fetcher), ball);
    if (away > s.ma(fetcher) + mostGoForIts(s, fetcher) || bestCaseOfFetching(o, fetcher, share, lying) <= list.bar)
      continue;
    if (!hasBit(free, fetcher) || away > s.ma(fetcher) || !o.routesOf(fetcher).isSafe(ball)) risky |= 1 << fetcher;
    else offerFetch(o, fetcher, chanceToPickUp(o, fetcher), o.routesOf(fetcher).length(ball), share, lying, list);
  }
  for (let rest = risky; rest !== 0 && !o.isContent(list); rest &= rest - 1) {
    const fetcher = lowestBit(rest);
    const hazard = distance(s.square(fetcher), ball) > s.ma(fetcher) && hasBit(free, fetcher) ? 0 : 1;
    if (bestOdds(o, fetcher, hazard) * bestCaseOfFetching(o, fetcher, share, lying) <= list.bar) continue;
    const chance = o.chanceToReach(fetcher, ball);
    if (chance > 0) offerFetch(o, fetcher, chance, o.routesOf(fetcher).estimatedLength, share, lying, list);
  }
}

function chanceToPickUp(o: Outlook, fetcher: Player): number {
  const { s } = o;
  return chanceOfRoll(pickUpTarget(s, fetcher, s.ball), s.has(fetcher, Skill.SureHands) ? 1 : o.rerollTrust(fetcher));
}

function bestCaseOfFetching(o: Outlook, fetcher: Player, share: number, lying: number): number {
  const left = o.s.ma(fetcher) - distance(o.s.square(fetcher), o.s.ball);
  return o.expect(chanceToPickUp(o, fetcher), gainOfFetching(o, fetcher, left, share, lying), 0);
}

function offerFetch(
  o: Outlook,
  fetcher: Player,
  chance: number,
  length: number,
  share: number,
  lying: number,
  list: Shortlist,
): void {
  const { s } = o;
  const left = o.routesOf(fetcher).mover.free - length;
  const picksUp = chanceToPickUp(o, fetcher);
  const loss = o.weights.turnover + (chance < picksUp ? fallCost(o, fetcher) / 2 : 0);
  const value = chanceToSetOff(s, fetcher) * o.expect(chance, gainOfFetching(o, fetcher, left, share, lying), -loss);
  if (value > list.bar) list.offer(fetcher, actionToFetch(o, fetcher, left), s.ball, s.ball, value, 1 - chance);
}

/** A guess at what he gains by picking up the ball, with `left` squares of movement to come. */
function gainOfFetching(o: Outlook, fetcher: Player, left: number, share: number, lying: number): number {
  const { s } = o;
  const run = Math.max(0, left);
  const toGo = o.toGo(s.ball) - run;
  if (toGo <= 0) return touchdownValue(o) - lying;
  const kept = 1 - (1 - share) * (1 - (0.5 * Math.min(GETAWAY, run)) / GETAWAY) * o.weights.exposed;
  return kept * Math.max(1, heldValue(o, toGo + run / 2, s.ma(fetcher)) - lying) + o.weights.grip * gripOf(s, fetcher);
}

/** Offers all that can be done with a ball that we hold, each at what it gains over leaving the carrier where he is. */
export function offerCarrierPlans(o: Outlook, list: Shortlist): void {
  const { s } = o;
  const { carrier } = s;
  const mayAct = s.actor === NOBODY ? (o.ready & only(carrier)) !== 0 : s.actor === carrier;
  if (!mayAct) return;
  shelter.survey(o).carriedBy(carrier);
  const baseline = valueOfCarrying(o, s.ball);
  offerRuns(o, carrier, baseline, list, o.settings.care === 0);
  if (list.mostRisk === 0) return;
  if (o.settings.care > 0 || o.turnsLeft * s.ma(carrier) < o.toGo(s.ball)) offerPasses(o, baseline, list);
  offerHailMaries(o, baseline, list);
  offerRelays(o, baseline, list);
  if (s.actor === NOBODY) offerTeammateThrows(o, baseline, list);
}

export function offerBallPlans(o: Outlook, list: Shortlist): void {
  if (o.weHold) offerCarrierPlans(o, list);
  else offerFetches(o, o.ready, list);
}
