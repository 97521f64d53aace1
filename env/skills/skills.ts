import type { ValueOf } from '../enum.ts';

/** The league card's 51 skills, then the big guys' traits. Observations use these numbers, so add new ones at the end. */
export const Skill = {
  Block: 0,
  Dauntless: 1,
  DirtyPlayer: 2,
  Frenzy: 3,
  Kick: 4,
  Leader: 5,
  NervesOfSteel: 6,
  PassBlock: 7,
  Pro: 8,
  Shadowing: 9,
  StripBall: 10,
  SureHands: 11,
  Tackle: 12,
  Catch: 13,
  DivingCatch: 14,
  DivingTackle: 15,
  Dodge: 16,
  JumpUp: 17,
  Leap: 18,
  RightStuff: 19,
  SideStep: 20,
  Sprint: 21,
  SureFeet: 22,
  Accurate: 23,
  DumpOff: 24,
  HailMaryPass: 25,
  Pass: 26,
  SafeThrow: 27,
  StrongArm: 28,
  BreakTackle: 29,
  Guard: 30,
  MightyBlow: 31,
  MultipleBlock: 32,
  PilingOn: 33,
  StandFirm: 34,
  ThrowTeammate: 35,
  BigHand: 36,
  Claw: 37,
  ExtraArms: 38,
  FoulAppearance: 39,
  Horns: 40,
  HypnoticGaze: 41,
  PrehensileTail: 42,
  RazorSharpFangs: 43,
  Regeneration: 44,
  Spikes: 45,
  Stunty: 46,
  Tentacles: 47,
  ThickSkull: 48,
  TwoHeads: 49,
  VeryLongLegs: 50,
  BigGuy: 51,
  BoneHead: 52,
  ReallyStupid: 53,
  AlwaysHungry: 54,
  TakeRoot: 55,
  WildAnimal: 56,
} as const;
export type Skill = ValueOf<typeof Skill>;

export type SkillCategory = 'General' | 'Agility' | 'Passing' | 'Strength' | 'Physical' | 'Trait';

export interface SkillEntry {
  readonly skill: Skill;
  readonly name: string;
  readonly category: SkillCategory;
  readonly effect: string;
}

function category(name: SkillCategory, rows: readonly (readonly [Skill, string, string])[]): SkillEntry[] {
  return rows.map(([skill, skillName, effect]) => ({ skill, name: skillName, category: name, effect }));
}

