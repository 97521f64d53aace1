/** Running with the ball. */
import { GRID_WIDTH, NOWHERE, type Square } from '../../env/square.ts';
import { PlayerAction, type Player } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';
import { looseValue, touchdownValue } from './prospects.ts';
import { shelter } from './shelter.ts';
import { fallCost } from './worth.ts';

/** No route with a roll in it is likelier than a 2+ with a re-roll. */
const BEST_ODDS = 35 / 36;
/** A carrier stalls only where the chance that he can be blitzed is below this. */
const SAFE_TO_STALL = 0.05;

/** Whether it is better to run down the clock than to give them time to answer. */
function wantsToStall({ s, side, foe, settings, turnsLeft, foeTurnsLeft }: Outlook): boolean {
  return turnsLeft > 0 && foeTurnsLeft > 1 && turnsLeft <= settings.stalling && s.score(side) === s.score(foe);
}

/** The worth of having the ball in a square as the turn ends. The shelter must be set for the carrier. */
export function valueOfCarrying(o: Outlook, square: Square): number {
  if (o.toGo(square) === 0) return touchdownValue(o);
  const value = shelter.valueAt(square);
  const waits = shelter.danger < SAFE_TO_STALL && o.toGo(square) <= 3 && wantsToStall(o);
  return waits ? touchdownValue(o) + value / 100 : value;
}

function bestCase(o: Outlook, square: Square): number {
  return o.toGo(square) <= (wantsToStall(o) ? 3 : 0) ? touchdownValue(o) + 1 : shelter.bestCase(square);
}

/** Offers the squares that he could carry the ball to, each at what it gains over `baseline`. */
export function offerRuns(o: Outlook, runner: Player, baseline: number, list: Shortlist): void {
  const { s } = o;
  const { safe, reach, mover } = o.routesOf(runner);
  shelter.carriedBy(runner);
  for (let row = 1; row <= s.pitch.height; row++) {
    for (let rest = safe.row(row); rest !== 0;) {
      const bit = o.foremost(rest);
      const square = row * GRID_WIDTH + bit;
      rest ^= 1 << bit;
      if (bestCase(o, square) - baseline <= list.bar) break;
      list.offer(runner, PlayerAction.Move, square, NOWHERE, valueOfCarrying(o, square) - baseline, 0);
    }
  }

  const inRange = o.toGo(mover.start) <= mover.squares;
  if (list.mostRisk === 0 || (o.settings.care === 0 && !inRange && !o.isMarked(mover.start))) return;
  const fallen = looseValue(o, mover.start) - fallCost(o, runner) - o.weights.turnover;
  for (let row = 1; row <= s.pitch.height; row++) {
    for (let rest = reach.row(row) & ~safe.row(row); rest !== 0;) {
      const bit = o.foremost(rest);
      const square = row * GRID_WIDTH + bit;
      rest ^= 1 << bit;
      if (o.expect(BEST_ODDS, bestCase(o, square), fallen) - baseline <= list.bar) break;
      const value = valueOfCarrying(o, square);
      if (o.expect(BEST_ODDS, value, fallen) - baseline <= list.bar) continue;
      const chance = o.chanceToReach(runner, square);
      list.offer(runner, PlayerAction.Move, square, NOWHERE, o.expect(chance, value, fallen) - baseline, 1 - chance);
    }
  }
}
