/** Describes a position between turns, from the side that moves next: the mover. The other side is waiting. */
import { lowestBit } from '../../../env/bits.ts';
import { chanceOfD6 } from '../../../env/dice/dice.ts';
import { toGo, toSideline } from '../../../env/distances.ts';
import { goForItTarget } from '../../../env/rules/targets.ts';
import { yOf } from '../../../env/square.ts';
import type { StateView } from '../../../env/state/state.ts';
import { Ball, NOBODY, only, otherSide, Phase, sideOf, Status, TURNS_IN_A_HALF } from '../../../env/state/terms.ts';
import { describeCarrier, describeLooseBall, describeSupport } from './ball-features.ts';
import type { Inputs } from './inputs.ts';
import { turnsOf } from './measures.ts';
import { describeFight, describeTeam } from './team-features.ts';

/** Each state of the ball has inputs of its own. */
const Mode = { MoverHolds: 0, WaiterHolds: 1, Loose: 2, KickOff: 3 } as const;
const SHARED_INPUTS = 62;
const BALL_INPUTS = 69;

/** Players are counted in cells round the ball: by squares ahead of it, squares aside, and free, marked or down. */
const AHEAD_CELLS = [0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8];
const ASIDE_CELLS = [0, 1, 2, 2, 2, 3];
const [AHEADS, ASIDES, STANCES] = [9, 4, 3];
const CELLS = 2 * AHEADS * ASIDES * STANCES;
const MODE_INPUTS = BALL_INPUTS + CELLS;
export const INPUT_COUNT: number = SHARED_INPUTS + Mode.KickOff * MODE_INPUTS;

function placePlayers(s: StateView, first: number, inputs: Inputs): void {
  const { ball, active } = s;
  const furthest = AHEAD_CELLS.length >> 1;
  inputs.from(first);
  for (let team = 0; team < 2; team++) {
    const side = team === 0 ? active : otherSide(active);
    for (let rest = s.onPitch(side) & ~only(s.carrier); rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      const square = s.square(player);
      const ahead = Math.max(-furthest, Math.min(furthest, toGo(s, active, ball) - toGo(s, active, square)));
      const aside = Math.min(ASIDE_CELLS.length - 1, Math.abs(yOf(square) - yOf(ball)));
      const stance = !s.hasZone(player) ? 2 : Number(s.zonesAround(otherSide(side), square) !== 0);
      const cell = ((team * AHEADS + AHEAD_CELLS[ahead + furthest]) * ASIDES + ASIDE_CELLS[aside]) * STANCES + stance;
      inputs.set(first + cell, s.status(player) === Status.Stunned ? 0.1 : 0.4);
    }
  }
}

function modeOf(s: StateView): number {
  if (s.phase !== Phase.Turn || (s.ballState !== Ball.Carried && s.ballState !== Ball.Resting)) return Mode.KickOff;
  if (s.carrier === NOBODY) return Mode.Loose;
  return sideOf(s.carrier) === s.active ? Mode.MoverHolds : Mode.WaiterHolds;
}

/** Call this as a turn begins, or between drives, when the receivers count as the mover. */
export function describePosition(s: StateView, inputs: Inputs): void {
  const mover = s.active;
  const waiter = otherSide(mover);
  const mode = modeOf(s);
  inputs.clear();
  inputs.addScale(mode, 4);
  inputs.addScale(turnsOf(s, mover) - 1, TURNS_IN_A_HALF);
  inputs.add(turnsOf(s, waiter) - turnsOf(s, mover));
  // Whoever kicked first receives in the second half.
  inputs.addScale(s.half > 1 ? 0 : s.firstKicker === mover ? 1 : 2, 3);
  inputs.add(3 * (chanceOfD6(2) - chanceOfD6(goForItTarget(s))));
  inputs.add(1 - s.pitch.size / 11);
  describeTeam(s, mover, inputs);
  describeTeam(s, waiter, inputs);
  if (mode === Mode.KickOff) return;
  const hit = describeFight(s, mover, inputs);
  describeFight(s, waiter, inputs);

  const first = SHARED_INPUTS + mode * MODE_INPUTS;
  inputs.from(first);
  inputs.addScale((7 * toGo(s, mover, s.ball)) / (s.pitch.width - 1), 8);
  inputs.addScale(Math.sqrt(toSideline(s, s.ball)), 4);
  inputs.addScale(s.zonesOn(mover, s.ball), 4);
  inputs.addScale(s.zonesOn(waiter, s.ball), 4);
  describeSupport(s, mover, inputs);
  describeSupport(s, waiter, inputs);
  if (mode === Mode.Loose) {
    describeLooseBall(s, mover, inputs);
    describeLooseBall(s, waiter, inputs);
  } else {
    describeCarrier(s, s.carrier, hit, inputs);
  }
  placePlayers(s, first + BALL_INPUTS, inputs);
}
