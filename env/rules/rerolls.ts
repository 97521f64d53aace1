/** Every roll that may be re-rolled goes through `attempt` or `offerReroll`, so the re-roll rules are written here alone. */
import { Act } from '../actions/action.ts';
import { cutAt, EVERY_TOTAL, Roll, rollAtLeast } from '../dice/dice.ts';
import type { ValueOf } from '../enum.ts';
import { Skill } from '../skills/skills.ts';
import type { State, StateView } from '../state/state.ts';
import { Tally } from '../state/tallies.ts';
import { Decision, Flag, Phase, sideOf, type Faces, type Player, type Side } from '../state/terms.ts';
import { defineChoice } from './step.ts';
import { BLOCK_DIE } from './strength.ts';
import { highestFumble, passTarget, PRO_TARGET } from './targets.ts';

/** What an attempt delivers. Block dice deliver their `Faces` instead, and a shake-off that passes its total. */
export const Result = { Failed: 0, Passed: 1, Fumbled: 2 } as const;
export type Result = ValueOf<typeof Result>;

export const NO_SKILL = -1;

/** Both sides of the die that show Pushed are one outcome. */
const BLOCK_DIE_CUTS = EVERY_TOTAL & ~cutAt(4);

export function isBlockRoll(roll: Roll): boolean {
  return roll === Roll.Block || roll === Roll.DivingTackle;
}

function throwBlockDice(s: State, roll: Roll, count: number): Faces {
  let faces = 0;
  for (let die = 0; die < count; die++) faces |= 1 << BLOCK_DIE[s.dice.roll(roll, 1, 6, BLOCK_DIE_CUTS) - 1];
  return faces;
}

function throwPass(s: State, thrower: Player, modifier: number): Result {
  const target = passTarget(s, thrower, modifier);
  const fumble = highestFumble(s, thrower, modifier);
  const face = s.dice.roll(Roll.Pass, 1, 6, cutAt(target) | cutAt(fumble + 1));
  if (face >= target) return Result.Passed;
  return face > fumble ? Result.Failed : Result.Fumbled;
}

/** Each total that passes is an outcome of its own, since a shadower who rolls again has to match it. */
function throwShakeOff(s: State, need: number): number {
  const total = s.dice.roll(Roll.ShakeOff, 1, 6, EVERY_TOTAL << Math.max(1, need));
  return total >= need ? total : Result.Failed;
}

function throwDice(s: State, roll: Roll, player: Player, need: number): number {
  s.listener?.rollsFor?.(player, need);
  if (isBlockRoll(roll)) return throwBlockDice(s, roll, Math.abs(need));
  if (roll === Roll.Pass) return throwPass(s, player, need);
  if (roll === Roll.ShakeOff) return throwShakeOff(s, need);
  const high = rollAtLeast(s.dice, roll, need, roll === Roll.Dauntless ? 2 : 1);
  // Against Tentacles, alone of all rolls, low is good.
  return high === (roll === Roll.Tentacles) ? Result.Failed : Result.Passed;
}

/** Block dice never pass: any of them may be thrown again. */
function hasPassed(roll: Roll, result: number): boolean {
  return roll === Roll.ShakeOff ? result !== Result.Failed : result === Result.Passed && !isBlockRoll(roll);
}

/** Whether he has this re-roll skill, and has not used it up for the turn. */
export function hasSkillReroll(s: StateView, player: Player, skill: Skill): boolean {
  if (!s.has(player, skill)) return false;
  if (skill === Skill.Dodge) return !s.is(player, Flag.UsedDodge);
  if (skill === Skill.SureFeet) return !s.is(player, Flag.UsedSureFeet);
  return skill !== Skill.Pro || !s.is(player, Flag.UsedPro);
}

function spendSkillReroll(s: State, player: Player, skill: Skill): void {
  s.uses(player, skill);
  if (skill === Skill.Dodge) s.setFlag(player, Flag.UsedDodge);
  else if (skill === Skill.SureFeet) s.setFlag(player, Flag.UsedSureFeet);
  else if (skill === Skill.Pro) s.setFlag(player, Flag.UsedPro);
}

function hasLeaderReroll(s: StateView, side: Side): boolean {
  return s.leaderRerolls(side) > 0 && (s.withSkill(Skill.Leader) & s.onPitch(side)) !== 0;
}

/** The side's team re-rolls, with its Leader's while he is on the pitch. */
export function teamRerollsLeft(s: StateView, side: Side): number {
  return s.rerolls(side) + (hasLeaderReroll(s, side) ? s.leaderRerolls(side) : 0);
}

/** Whether a team re-roll could be used now on one of his rolls. */
export function hasTeamReroll(s: StateView, player: Player): boolean {
  const side = sideOf(player);
  if (s.phase !== Phase.Turn || side !== s.active || teamRerollsLeft(s, side) === 0) return false;
  return s.rerollsThisTurn < (s.rules.rerollsPerTurn ?? Infinity) && !s.uses(player, Skill.BigGuy);
}

function spendTeamReroll(s: State, side: Side): void {
  // The Leader's goes first, since it is lost if he leaves the pitch.
  if (hasLeaderReroll(s, side)) s.setLeaderRerolls(side, s.leaderRerolls(side) - 1);
  else s.setRerolls(side, s.rerolls(side) - 1);
  s.rerollsThisTurn++;
  s.addTally(side, Tally.RerollsUsed);
}

const rerollChoice = defineChoice('re-roll', Decision.Reroll, {
  offer(s, options, player, roll: Roll) {
    options.add(Act.Decline);
    // The active side intercepts only a Dump-Off and shadows only a Pass Block, and has no team re-roll for either.
    if (roll !== Roll.Interception && roll !== Roll.Shadowing && hasTeamReroll(s, player)) options.add(Act.TeamReroll);
    if (hasSkillReroll(s, player, Skill.Pro)) options.add(Act.ProReroll);
    if (roll === Roll.Pass && s.has(player, Skill.Pass)) options.add(Act.SkillReroll);
  },
  choose(s, action, player, roll: Roll, need) {
    if (action === Act.Decline) return;
    if (action === Act.TeamReroll) spendTeamReroll(s, sideOf(player));
    else spendSkillReroll(s, player, action === Act.ProReroll ? Skill.Pro : Skill.Pass);
    if (action !== Act.ProReroll || rollAtLeast(s.dice, Roll.Pro, PRO_TARGET)) {
      s.deliver(throwDice(s, roll, player, need));
    }
  },
});

/** Lets his coach re-roll a roll whose result has been delivered to the step on top of the stack. */
export function offerReroll(s: State, roll: Roll, player: Player, need: number): void {
  s.ask(rerollChoice, sideOf(player), player, roll, need);
}

/**
 * Rolls, re-rolls once if a skill or the coach wants to, and delivers the result to the step on top of the stack.
 * `need` is the target number; for a pass it is the modifier, and for block dice their count.
 */
export function attempt(
  s: State,
  roll: Roll,
  player: Player,
  need: number,
  skill: Skill | typeof NO_SKILL = NO_SKILL,
): void {
  const result = throwDice(s, roll, player, need);
  s.deliver(result);
  if (hasPassed(roll, result)) return;

  // An inaccurate pass may be better than the fumble that a re-roll risks, so that one is the coach's choice.
  const onlyHelps = roll !== Roll.Pass || result === Result.Fumbled;
  if (skill !== NO_SKILL && onlyHelps && hasSkillReroll(s, player, skill)) {
    spendSkillReroll(s, player, skill);
    s.deliver(throwDice(s, roll, player, need));
  } else {
    offerReroll(s, roll, player, need);
  }
}
