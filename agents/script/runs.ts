/** Running with the ball. */
import { Skill } from '../../env/skills/skills.ts';
import { GRID_WIDTH, NOWHERE, rowOf, type Square } from '../../env/square.ts';
import { forward, PlayerAction, type Player } from '../../env/state/terms.ts';
import { bestOdds } from './odds.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';
import { looseValue, touchdownValue } from './prospects.ts';
import { shelter } from './shelter.ts';
import { TOUCHDOWN } from './weights.ts';
import { fallCost } from './worth.ts';

/** A carrier stalls only this near the end zone, and where the chance that he can be blitzed is below this. */
const STALLING_RANGE = 3;
const SAFE_TO_STALL = 0.05;

/** Whether it is better to run down the clock than to give them time to answer. */
function wantsToStall({ s, side, foe, settings, turnsLeft, foeTurnsLeft }: Outlook): boolean {
  return turnsLeft > 0 && foeTurnsLeft > 1 && turnsLeft <= settings.stalling && s.score(side) === s.score(foe);
}

/**
 * The worth of having the ball in a square as the turn ends. The shelter must be set for the carrier. A value that is no
 * more than `needed` may be inexact.
 */
export function valueOfCarrying(o: Outlook, square: Square, needed = -Infinity): number {
  if (o.toGo(square) === 0) return touchdownValue(o);
  const value = shelter.valueAt(square, needed);
  const waits = shelter.danger < SAFE_TO_STALL && o.toGo(square) <= STALLING_RANGE && wantsToStall(o);
  // Waiting is then worth a shade more than scoring, and most in the best square.
  return waits ? touchdownValue(o) + value / TOUCHDOWN : value;
}

function bestCase(o: Outlook, square: Square): number {
  return o.toGo(square) <= (wantsToStall(o) ? STALLING_RANGE : 0) ? touchdownValue(o) + 1 : shelter.bestCase(square);
}

/**
 * Offers the squares that he could carry the ball to, each at what it gains over `baseline`. With `hasty`, only the
 * foremost of each row are looked at, and he makes no roll unless he must dodge or can score.
 */
export function offerRuns(o: Outlook, runner: Player, baseline: number, list: Shortlist, hasty: boolean): void {
  const { s } = o;
  const { safe, mover } = o.routesOf(runner);
  shelter.carriedBy(runner);
  for (let step = 0; step < 2 * s.pitch.height; step++) {
    // The middle rows are usually best, and the sooner a good square is found the more of the rest can be skipped.
    const row = outward(rowOf(mover.start), step);
    if (row < 1 || row > s.pitch.height) continue;
    for (let rest = safe.row(row); rest !== 0;) {
      const bit = o.foremost(rest);
      const square = row * GRID_WIDTH + bit;
      rest = hasty ? 0 : rest ^ (1 << bit);
      if (bestCase(o, square) - baseline <= list.bar) break;
      const gain = valueOfCarrying(o, square, baseline + list.bar) - baseline;
      list.offer(runner, PlayerAction.Move, square, NOWHERE, gain, 0);
    }
  }
  const needed = o.toGo(mover.start) <= mover.squares || o.isMarked(mover.start);
  if (list.mostRisk > 0 && (needed || !hasty)) offerRiskyRuns(o, runner, baseline, list, hasty);
}

function outward(centre: number, step: number): number {
  return step % 2 === 0 ? centre + (step >> 1) : centre - 1 - (step >> 1);
}

function offerRiskyRuns(o: Outlook, runner: Player, baseline: number, list: Shortlist, hasty: boolean): void {
  const { s } = o;
  const { safe, risky, mover } = o.routesOf(runner);
  const fallen = looseValue(o, mover.start) - fallCost(o, runner) - o.weights.turnover;
  const furthest = mover.start + forward(o.side) * Math.min(mover.squares, o.toGo(mover.start));
  for (let hazard = o.isMarked(mover.start) ? 1 : 0; hazard <= o.mostHazard; hazard++) {
    const odds = o.expect(bestOdds(o, runner, hazard), 1, 0);
    if (fallen + odds * (bestCase(o, furthest) - fallen) - baseline <= list.bar) continue;
    for (let row = 1; row <= s.pitch.height; row++) {
      // Squares that he could walk to within a lower hazard have been weighed already.
      const weighed = hazard === 0 ? safe.row(row) : risky.row(row, hazard - 1);
      for (let rest = risky.row(row, hazard) & ~weighed; rest !== 0;) {
        const bit = o.foremost(rest);
        const square = row * GRID_WIDTH + bit;
        const needed = fallen + (baseline + list.bar - fallen) / odds;
        rest = hasty ? 0 : rest ^ (1 << bit);
        if (bestCase(o, square) <= needed) break;
        const value = valueOfCarrying(o, square, needed);
        if (value <= needed) continue;
        const chance = o.chanceToReach(runner, square);
        // With Stand Firm, only Going For It can bring him down.
        const stays =
          s.has(runner, Skill.StandFirm) && !mover.leaps && o.routesOf(runner).estimatedLength <= mover.free;
        const gain = o.expect(chance, value, stays ? baseline : fallen) - baseline;
        list.offer(runner, PlayerAction.Move, square, NOWHERE, gain, stays ? 0 : 1 - chance);
      }
    }
  }
}
