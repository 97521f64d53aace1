/** A step of a plan as the answers that home gives to the engine, one after another. */
import { Act, chooseSquare, declare, type Action } from '../actions/action.ts';
import type { PlanStep } from '../scenarios/plan.ts';
import { directionTo, distance, LEAPS, NOWHERE, squareInWords, xOf, yOf, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Decision, NOBODY, PlayerAction, type Player } from '../state/terms.ts';

/** In place of an action: there is nothing to do, so go on to the next order. */
export const SKIP: Action = -1;

export interface Order {
  /** The decision that it answers. */
  readonly decision: Decision;
  /** Completes "he cannot…". */
  readonly words: string;
  /** The square on which, besides the player himself, it depends whether this is legal. */
  aim(s: StateView): Square;
  /** The action, `SKIP`, or the reason why no action would do it. */
  answer(from: Square, aim: Square): Action | string;
  /** Whether it came off, asked when he could next act. Dice can stop it with no turnover, as with Tentacles. */
  done?(s: StateView): boolean;
}

const nowhere = (): Square => NOWHERE;
const OFF_THE_PITCH = 'the target has left the pitch';

function plain(words: string, action: Action): Order {
  return { decision: Decision.Action, words, aim: nowhere, answer: () => action };
}

/** A path may begin with the square where he stands, which after a block may depend on the follow-up. */
function walk(player: Player, path: readonly Square[]): Order[] {
  return path.map((to, index) => ({
    decision: Decision.Action,
    words: `move to ${squareInWords(to)}`,
    aim: () => to,
    answer(from) {
      if (from === to) return index === 0 ? SKIP : 'he is there already';
      if (distance(from, to) === 1) return Act.Step + directionTo(from, to);
      const leap = LEAPS.findIndex(([dx, dy]) => xOf(from) + dx === xOf(to) && yOf(from) + dy === yOf(to));
      return leap >= 0 ? Act.Leap + leap : `it is not next to ${squareInWords(from)}, and a path lists every square`;
    },
    done: (s) => s.square(player) === to,
  }));
}

function adjacent(words: string, kind: Act, aim: Order['aim'], decision: Decision = Decision.Action): Order {
  function answer(from: Square, to: Square): Action | string {
    if (to === NOWHERE) return OFF_THE_PITCH;
    if (distance(from, to) === 1) return kind + directionTo(from, to);
    return `${squareInWords(to)} is not next to him on ${squareInWords(from)}`;
  }
  return { decision, words, aim, answer };
}

function aimAt(player: Player): Order['aim'] {
  return (s) => s.square(player);
}

function throwing({ teammate, hailMary }: PlanStep, aim: Order['aim']): Order[] {
  const at = (decision: Decision): Order => ({
    decision,
    words: 'throw there',
    aim,
    answer: (_, to) => (to === NOWHERE ? OFF_THE_PITCH : chooseSquare(to)),
  });
  if (teammate !== NOBODY) {
    return [adjacent('lift his team-mate', Act.ThrowTeammate, aimAt(teammate)), at(Decision.TeammateTarget)];
  }
  if (hailMary) return [plain('throw a Hail Mary Pass', Act.HailMary), at(Decision.HailMaryTarget)];
  return [plain('throw', Act.Throw), at(Decision.PassTarget)];
}

function blocking({ secondTarget }: PlanStep, aim: Order['aim']): Order[] {
  const orders = [adjacent('block', Act.Block, aim)];
  if (secondTarget !== NOBODY) {
    orders.push(adjacent('block both', Act.Block, aimAt(secondTarget), Decision.MultipleBlock));
  }
  // The die is the coach's to pick, but a block that Foul Appearance stops has not been carried out.
  return [...orders, { decision: Decision.BlockDie, words: 'block', aim: nowhere, answer: () => SKIP }];
}

function deed(step: PlanStep, aim: Order['aim']): Order[] {
  const { action } = step;
  if (action === PlayerAction.Move) return [];
  if (action === PlayerAction.Pass) return throwing(step, aim);
  if (action === PlayerAction.HandOff) return [adjacent('hand off', Act.HandOff, aim)];
  return action === PlayerAction.Foul ? [adjacent('foul', Act.Foul, aim)] : blocking(step, aim);
}

export function ordersOf(step: PlanStep): Order[] {
  const { player, action, target, targetSquare, gaze } = step;
  const aim = target === NOBODY ? () => targetSquare : aimAt(target);
  const declaration: Order = {
    decision: Decision.Turn,
    words: 'take that action',
    aim: action === PlayerAction.Block ? aim : nowhere,
    answer: () => declare(action, player),
    done: (s) => !s.actionOver,
  };
  return [
    declaration,
    ...walk(player, step.path),
    ...(gaze === NOBODY ? [] : [adjacent('use Hypnotic Gaze', Act.Gaze, aimAt(gaze))]),
    ...deed(step, aim),
    ...walk(player, step.after),
  ];
}
