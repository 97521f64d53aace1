/** Passes and hand-offs. */
import { lowestBit } from '../../env/bits.ts';
import { longestRange, measure } from '../../env/rules/ranges.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { neighbour, distance, GRID_WIDTH, NOWHERE, type Square } from '../../env/square.ts';
import { only, PlayerAction, type Player } from '../../env/state/terms.ts';
import { chanceToCatch, chanceToDeliver, chanceToFumble, chanceToThrow } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { Shortlist } from './plan.ts';
import { heldValue, looseValue, shareOf, touchdownValue } from './prospects.ts';
import { offerRuns, valueOfCarrying } from './runs.ts';
import { shelter } from './shelter.ts';

/** The points that a completion gains for each step of `passing` above 1. */
const LIKING = 14;
/** The share of a team-mate's claim on a dropped ball that is left once the turn is lost. */
const TURN_LOST = 0.7;

const onward = new Shortlist();

/** Whether the carrier could still take, or has declared, this action. */
export function mayTake({ s }: Outlook, action: PlayerAction): boolean {
  return s.action === PlayerAction.None ? s.actionsLeft(action) > 0 : s.action === action;
}

/** The worth of the ball in his hands, with the run that he may still make if that brings it above `needed`. */
function valueOfReceiving(o: Outlook, receiver: Player, needed: number): number {
  shelter.carriedBy(receiver);
  const standing = valueOfCarrying(o, o.s.square(receiver));
  if ((o.ready & only(receiver)) === 0 || o.toGo(o.s.square(receiver)) === 0) return standing;
  offerRuns(o, receiver, standing, onward.clear(1, Math.max(0, needed - standing)), true);
  return standing + (onward.best?.value ?? 0);
}

function valueOfDropping(o: Outlook, square: Square): number {
  return looseValue(o, square, TURN_LOST * shareOf(o, square)) - o.weights.turnover;
}

function bestCaseOfReceiving(o: Outlook, receiver: Player): number {
  const { s } = o;
  const run = (o.ready & only(receiver)) === 0 ? 0 : s.ma(receiver);
  const toGo = o.toGo(s.square(receiver)) - run;
  return toGo <= (run === 0 ? 0 : mostGoForIts(s, receiver)) ? touchdownValue(o) : heldValue(o, toGo, s.ma(receiver));
}

/** The safe square from which a pass is likeliest to arrive, or `NOWHERE`. */
function squareToThrowFrom(o: Outlook, thrower: Player, to: Square, trust: number): Square {
  const { s } = o;
  const { safe } = o.routesOf(thrower);
  const longest = longestRange(s, thrower);
  let best: Square = NOWHERE;
  let bestChance = 0;
  for (let row = 1; row <= s.pitch.height; row++) {
    for (let rest = safe.row(row); rest !== 0;) {
      const bit = o.foremost(rest);
      const from = row * GRID_WIDTH + bit;
      rest ^= 1 << bit;
      if (measure(from, to) > longest || chanceToThrow(s, thrower, from, to, trust) <= bestChance) continue;
      const chance = chanceToDeliver(s, thrower, from, to, trust);
      if (chance <= bestChance) continue;
      best = from;
      bestChance = chance;
    }
  }
  return best;
}

/** The square next to a team-mate that the carrier is likeliest to reach, or `NOWHERE`. */
export function squareToHandOffFrom(o: Outlook, carrier: Player, to: Square): Square {
  const { directions } = o;
  let best: Square = NOWHERE;
  let bestChance = 0;
  for (let index = 0; index < directions.length; index++) {
    const from = neighbour(to, directions[index]);
    if (o.routesOf(carrier).isSafe(from)) return from;
  }
  for (let index = 0; index < directions.length; index++) {
    const from = neighbour(to, directions[index]);
    const chance = o.chanceToReach(carrier, from, 0, 1);
    if (chance <= bestChance) continue;
    best = from;
    bestChance = chance;
  }
  return best;
}

/** Offers the carrier's passes and hand-offs, each at what it gains over `baseline`. */
export function offerPasses(o: Outlook, baseline: number, list: Shortlist): void {
  const { s, settings } = o;
  const { carrier, ball } = s;
  const mayPass = mayTake(o, PlayerAction.Pass);
  const mayHandOff = mayTake(o, PlayerAction.HandOff);
  if (settings.passing === 0 || !(mayPass || mayHandOff)) return;
  const liking = LIKING * (settings.passing - 1);
  const trust = o.rerollTrust(carrier);

  for (let rest = o.mates & ~only(carrier); rest !== 0; rest &= rest - 1) {
    const receiver = lowestBit(rest);
    const to = s.square(receiver);
    const turns = o.turnsLeft + Number((o.ready & only(receiver)) !== 0);
    if (settings.care === 0 && o.toGo(to) > turns * s.ma(receiver)) continue;
    const bestCase = bestCaseOfReceiving(o, receiver);
    const bonus = (o.toGo(to) < o.toGo(ball) ? liking : Math.min(0, liking)) - baseline;
    const near = mayHandOff && distance(ball, to) <= o.routesOf(carrier).mover.squares + 1;
    const caught = chanceToCatch(s, receiver, o.rerollTrust(receiver));
    if (o.expect(caught, bestCase, looseValue(o, to, TURN_LOST)) + bonus <= list.bar) continue;
    const dropped = valueOfDropping(o, to);
    const received = valueOfReceiving(o, receiver, dropped + (list.bar - bonus - dropped) / o.expect(caught, 1, 0));
    if (o.expect(caught, received, dropped) + bonus <= list.bar) continue;

    const beside = near ? squareToHandOffFrom(o, carrier, to) : NOWHERE;
    if (beside !== NOWHERE) {
      const chance = o.chanceToReach(carrier, beside) * caught;
      const value = o.expect(chance, received, dropped) + Math.min(bonus, -baseline);
      list.offer(carrier, PlayerAction.HandOff, beside, to, value, 1 - chance);
    }
    const from = mayPass ? squareToThrowFrom(o, carrier, to, trust) : NOWHERE;
    if (from !== NOWHERE) {
      const chance = chanceToDeliver(s, carrier, from, to, trust) * caught;
      // A fumble leaves the ball at the thrower's feet, not the receiver's.
      const fumbled = chanceToFumble(s, carrier, from, to, trust) / (1 - chance);
      const failed = dropped + fumbled * (valueOfDropping(o, from) - dropped);
      list.offer(carrier, PlayerAction.Pass, from, to, o.expect(chance, received, failed) + bonus, 1 - chance);
    }
  }
}