/** Indexed by `Skill`. */
// prettier-ignore
export const SKILLS: readonly SkillEntry[] = [
  ...category('General', [
    [Skill.Block, 'Block', 'Stays up on Both Down.'],
    [Skill.Dauntless, 'Dauntless', "Before he blocks a stronger player, 2D6 above that player's ST makes his own equal to it."],
    [Skill.DirtyPlayer, 'Dirty Player', '+2 to armour and injury rolls when he fouls.'],
    [Skill.Frenzy, 'Frenzy', 'Must follow up a push that leaves the target standing, and block again while he has movement.'],
    [Skill.Kick, 'Kick', "May halve the kick's scatter, if set up off the line and outside the wide zones."],
    [Skill.Leader, 'Leader', 'One more team re-roll each half, while a Leader is on the pitch.'],
    [Skill.NervesOfSteel, 'Nerves of Steel', 'Ignores tackle zones when he passes, catches or intercepts.'],
    [Skill.PassBlock, 'Pass Block', 'Moves up to three squares against a pass, to where he can intercept or mark the thrower or catcher.'],
    [Skill.Pro, 'Pro', 'Once a turn, a 4+ lets him re-roll one of his own rolls.'],
    [Skill.Shadowing, 'Shadowing', 'Follows an opponent who dodges away, if D6 + MA ties or beats that of the opponent.'],
    [Skill.StripBall, 'Strip Ball', 'A carrier whom he pushes back drops the ball.'],
    [Skill.SureHands, 'Sure Hands', 'Re-rolls a failed pick-up, and ignores Strip Ball.'],
    [Skill.Tackle, 'Tackle', 'Opponents cannot use Dodge to leave his tackle zone or against his blocks.'],
  ]),
  ...category('Agility', [
    [Skill.Catch, 'Catch', 'Re-rolls a failed catch or interception.'],
    [Skill.DivingCatch, 'Diving Catch', 'May step one square to catch an inaccurate pass that was aimed at him.'],
    [Skill.DivingTackle, 'Diving Tackle', 'May go prone behind an opponent who dodges away, and fell him with one block die.'],
    [Skill.Dodge, 'Dodge', 'Stays up on Defender Stumbles, and re-rolls one failed dodge a turn.'],
    [Skill.JumpUp, 'Jump Up', 'Stands up for free, and may then take a Block action.'],
    [Skill.Leap, 'Leap', 'Once a turn, spends two squares to jump to an empty square two away, on an agility roll.'],
    [Skill.RightStuff, 'Right Stuff', 'May be thrown by a team-mate.'],
    [Skill.SideStep, 'Side Step', 'His coach picks any empty adjacent square when he is pushed.'],
    [Skill.Sprint, 'Sprint', 'May Go For It three times.'],
    [Skill.SureFeet, 'Sure Feet', 'Re-rolls one failed Going For It roll a turn.'],
  ]),
  ...category('Passing', [
    [Skill.Accurate, 'Accurate', '+1 to pass.'],
    [Skill.DumpOff, 'Dump-Off', 'May make a Quick pass when he is about to be blocked.'],
    [Skill.HailMaryPass, 'Hail Mary Pass', 'May throw to any square: a 1 fumbles, anything else is inaccurate and cannot be intercepted.'],
    [Skill.Pass, 'Pass', 'Re-rolls a failed pass.'],
    [Skill.SafeThrow, 'Safe Throw', 'A 2+ cancels an interception of his pass.'],
    [Skill.StrongArm, 'Strong Arm', 'His passes count one range band shorter.'],
  ]),
  ...category('Strength', [
    [Skill.BreakTackle, 'Break Tackle', 'Once a turn, may dodge with ST in place of AG.'],
    [Skill.Guard, 'Guard', 'Assists blocks even in an opposing tackle zone.'],
    [Skill.MightyBlow, 'Mighty Blow', '+1 to armour and injury rolls on a player felled by his block.'],
    [Skill.MultipleBlock, 'Multiple Block', 'May block two adjacent opponents at once, against their summed ST.'],
    [Skill.PilingOn, 'Piling On', 'Having followed up, may go prone to add his ST to the armour roll.'],
    [Skill.StandFirm, 'Stand Firm', 'May refuse a push. A failed dodge leaves him standing where he was.'],
    [Skill.ThrowTeammate, 'Throw Teammate', 'May throw an adjacent team-mate who has Right Stuff.'],
  ]),
  ...category('Physical', [
    [Skill.BigHand, 'Big Hand', 'Picks up the ball on 2+, whatever the modifiers.'],
    [Skill.Claw, 'Claw', '+2 to armour rolls on a player felled by his block.'],
    [Skill.ExtraArms, 'Extra Arms', '+1 to catch.'],
    [Skill.FoulAppearance, 'Foul Appearance', 'Opponents within three squares have -1 to pass and catch, and lose a block on him on a 1.'],
    [Skill.Horns, 'Horns', '+1 ST on a Blitz, after moving at least one square.'],
    [Skill.HypnoticGaze, 'Hypnotic Gaze', "Once in his action, D6 above an adjacent opponent's AG removes that player's tackle zone for the turn."],
    [Skill.PrehensileTail, 'Prehensile Tail', '-1 to dodges out of his tackle zone.'],
    [Skill.RazorSharpFangs, 'Razor Sharp Fangs', '+2 to injury rolls on a player felled by his block.'],
    [Skill.Regeneration, 'Regeneration', 'When a casualty, goes to Reserves on 2+.'],
    [Skill.Spikes, 'Spikes', '+1 AV.'],
    [Skill.Stunty, 'Stunty', 'Ignores tackle zones when he dodges. His passes count one band longer, and injury rolls on him have +1.'],
    [Skill.Tentacles, 'Tentacles', 'To leave his tackle zone, an opponent must roll below his own ST.'],
    [Skill.ThickSkull, 'Thick Skull', 'A knock-out only stuns him on 4+.'],
    [Skill.TwoHeads, 'Two Heads', '+1 to dodge.'],
    [Skill.VeryLongLegs, 'Very Long Legs', '+1 MA, and +1 to intercept.'],
  ]),
  ...category('Trait', [
    [Skill.BigGuy, 'Big Guy', 'Cannot use team re-rolls.'],
    [Skill.BoneHead, 'Bone Head', 'On a 1, loses his action, and his tackle zone until he next passes the roll.'],
    [Skill.ReallyStupid, 'Really Stupid', 'As Bone Head, but fails on 1-3 unless a team-mate with neither trait is beside him.'],
    [Skill.AlwaysHungry, 'Always Hungry', 'On a 1, tries to eat the team-mate whom he would throw, and succeeds on another 1.'],
    [Skill.TakeRoot, 'Take Root', 'Misses the first half on 1-3.'],
    [Skill.WildAnimal, 'Wild Animal', 'Must act first, to block or blitz an adjacent opponent, and gets no assists.'],
  ]),
].toSorted((a, b) => a.skill - b.skill);
