/** Which skills, decisions and rolls the log tells of. */
import { Roll } from '../dice/dice.ts';
import { Skill } from '../skills/skills.ts';
import { Decision } from '../state/terms.ts';

/** The skills whose use gets a line. The rest show as modifiers, or have rolls of their own. */
// prettier-ignore
export const ANNOUNCED: ReadonlySet<Skill> = new Set([
  Skill.Block, Skill.Dodge, Skill.Tackle, Skill.SureHands, Skill.SureFeet, Skill.Catch, Skill.Pass, Skill.StandFirm,
  Skill.SideStep, Skill.StripBall, Skill.Frenzy, Skill.JumpUp, Skill.BreakTackle, Skill.PilingOn, Skill.Horns,
  Skill.DumpOff, Skill.DivingCatch, Skill.PassBlock, Skill.Shadowing, Skill.ThrowTeammate,
]);

/** The decisions that get a line, since their effects would not say what was chosen. */
export const CHOICES: Readonly<Partial<Record<Decision, string>>> = {
  [Decision.Toss]: 'chooses:',
  [Decision.SetUp]: 'sets up:',
  [Decision.KickTarget]: 'kicks to',
  [Decision.HalveKick]: 'chooses:',
  [Decision.Touchback]: 'takes the touchback:',
  [Decision.BlockDie]: 'picks',
  [Decision.CardTarget]: 'chooses:',
  [Decision.SpellTarget]: 'aims at',
  [Decision.PayStaff]: 'chooses:',
};

/** The cards that are drawn are secret, and a D66 is told with the injury. */
export const UNTOLD: ReadonlySet<Roll> = new Set([Roll.HandSize, Roll.Draw, Roll.SeriousInjury]);

/** Their dice are thrown one by one, and make one line. */
export const THROWN_APART: ReadonlySet<Roll> = new Set([Roll.Block, Roll.Foul]);
