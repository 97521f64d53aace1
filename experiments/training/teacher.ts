import type { Choices } from '../../agents/neural/choices.ts';
import { Act, argumentOf, goTo, kindOf } from '../../env/actions/action.ts';
import type { Coach } from '../../env/coach.ts';
import { neighbour } from '../../env/square.ts';
import { Decision } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';

/** Which of a decision's legal candidates the teacher would play, or -1. */
export function teachersChoice(teacher: Coach, view: View, { actions, starts }: Choices, decision: number): number {
  const { state: s } = view;
  const action = teacher.decide(view);
  const isStep = view.decision === Decision.Action && kindOf(action) === Act.Step;
  const candidate = isStep ? goTo(neighbour(s.square(s.actor), argumentOf(action))) : action;
  return actions.subarray(starts[decision], starts[decision + 1]).indexOf(candidate);
}
