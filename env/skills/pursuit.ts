/** What opponents may do about a player who has dodged away: Diving Tackle, then Shadowing. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import { goProne, knockDown, rollArmour } from '../rules/injury.ts';
import { attempt, offerReroll, Result } from '../rules/rerolls.ts';
import { defineChoice, defineStep } from '../rules/step.ts';
import { fellsTarget } from '../rules/strength.ts';
import { shadowingTarget, shakeOffTarget } from '../rules/targets.ts';
import { NOWHERE, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Turnover } from '../state/tallies.ts';
import { Decision, Flag, only, playerOf, sideAgainst, type Face, type Faces, type Player } from '../state/terms.ts';
import { Skill } from './skills.ts';

function offerPursuers(s: StateView, options: ActionList, skill: Skill, dodger: Player, from: Square): void {
  if (!s.isEmpty(from) || !s.isStanding(dodger)) return;
  // A thrower whose pass has been measured stays where he is.
  const thrower = s.passTarget === NOWHERE ? 0 : only(s.carrier);
  const stuck = thrower | s.withFlag(Flag.MindBlown);
  options.add(Act.Decline);
  options.addSlots(Act.Player, s.markersWith(skill, sideAgainst(dodger), from) & ~stuck);
}

const dived = defineStep('diving tackle rolled', (s, tackler, dodger, faces: Faces) => {
  if (!fellsTarget(s, lowestBit(faces) as Face, tackler, dodger)) return;
  knockDown(s, dodger, Turnover.Block);
  rollArmour(s, dodger, 0, 0, tackler);
});

const divingTackle = defineChoice('diving tackle', Decision.DivingTackle, {
  offer: (s, options, dodger, from) => offerPursuers(s, options, Skill.DivingTackle, dodger, from),
  choose(s, action, dodger, from) {
    if (action === Act.Decline) return;
    const tackler = playerOf(sideAgainst(dodger), argumentOf(action));
    s.uses(tackler, Skill.DivingTackle);
    s.move(tackler, from);
    goProne(s, tackler, Turnover.Block);
    s.push(dived, tackler, dodger);
    attempt(s, Roll.DivingTackle, tackler, 1);
  },
});

const shadowed = defineStep('shadowing rolled', (s, shadower, from, result) => {
  if (result === Result.Failed) return;
  s.move(shadower, from);
  // The rest of a path was chosen without him in mind.
  s.clearPath();
});

/** A shadower who has been beaten may roll again, against the dodger's total. */
const shaken = defineStep('shake-off rolled', (s, shadower, dodger, total) => {
  if (total === Result.Failed) return;
  s.deliver(Result.Failed);
  const need = shadowingTarget(s, dodger, shadower, total);
  if (need <= 6) offerReroll(s, Roll.Shadowing, shadower, need);
});

const shadowing = defineChoice('shadowing', Decision.Shadowing, {
  offer: (s, options, dodger, from) => offerPursuers(s, options, Skill.Shadowing, dodger, from),
  choose(s, action, dodger, from) {
    if (action === Act.Decline) return;
    const shadower = playerOf(sideAgainst(dodger), argumentOf(action));
    s.uses(shadower, Skill.Shadowing);
    const need = shakeOffTarget(s, dodger, shadower, rollTotal(s.dice, Roll.Shadowing, 1));
    s.push(shadowed, shadower, from, Result.Passed);
    if (need > 6) return;
    s.push(shaken, shadower, dodger);
    attempt(s, Roll.ShakeOff, dodger, need);
  },
});

export function mayBePursued(s: StateView, dodger: Player, from: Square): boolean {
  const opponents = sideAgainst(dodger);
  return (s.markersWith(Skill.DivingTackle, opponents, from) | s.markersWith(Skill.Shadowing, opponents, from)) !== 0;
}

/** Lets the opponents react to a successful dodge. It may shake the ball loose. */
export function pursue(s: State, dodger: Player, from: Square): void {
  s.ask(shadowing, sideAgainst(dodger), dodger, from);
  s.ask(divingTackle, sideAgainst(dodger), dodger, from);
}
