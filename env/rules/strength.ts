/** Assists and block dice. The blocker's square is an argument, so that a coach can weigh a blitz before he moves. */
import { countBits, lowestBit } from '../bits.ts';
import { Skill } from '../skills/skills.ts';
import { type Directions, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Face, NOBODY, only, sideAgainst, sideOf } from '../state/terms.ts';
import type { Player, Players } from '../state/terms.ts';

/** Where the standing opponents are whom he could block from `from`. */
export function blockTargets(s: StateView, player: Player, from: Square): Directions {
  const opponents = sideAgainst(player);
  const dazed = s.standing(opponents) & ~s.zoned;
  return s.zonesAround(opponents, from) | s.directionsOf(dazed, from);
}

/** Those of `helped`'s side who mark `square` and are free to assist. The zones of those `involved` hinder nobody. */
function assisters(s: StateView, helped: Player, square: Square, involved: Players, guarding: boolean): Players {
  if (s.uses(helped, Skill.WildAnimal)) return 0;
  let free = 0;
  for (let rest = s.markers(sideOf(helped), square) & ~involved; rest !== 0; rest &= rest - 1) {
    const helper = lowestBit(rest);
    const engaged = (s.markers(sideAgainst(helper), s.square(helper)) & ~involved) !== 0;
    if (!engaged || (guarding && s.uses(helper, Skill.Guard))) free |= 1 << helper;
  }
  return free;
}

export function foulAssists(s: StateView, fouler: Player, victim: Player): number {
  return countBits(assisters(s, fouler, s.square(victim), only(fouler), false));
}

/** The ST that a block is thrown against, before assists. */
export function strengthOfTargets(s: StateView, target: Player, secondTarget: Player = NOBODY): number {
  return s.st(target) + (secondTarget === NOBODY ? 0 : s.st(secondTarget));
}

/** The blocker's ST before assists. `charging` is for a Blitz after moving, and `undaunted` for a passed Dauntless roll. */
export function blockerStrength(s: StateView, blocker: Player, charging: boolean, undaunted = 0): number {
  return Math.max(s.st(blocker), undaunted) + (charging && s.uses(blocker, Skill.Horns) ? 1 : 0);
}

/** How many dice two totals of ST give: negative where the defender's coach picks the result. */
export function diceFor(attack: number, defence: number): number {
  if (attack === defence) return 1;
  if (attack > defence) return attack > 2 * defence ? 3 : 2;
  return defence > 2 * attack ? -3 : -2;
}

/** The blocker's ST with assists. */
export function attackStrength(
  s: StateView,
  blocker: Player,
  target: Player,
  strength = s.st(blocker),
  secondTarget = NOBODY,
): number {
  const involved = only(blocker) | only(target) | only(secondTarget);
  let helpers = assisters(s, blocker, s.square(target), involved, true);
  if (secondTarget !== NOBODY) helpers |= assisters(s, blocker, s.square(secondTarget), involved, true);
  return strength + countBits(helpers);
}

/** The target's ST with assists, against a blocker in `from`. */
export function defenceStrength(
  s: StateView,
  blocker: Player,
  target: Player,
  from = s.square(blocker),
  secondTarget = NOBODY,
): number {
  const involved = only(blocker) | only(target) | only(secondTarget);
  let helpers = assisters(s, target, from, involved, true);
  if (secondTarget !== NOBODY) helpers |= assisters(s, secondTarget, from, involved, true);
  return strengthOfTargets(s, target, secondTarget) + countBits(helpers);
}

/** The dice for a block from `from`: negative where the defender's coach picks the result. */
export function blockDice(
  s: StateView,
  blocker: Player,
  target: Player,
  from = s.square(blocker),
  strength = s.st(blocker),
  secondTarget = NOBODY,
): number {
  const attack = attackStrength(s, blocker, target, strength, secondTarget);
  return diceFor(attack, defenceStrength(s, blocker, target, from, secondTarget));
}

export function fellsBlocker(s: StateView, face: Face, blocker: Player): boolean {
  return face === Face.AttackerDown || (face === Face.BothDown && !s.uses(blocker, Skill.Block));
}

export function fellsTarget(s: StateView, face: Face, blocker: Player, target: Player): boolean {
  if (face === Face.BothDown) return !s.uses(target, Skill.Block);
  if (face !== Face.DefenderStumbles) return face === Face.DefenderDown;
  const tackled = s.has(target, Skill.Dodge) && s.uses(blocker, Skill.Tackle);
  return tackled || !s.uses(target, Skill.Dodge);
}

export function pushesTarget(face: Face): boolean {
  return face >= Face.Pushed;
}

/** What each side of the block die shows, from 1 to 6. */
export const BLOCK_DIE: readonly Face[] = [
  Face.AttackerDown,
  Face.BothDown,
  Face.Pushed,
  Face.Pushed,
  Face.DefenderStumbles,
  Face.DefenderDown,
];
