import type { ActionList } from '../actions/action-list.ts';
import type { Action } from '../actions/action.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision } from '../state/terms.ts';
import { STEPS } from './step.ts';

export function decisionOf(s: StateView): Decision {
  return s.depth === 0 ? Decision.None : STEPS[s.step].decision;
}

/** Fills `options` with what the top frame offers. */
export function listOptions(s: StateView, options: ActionList): void {
  options.length = 0;
  if (s.depth > 0) STEPS[s.step].offer(s, options, s.first, s.second, s.third);
}

/** Answers the choice on top with one of its options. */
export function choose(s: State, action: Action): void {
  const { top } = s;
  s.pop();
  STEPS[s.stepOf(top)].choose(s, action, s.firstOf(top), s.secondOf(top), s.thirdOf(top));
}

/** Runs the top frame, unless it needs a coach: then it returns false, with his choices in `options`. */
export function runFrame(s: State, options: ActionList): boolean {
  const { top } = s;
  const step = STEPS[s.stepOf(top)];
  const first = s.firstOf(top);
  const second = s.secondOf(top);
  const third = s.thirdOf(top);
  if (step.decision === Decision.None) {
    s.pop();
    step.run(s, first, second, third);
    return true;
  }
  options.length = 0;
  step.offer(s, options, first, second, third);
  if (options.length > 1) return false;
  s.pop();
  if (options.length === 1) step.choose(s, options.items[0], first, second, third);
  return true;
}

/** Plays on until a coach must decide or the match is over, and leaves the legal actions in `options`. */
export function advance(s: State, options: ActionList): void {
  const { listener } = s;
  while (s.depth > 0) {
    listener?.nextFrame?.();
    if (!runFrame(s, options)) return;
  }
  options.length = 0;
}
