import { Roll } from '../dice/dice.ts';
import { attempt, Result } from '../rules/rerolls.ts';
import { defineStep } from '../rules/step.ts';
import type { Directions } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Flag, sideAgainst, type Player } from '../state/terms.ts';
import { Skill } from './skills.ts';

export function gazeTargets(s: StateView, gazer: Player): Directions {
  return s.is(gazer, Flag.UsedGaze) ? 0 : s.zonesAround(sideAgainst(gazer), s.square(gazer));
}

/** It is no agility roll, so a 6 does not beat AG 6. */
export function gazeTarget(s: StateView, victim: Player): number {
  return s.ag(victim) + 1;
}

export function gaze(s: State, gazer: Player, victim: Player): void {
  s.uses(gazer, Skill.HypnoticGaze);
  s.setFlag(gazer, Flag.UsedGaze);
  s.push(gazed, victim);
  attempt(s, Roll.HypnoticGaze, gazer, gazeTarget(s, victim));
}

const gazed = defineStep('gaze rolled', (s, victim, _, result) => {
  if (result !== Result.Passed) return;
  s.setFlag(victim, Flag.Gazed);
  s.updateZone(victim);
});
