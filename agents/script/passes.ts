/** Passes and hand-offs. */
import { lowestBit } from '../../env/bits.ts';
import { chanceOfD6 } from '../../env/dice/dice.ts';
import { approach } from '../../env/routes/path-actions.ts';
import { interceptors, longestRange, measure } from '../../env/rules/ranges.ts';
import { catchTarget, interceptionTarget, passModifier, passTarget } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, GRID_WIDTH, NOWHERE, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { only, PlayerAction, sideAgainst, type Player } from '../../env/state/terms.ts';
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

/** The chance of making a D6 roll, where the share `rerolled` of failures is rolled again. */
export function chanceOfRoll(need: number, rerolled: number): number {
  const chance = chanceOfD6(need);
  return chance + (1 - chance) * rerolled * chance;
}

export function chanceToCatch(s: StateView, catcher: Player, trust = 0): number {
  return chanceOfRoll(catchTarget(s, catcher, s.square(catcher), true), s.has(catcher, Skill.Catch) ? 1 : trust);
}

export function chanceToIntercept(s: StateView, player: Player): number {
  return chanceOfRoll(interceptionTarget(s, player), s.has(player, Skill.Catch) ? 1 : 0);
}

function chanceToClearRuler(s: StateView, thrower: Player, from: Square, to: Square): number {
  let worst = 0;
  for (let rest = interceptors(s, sideAgainst(thrower), from, to); rest !== 0; rest &= rest - 1) {
    worst = Math.max(worst, chanceToIntercept(s, lowestBit(rest)));
  }
  return 1 - (s.has(thrower, Skill.SafeThrow) ? worst / 6 : worst);
}

function chanceToThrow(s: StateView, thrower: Player, from: Square, to: Square, trust: number): number {
  const need = passTarget(s, thrower, passModifier(s, thrower, from, measure(from, to)));
  return chanceOfRoll(need, s.has(thrower, Skill.Pass) ? 1 : trust);
}

/** The chance that a pass is accurate and not intercepted. */
export function chanceToDeliver(s: StateView, thrower: Player, from: Square, to: Square, trust = 0): number {
  return chanceToThrow(s, thrower, from, to, trust) * chanceToClearRuler(s, thrower, from, to);
}

/** Whether the carrier could still take, or has declared, this action. */
export function mayTake({ s }: Outlook, action: PlayerAction): boolean {
  return s.action === PlayerAction.None ? s.actionsLeft(action) > 0 : s.action === action;
}

/** The worth of the ball in his hands, with the run that he may still make. */
function valueOfReceiving(o: Outlook, receiver: Player): number {
  shelter.carriedBy(receiver);
  const standing = valueOfCarrying(o, o.s.square(receiver));
  if ((o.ready & only(receiver)) === 0 || o.toGo(o.s.square(receiver)) === 0) return standing;
  offerRuns(o, receiver, standing, onward.clear());
  return standing + onward.bar;
}

function bestCaseOfReceiving(o: Outlook, receiver: Player): number {
  const { s } = o;
  const run = (o.ready & only(receiver)) === 0 ? 0 : s.ma(receiver);
  const toGo = o.toGo(s.square(receiver)) - run;
  return toGo <= (run === 0 ? 0 : 2) ? touchdownValue(o) : heldValue(o, toGo, s.ma(receiver));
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
    const bonus = (o.toGo(to) < o.toGo(ball) ? liking : Math.min(0, liking)) - baseline;
    const caught = chanceToCatch(s, receiver, trust);
    const bestCase = bestCaseOfReceiving(o, receiver);
    if (o.expect(caught, bestCase, looseValue(o, to, TURN_LOST)) + bonus <= list.bar) continue;
    const dropped = looseValue(o, to, TURN_LOST * shareOf(o, to)) - o.weights.turnover;
    const received = valueOfReceiving(o, receiver);
    if (o.expect(caught, received, dropped) + bonus <= list.bar) continue;

    const near = mayHandOff && distance(ball, to) <= o.routesOf(carrier).mover.squares + 1;
    const beside = near ? approach(o.routesOf(carrier), receiver, PlayerAction.HandOff) : NOWHERE;
    if (beside !== NOWHERE) {
      const chance = o.chanceToReach(carrier, beside) * caught;
      const value = o.expect(chance, received, dropped) + Math.min(bonus, -baseline);
      list.offer(carrier, PlayerAction.HandOff, beside, to, value, 1 - chance);
    }
    const from = mayPass ? squareToThrowFrom(o, carrier, to, trust) : NOWHERE;
    if (from !== NOWHERE) {
      const chance = chanceToDeliver(s, carrier, from, to, trust) * caught;
      list.offer(carrier, PlayerAction.Pass, from, to, o.expect(chance, received, dropped) + bonus, 1 - chance);
    }
  }
}
