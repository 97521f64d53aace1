import { Act, squareOf } from '../actions/action.ts';
import { offerSquaresInRange, pass } from '../rules/pass.ts';
import { Range } from '../rules/ranges.ts';
import { defineChoice } from '../rules/step.ts';
import type { State } from '../state/state.ts';
import { Decision, Flag, sideOf } from '../state/terms.ts';
import { Skill } from './skills.ts';

const dumpOff = defineChoice('dump-off', Decision.DumpOff, {
  offer(s, options, carrier) {
    options.add(Act.Decline);
    offerSquaresInRange(s, options, carrier, Range.Quick);
  },
  choose(s, action, carrier) {
    if (action === Act.Decline) return;
    s.uses(carrier, Skill.DumpOff);
    s.setFlag(carrier, Flag.DumpedOff);
    pass(s, carrier, squareOf(action));
  },
});

/** The carrier has Dump-Off, and is about to be blocked. It is not his side's turn, so nothing he does is a turnover. */
export function offerDumpOff(s: State): void {
  const { carrier } = s;
  if (s.hasZone(carrier) && !s.is(carrier, Flag.DumpedOff)) s.ask(dumpOff, sideOf(carrier), carrier);
}
