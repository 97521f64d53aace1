/** The checks that cost as much as a whole match, and so are made of a share of positions. */
import { Act, ACTION_COUNT, type Action, type ActionMode } from '../actions/action.ts';
import { IllegalActionError } from '../actions/illegal-action.ts';
import { describeAction } from '../actions/kinds.ts';
import { Roll } from '../dice/dice.ts';
import type { Match } from '../match.ts';
import type { State } from '../state/state.ts';
import { BrokenInvariant, must, sameBytes } from './broken.ts';
import { checkPosition, checkWholeBoard } from './position.ts';
import type { Random } from './random.ts';

const KIND_STARTS: readonly Action[] = [...Object.values(Act), ACTION_COUNT];
const MOST_SEEDS = 2 ** 31;
/** Enough to pass several rolls. */
const STEPS_ON_A_FORK = 20;

/** Every legal action applies on a clone and leaves a sound position. No other applies, or changes anything. */
export function auditActions(match: Match, mode: ActionMode, random: Random): void {
  checkWholeBoard(match.state);
  const actions = match.legalActions(mode);
  const legal = new Set(actions);
  must(legal.size === actions.length, 'no legal action is listed twice');

  const clone = match.clone();
  for (const action of legal) {
    try {
      must(clone.copyFrom(match).tryApply(action, mode), 'a legal action applies');
      checkPosition(clone);
    } catch (cause) {
      throw new BrokenInvariant(`After "${describeAction(action)}" on a clone: ${String(cause)}`, { cause });
    }
  }

  clone.copyFrom(match);
  for (let action = 0; action < ACTION_COUNT; action++) {
    if (!legal.has(action) && clone.tryApply(action, mode)) must(false, `"${describeAction(action)}" is refused`);
  }
  // Messages are slow to build, so one action of each kind stands for the rest.
  for (let kind = 1; kind < KIND_STARTS.length; kind++) {
    const action = KIND_STARTS[kind - 1] + random.below(KIND_STARTS[kind] - KIND_STARTS[kind - 1]);
    if (!legal.has(action)) checkRefusal(clone, action, mode);
  }
  must(sameBytes(clone.save(), match.save()), 'a refused action changes nothing');
  must(sameBytes(clone.legalActions(mode), match.legalActions(mode)), 'a clone has the same legal actions');
}

function checkRefusal(match: Match, action: Action, mode: ActionMode): void {
  const error = thrownBy(() => match.apply(action, mode));
  const explained = error instanceof IllegalActionError && !/undefined|NaN/.test(error.message);
  must(explained, `"${describeAction(action)}" is refused with a reason, not with ${String(error)}`);
}

/** A coach's view is the same whatever dice and cards are to come, and nothing that he does with it changes them. */
export function auditView(match: Match, random: Random): void {
  const before = match.save();
  const view = match.view(match.side);
  const { dice } = view.state as State;
  must(thrownBy(() => dice.roll(Roll.None, 1, 6, 0)) !== undefined, "a view's state has no dice to roll");

  const seed = random.below(MOST_SEEDS);
  const fork = view.fork(seed);
  const otherView = view.fork(random.below(MOST_SEEDS)).view(match.side);
  must(sameBytes(fork.save(), otherView.fork(seed).save()), "a fork owes nothing to the match's secrets");
  must(sameBytes(fork.state.bytes, match.state.bytes), 'a fork stands where the match does');
  must(sameBytes(fork.legalActions(), match.legalActions()), 'a fork has the same legal actions');
  for (let step = 0; step < STEPS_ON_A_FORK && !fork.over; step++) fork.apply(random.pick(fork.legalActions()));
  must(sameBytes(match.save(), before), 'playing on a fork leaves the match alone');
}

function thrownBy(act: () => unknown): unknown {
  try {
    act();
    return undefined;
  } catch (error) {
    return error;
  }
}
