import { kindOf, type Action } from '../../env/actions/action.ts';
import { mirrorAction } from '../../env/actions/kinds.ts';
import { Side } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';

/** The points for one answer to the decision in hand. */
export type Judge = (o: Outlook, action: Action, kind: number) => number;

/** The legal action that scores most. Ties go to the lowest as the home side would see it, so neither end is favoured. */
export function bestOf(o: Outlook, legal: Uint16Array, judge: Judge): Action {
  let best = legal[0];
  let bestScore = judge(o, best, kindOf(best));
  for (let index = 1; index < legal.length; index++) {
    const action = legal[index];
    const score = judge(o, action, kindOf(action));
    if (score < bestScore || (score === bestScore && !comesFirst(o, action, best))) continue;
    best = action;
    bestScore = score;
  }
  return best;
}

function comesFirst({ s, side }: Outlook, action: Action, other: Action): boolean {
  return side === Side.Home ? action < other : mirrorAction(action, s.pitch) < mirrorAction(other, s.pitch);
}
