/**
 * What each D6 roll needs. The rules, route odds and coaches all ask here. A player's square is an argument, so that
 * a coach can ask about one that he has not reached yet.
 */
import { countBits, lowestBit } from '../bits.ts';
import { Skill } from '../skills/skills.ts';
import { distance, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Flag, sideAgainst, sideOf, Weather, type Player } from '../state/terms.ts';
import { Range } from './ranges.ts';

export const SQUARES_TO_STAND_UP = 3;
export const SQUARES_TO_LEAP = 2;
/** Sprint allows one more. */
export const USUAL_GO_FOR_ITS = 2;
/** For a player with too little MA to stand up freely. */
export const STAND_UP_TARGET = 4;
export const PRO_TARGET = 4;
const BIG_HAND_TARGET = 2;
const FOUL_APPEARANCE_REACH = 3;

/** A natural 1 always fails, and a natural 6 always succeeds. */
export function agilityTarget(agility: number, modifier: number): number {
  return Math.min(6, Math.max(2, Math.max(1, 7 - agility) - modifier));
}

function bonus(s: StateView, player: Player, skill: Skill): number {
  return s.uses(player, skill) ? 1 : 0;
}

function rain(s: StateView): number {
  return s.weather === Weather.PouringRain ? 1 : 0;
}

/** The tackle zones that hinder him as he throws, catches or intercepts. */
function pressure(s: StateView, player: Player, square: Square): number {
  const zones = s.zonesOn(sideAgainst(player), square);
  return zones > 0 && s.uses(player, Skill.NervesOfSteel) ? 0 : zones;
}

function foulAppearances(s: StateView, player: Player, square: Square): number {
  let count = 0;
  for (let rest = s.withSkill(Skill.FoulAppearance) & s.onPitch(sideAgainst(player)); rest !== 0; rest &= rest - 1) {
    const opponent = lowestBit(rest);
    if (distance(square, s.square(opponent)) <= FOUL_APPEARANCE_REACH)
      count += bonus(s, opponent, Skill.FoulAppearance);
  }
  return count;
}

export function mostGoForIts(s: StateView, player: Player): number {
  return USUAL_GO_FOR_ITS + (s.has(player, Skill.Sprint) ? 1 : 0);
}

/** The movement that standing up takes from a prone player. */
export function standUpCost(s: StateView, player: Player): number {
  return s.uses(player, Skill.JumpUp) ? 0 : Math.min(SQUARES_TO_STAND_UP, s.ma(player));
}

export function mustRollToStand(s: StateView, player: Player): boolean {
  return s.ma(player) < SQUARES_TO_STAND_UP && !s.has(player, Skill.JumpUp);
}

export function goForItTarget(s: StateView): number {
  return Math.min(6, s.rules.goForIt + (s.weather === Weather.Blizzard ? 1 : 0) + s.goForItPenalty);
}

export function mustDodge(s: StateView, player: Player, from: Square): boolean {
  return s.isMarked(sideAgainst(player), from);
}

export function dodgeModifier(s: StateView, player: Player, from: Square, to: Square): number {
  const opponents = sideAgainst(player);
  const tails = s.markersWith(Skill.PrehensileTail, opponents, from);
  if (tails !== 0) s.uses(lowestBit(tails), Skill.PrehensileTail);
  const zones = s.uses(player, Skill.Stunty) ? 0 : s.zonesOn(opponents, to);
  return 1 + bonus(s, player, Skill.TwoHeads) - zones - countBits(tails);
}

/** With Break Tackle, give his ST as `agility`. */
export function dodgeTarget(s: StateView, player: Player, from: Square, to: Square, agility = s.ag(player)): number {
  return agilityTarget(agility, dodgeModifier(s, player, from, to));
}

/** Whether Tackle denies him his Dodge skill as he leaves the square. */
export function isTackled(s: StateView, player: Player, from: Square): boolean {
  const tacklers = s.markersWith(Skill.Tackle, sideAgainst(player), from);
  return tacklers !== 0 && s.uses(lowestBit(tacklers), Skill.Tackle);
}

export function mayBreakTackle(s: StateView, player: Player, from: Square, to: Square): boolean {
  if (!s.has(player, Skill.BreakTackle) || s.is(player, Flag.UsedBreakTackle)) return false;
  return dodgeTarget(s, player, from, to, s.st(player)) < dodgeTarget(s, player, from, to);
}

