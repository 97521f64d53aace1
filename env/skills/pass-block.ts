import { Act, argumentOf, choosePlayer } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { moveTo } from '../rules/movement.ts';
import { isUnderRuler } from '../rules/ranges.ts';
import { defineChoice, type Step } from '../rules/step.ts';
import { distance, neighbour, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, Flag, NOBODY, playerOf, playersOf, sideAgainst, sideOf, type Player } from '../state/terms.ts';
import { Skill } from './skills.ts';

const PASS_BLOCK_SQUARES = 3;

/** Whether a Pass Block may end here: under the ruler, or marking the thrower or the catcher. */
export function disruptsPass(s: StateView, square: Square): boolean {
  const { ball: thrower, passTarget } = s;
  const catcher = s.playerAt(passTarget);
  if (catcher !== NOBODY && sideOf(catcher) === s.active && distance(square, passTarget) === 1) return true;
  return distance(square, thrower) === 1 || isUnderRuler(thrower, passTarget, square);
}

function leadsToPass(s: StateView, square: Square, squaresLeft: number): boolean {
  return disruptsPass(s, square) || stepsToward(s, square, squaresLeft) !== 0;
}

/** The directions in which a move of up to `squares` can begin and still end where it must. */
function stepsToward(s: StateView, from: Square, squares: number): number {
  if (squares === 0) return 0;
  let directions = 0;
  for (let rest = s.emptyAround(from); rest !== 0; rest &= rest - 1) {
    const direction = lowestBit(rest);
    if (leadsToPass(s, neighbour(from, direction), squares - 1)) directions |= 1 << direction;
  }
  return directions;
}

const passBlocker: Step = defineChoice('pass blocker', Decision.PassBlocker, {
  offer(s, options, thrower) {
    options.add(Act.Decline);
    const fresh = s.withSkill(Skill.PassBlock) & s.zoned & ~s.withFlag(Flag.PassBlocked);
    for (let rest = fresh & playersOf(sideAgainst(thrower)); rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      if (stepsToward(s, s.square(player), PASS_BLOCK_SQUARES) !== 0) options.add(choosePlayer(player));
    }
  },
  choose(s, action, thrower) {
    if (action === Act.Decline) return s.setFlagged(Flag.PassBlocked, 0);
    const side = sideAgainst(thrower);
    const player = playerOf(side, argumentOf(action));
    s.uses(player, Skill.PassBlock);
    s.setFlag(player, Flag.PassBlocked);
    s.ask(passBlocker, side, thrower);
    s.ask(passBlockStep, side, player, PASS_BLOCK_SQUARES);
  },
});

const passBlockStep: Step = defineChoice('pass block step', Decision.PassBlockStep, {
  offer(s, options, player, squaresLeft) {
    if (!s.isStanding(player) || s.is(player, Flag.Held)) return;
    if (disruptsPass(s, s.square(player))) options.add(Act.EndAction);
    options.addEach(Act.Step, stepsToward(s, s.square(player), squaresLeft));
  },
  choose(s, action, player, squaresLeft) {
    if (action === Act.EndAction) return;
    s.ask(passBlockStep, sideOf(player), player, squaresLeft - 1);
    moveTo(s, player, neighbour(s.square(player), argumentOf(action)));
  },
});

/** The pass has been measured, and cannot be withdrawn. */
export function offerPassBlocks(s: State, thrower: Player): void {
  s.ask(passBlocker, sideAgainst(thrower), thrower);
}
