/**
 * Path actions, a layer over the rules. `GoTo` an empty square walks there by the safest route. `GoTo` a player walks up
 * to him, and then blocks, fouls or hands off as the declared action has it.
 */
import { ActionList } from '../actions/action-list.ts';
import { Act, goTo } from '../actions/action.ts';
import { hasBit, lowestBit } from '../bits.ts';
import { foulVictims } from '../rules/foul.ts';
import { mayBlock, mustBlock } from '../rules/may-act.ts';
import { awaitMove, offerActions, perform } from '../rules/player-action.ts';
import { defineStep, type Step } from '../rules/step.ts';
import { blockDice, blockerStrength } from '../rules/strength.ts';
import { bitInRow, directionTo, GRID_WIDTH, neighbour, NOWHERE, rowOf, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { NOBODY, PlayerAction, playersOf, sideAgainst, type Player, type Players } from '../state/terms.ts';
import { widen } from './flood.ts';
import { Routes } from './routes.ts';

const routes = new Routes();
const legalNow = new ActionList();

/** Those on whom the actor's action may end. */
function quarries(s: StateView): Players {
  const { actor, action } = s;
  if (action === PlayerAction.Foul) return foulVictims(s, actor);
  if (action === PlayerAction.HandOff) return s.carrier === actor ? s.zoned & playersOf(s.active) & ~(1 << actor) : 0;
  const blitzing = action === PlayerAction.Blitz && mayBlock(s);
  return blitzing ? s.standing(sideAgainst(actor)) : 0;
}

/** The movement that the deed at the end of a path takes. */
export function spareFor(action: PlayerAction): number {
  return action === PlayerAction.Blitz ? 1 : 0;
}

/** Adds the legal `GoTo` actions, in order. Call this only at an `Action` decision. */
export function offerPaths(s: StateView, options: ActionList): void {
  if (mustBlock(s)) return;
  const { reach } = routes.plan(s, s.actor);
  const spare = spareFor(s.action);
  const players = quarries(s);
  for (let row = 1; row <= s.pitch.height; row++) {
    let squares = reach.row(row) & s.emptyRow(row);
    if (players !== 0) {
      const near = reach.row(row - 1, spare) | reach.row(row, spare) | reach.row(row + 1, spare);
      squares |= widen(near) & squaresInRow(s, players, row);
    }
    if (squares !== 0) options.addEach(goTo(row * GRID_WIDTH + 1), squares >> 1);
  }
}

function squaresInRow(s: StateView, players: Players, row: number): number {
  let squares = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const square = s.square(lowestBit(rest));
    if (rowOf(square) === row) squares |= bitInRow(square);
  }
  return squares;
}

/**
 * The square from which a path action would block, foul or hand off to `other`: the safest, then the one with the best
 * block dice, then the nearest. `NOWHERE` if he is out of reach.
 */
export function approach(planned: Routes, other: Player, action: PlayerAction): Square {
  const safe = bestApproach(planned, other, action, true);
  return safe === NOWHERE
    ? bestApproach(planned.focusOn(planned.mover.s.square(other), 1), other, action, false)
    : safe;
}

function bestApproach(planned: Routes, other: Player, action: PlayerAction, safeOnly: boolean): Square {
  const { s, player, start, ball, directions } = planned.mover;
  const spare = spareFor(action);
  let best: Square = NOWHERE;
  let bestChance = -1;
  let bestMerit = 0;
  for (const direction of directions) {
    const square = neighbour(s.square(other), direction);
    if (safeOnly ? square === ball || !planned.isSafe(square, spare) : !planned.canReach(square, spare)) continue;
    const chance = planned.chance(square, spare);
    if (chance < bestChance) continue;

    const charging = square !== start || (player === s.actor && s.hasMoved);
    const dice =
      action === PlayerAction.Blitz ? blockDice(s, player, other, square, blockerStrength(s, player, charging)) : 0;
    const merit = dice * GRID_WIDTH - planned.length(square, spare);
    if (chance === bestChance && merit <= bestMerit) continue;
    best = square;
    bestChance = chance;
    bestMerit = merit;
  }
  return best;
}

/** Begins a `GoTo` at an `Action` decision. If it is not legal, returns false and changes nothing. */
export function beginPath(s: State, view: StateView, square: Square): boolean {
  if (mustBlock(s) || !s.isOnPitch(square)) return false;
  const { actor, action } = s;
  const other = s.playerAt(square);
  routes.plan(view, actor);
  if (other === NOBODY) {
    if (!routes.focusOn(square).trace(square, 0, s)) return false;
  } else {
    const from = hasBit(quarries(s), other) ? approach(routes, other, action) : NOWHERE;
    if (from === NOWHERE) return false;
    s.pushPath(deedOf(action) + directionTo(from, square));
    routes.trace(from, spareFor(action), s);
  }
  // The decision in hand is answered, and comes again at the end of the path.
  s.pop();
  awaitMove(s, actor);
  s.push(walk, actor);
  return true;
}

function deedOf(action: PlayerAction): Act {
  if (action === PlayerAction.Blitz) return Act.Block;
  return action === PlayerAction.Foul ? Act.Foul : Act.HandOff;
}

/** Takes a path's actions one by one, by the same rules as any others, for as long as they are legal. */
const walk: Step = defineStep('walk', (s, player) => {
  if (s.pathLength === 0) return;
  const action = s.popPath();
  legalNow.length = 0;
  offerActions(s, legalNow, player);
  if (!legalNow.includes(action)) return s.clearPath();
  if (s.pathLength > 0) s.push(walk, player);
  perform(s, action, player);
});