export function mayLeap(s: StateView, player: Player): boolean {
  return s.has(player, Skill.Leap) && !s.is(player, Flag.UsedLeap);
}

export function leapTarget(s: StateView, player: Player): number {
  return agilityTarget(s.ag(player), 0);
}

export function pickUpModifier(s: StateView, player: Player, square: Square): number {
  return 1 - s.zonesOn(sideAgainst(player), square) - rain(s);
}

export function pickUpTarget(s: StateView, player: Player, square: Square): number {
  if (s.uses(player, Skill.BigHand)) return BIG_HAND_TARGET;
  return agilityTarget(s.ag(player), pickUpModifier(s, player, square));
}

/** `accurate` holds for an accurate pass and for a hand-off. */
export function catchModifier(s: StateView, player: Player, square: Square, accurate: boolean): number {
  const help = (accurate ? 1 : 0) + bonus(s, player, Skill.ExtraArms);
  const hindrance = pressure(s, player, square) + rain(s) + foulAppearances(s, player, square);
  return help - hindrance;
}

export function catchTarget(s: StateView, player: Player, square: Square, accurate: boolean): number {
  return agilityTarget(s.ag(player), catchModifier(s, player, square, accurate));
}

export function interceptionModifier(s: StateView, player: Player): number {
  const hindrance = 2 + pressure(s, player, s.square(player)) + rain(s);
  return bonus(s, player, Skill.VeryLongLegs) - hindrance;
}

export function interceptionTarget(s: StateView, player: Player): number {
  return agilityTarget(s.ag(player), interceptionModifier(s, player));
}

export function landingModifier(s: StateView, player: Player, square: Square, accurate: boolean): number {
  return (accurate ? 0 : -1) - s.zonesOn(sideAgainst(player), square);
}

export function landingTarget(s: StateView, player: Player, square: Square, accurate: boolean): number {
  return agilityTarget(s.ag(player), landingModifier(s, player, square, accurate));
}

/** The sum of the modifiers to a throw from `from` at a measured range. A thrown team-mate counts one band longer. */
export function passModifier(s: StateView, thrower: Player, from: Square, measured: Range, teammate = false): number {
  const longer = (teammate ? 1 : 0) + bonus(s, thrower, Skill.Stunty) - bonus(s, thrower, Skill.StrongArm);
  const band = Math.min(Range.LongBomb, Math.max(Range.Quick, measured + longer));
  const sun = s.weather === Weather.VerySunny ? 1 : 0;
  const hindrance = band + sun + pressure(s, thrower, from) + foulAppearances(s, thrower, from);
  return 1 + bonus(s, thrower, Skill.Accurate) - hindrance;
}

export function passTarget(s: StateView, thrower: Player, modifier: number): number {
  return agilityTarget(s.ag(thrower), modifier);
}

/** The highest face that fumbles: a natural 1, or a modified 1 or less that is not an accurate throw. */
export function highestFumble(s: StateView, thrower: Player, modifier: number): number {
  return Math.min(passTarget(s, thrower, modifier) - 1, Math.max(1, 1 - modifier));
}

/** What he needs in order to act at all: 1 for a player with neither Bone Head nor Really Stupid. */
export function witsTarget(s: StateView, player: Player): number {
  if (!s.has(player, Skill.ReallyStupid)) return s.has(player, Skill.BoneHead) ? 2 : 1;
  const minders = s.onPitch(sideOf(player)) & ~s.withSkill(Skill.ReallyStupid) & ~s.withSkill(Skill.BoneHead);
  return s.directionsOf(minders, s.square(player)) === 0 ? 4 : 2;
}

/** What the dodger needs to beat a shadower who has rolled `roll`. */
export function shakeOffTarget(s: StateView, dodger: Player, shadower: Player, roll: number): number {
  return roll + s.ma(shadower) - s.ma(dodger) + 1;
}

/** What the shadower needs to keep up with a dodger who has rolled `roll`. */
export function shadowingTarget(s: StateView, dodger: Player, shadower: Player, roll: number): number {
  return roll + s.ma(dodger) - s.ma(shadower);
}
