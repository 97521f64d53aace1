/** Falling, armour and injury. */
import { cutAt, Roll, rollAtLeast } from '../dice/dice.ts';
import { Skill } from '../skills/skills.ts';
import type { Direction } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally, type Turnover } from '../state/tallies.ts';
import { Ball, Flag, NOBODY, sideOf, Status, type Player } from '../state/terms.ts';
import { turnoverBy } from './turnover.ts';

const KNOCK_OUT = 8;
const CASUALTY = 10;
const THICK_SKULL_TARGET = 4;
const REGENERATION_TARGET = 2;

/** The ball is left loose in his square; the caller lets it settle once armour has been rolled. */
export function dropBall(s: State, player: Player): void {
  if (s.carrier === player) s.setBall(Ball.Loose, s.ball);
}

export function knockDown(s: State, player: Player, cause: Turnover): void {
  turnoverBy(s, player, cause);
  goProne(s, player, cause);
}

/** Unlike a knock-down, this is a turnover only for the ball carrier. */
export function goProne(s: State, player: Player, cause: Turnover): void {
  if (s.carrier === player) turnoverBy(s, player, cause);
  // A ball that he falls on bounces too, even if he is carried off before it does.
  if (s.ballState === Ball.Resting && s.ball === s.square(player)) s.setBall(Ball.Loose, s.ball);
  else dropBall(s, player);
  if (s.isStanding(player)) s.setStatus(player, Status.Prone);
}

/** Takes him off the pitch, with any ball that he holds. The caller rolls for his injury. */
export function enterCrowd(s: State, player: Player, direction: Direction, cause: Turnover): void {
  if (s.carrier === player) {
    turnoverBy(s, player, cause);
    s.setBall(Ball.InCrowd, s.ball);
    s.ballExit = direction;
  }
  s.remove(player, Status.Reserve);
}

/** What 2D6 must reach to break his armour. */
export function armourTarget(s: StateView, player: Player, bonus = 0): number {
  return s.av(player) + 1 - bonus;
}

/** `causer` is credited with a casualty. */
export function rollArmour(s: State, player: Player, bonus = 0, injuryBonus = 0, causer: Player = NOBODY): void {
  // The point for Spikes is in his AV already, so this only tells the listener.
  s.uses(player, Skill.Spikes);
  s.listener?.rollsFor?.(player, bonus);
  if (rollAtLeast(s.dice, Roll.Armour, armourTarget(s, player, bonus), 2)) rollInjury(s, player, injuryBonus, causer);
}

export function rollInjury(s: State, player: Player, bonus = 0, causer: Player = NOBODY): void {
  const modifier = bonus + (s.uses(player, Skill.Stunty) ? 1 : 0);
  s.listener?.rollsFor?.(player, modifier);
  const total = modifier + s.dice.roll(Roll.Injury, 2, 6, cutAt(KNOCK_OUT - modifier) | cutAt(CASUALTY - modifier));
  s.setFlag(player, Flag.Injured);

  if (total >= CASUALTY) {
    if (causer !== NOBODY) s.addPlayerTally(causer, PlayerTally.Casualties);
    becomeCasualty(
      s,
      player,
      s.uses(player, Skill.Regeneration) && rollAtLeast(s.dice, Roll.Regeneration, REGENERATION_TARGET),
    );
  } else if (total >= KNOCK_OUT && !shrugsOff(s, player)) {
    s.addTally(sideOf(player), Tally.KnockOutsSuffered);
    s.remove(player, Status.KnockedOut);
  } else if (s.status(player) !== Status.Reserve) {
    // A player whom the crowd only stuns is in Reserves already.
    s.clearFlag(player, Flag.Waking);
    s.setStatus(player, Status.Stunned);
  }
}

function shrugsOff(s: State, player: Player): boolean {
  return s.uses(player, Skill.ThickSkull) && rollAtLeast(s.dice, Roll.ThickSkull, THICK_SKULL_TARGET);
}

export function becomeCasualty(s: State, player: Player, regenerated: boolean): void {
  s.addTally(sideOf(player), Tally.CasualtiesSuffered);
  s.remove(player, regenerated ? Status.Reserve : Status.Casualty);
}
