/**
 * A rule that can be interrupted is written as steps. Each does a little and pushes frames for what follows, so a match
 * can stop at any decision with nothing held outside its buffer.
 */
import type { ActionList } from '../actions/action-list.ts';
import { Act, type Action } from '../actions/action.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, type Player } from '../state/terms.ts';

export interface Step {
  /** Its place in `STEPS`. */
  id: number;
  readonly name: string;
  /** `Decision.None` for a step that asks nobody. */
  readonly decision: Decision;
  run(this: void, s: State, first: number, second: number, third: number): void;
  /** Lists the legal actions. With none the choice is dropped, and with one the engine makes it. */
  offer(this: void, s: StateView, options: ActionList, subject: Player, second: number, third: number): void;
  /** `subject` is the player whom the choice concerns, or `NOBODY`. */
  choose(this: void, s: State, action: Action, subject: Player, second: number, third: number): void;
}

/** In order of name, so that ids do not depend on the order in which modules load. */
export const STEPS: Step[] = [];

function nothing(): void {}

function register(step: Step): Step {
  const later = STEPS.findIndex(({ name }) => name > step.name);
  STEPS.splice(later < 0 ? STEPS.length : later, 0, step);
  for (const [id, each] of STEPS.entries()) each.id = id;
  return step;
}

// It sorts first, and is never pushed, so that no frame is all zeros.
register({ id: 0, name: '', decision: Decision.None, run: nothing, offer: nothing, choose: nothing });

/** Begin it with `s.push(step, …)`. */
export function defineStep(name: string, run: Step['run']): Step {
  return register({ id: 0, name, decision: Decision.None, run, offer: nothing, choose: nothing });
}

/** Put it to a coach with `s.ask(choice, side, subject, …)`. */
export function defineChoice(
  name: string,
  decision: Decision,
  { offer, choose }: Pick<Step, 'offer' | 'choose'>,
): Step {
  return register({ id: 0, name, decision, run: nothing, offer, choose });
}

export function acceptOrDecline(_: StateView, options: ActionList): void {
  options.add(Act.Accept);
  options.add(Act.Decline);
}
