import { Roll, rollTotal } from '../dice/dice.ts';
import { Skill } from '../skills/skills.ts';
import type { Directions, Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally, Turnover } from '../state/tallies.ts';
import { sideAgainst, Status, type Player, type Players } from '../state/terms.ts';
import { settleBall } from './ball.ts';
import { armourTarget, dropBall, rollInjury } from './injury.ts';
import { foulAssists } from './strength.ts';
import { turnoverBy } from './turnover.ts';

/** His opponents who are prone or stunned. */
export function foulVictims(s: StateView, fouler: Player): Players {
  return s.onPitch(sideAgainst(fouler)) & ~s.withStatus(Status.Standing);
}

export function foulTargets(s: StateView, fouler: Player, from: Square): Directions {
  return s.directionsOf(foulVictims(s, fouler), from);
}

function dirtyBonus(s: StateView, fouler: Player): number {
  return s.uses(fouler, Skill.DirtyPlayer) ? 2 : 0;
}

/** What 2D6 must reach for the foul to break the victim's armour. */
export function foulTarget(s: StateView, fouler: Player, victim: Player): number {
  return armourTarget(s, victim, foulAssists(s, fouler, victim) + dirtyBonus(s, fouler));
}

export function foul(s: State, victim: Player): void {
  const { actor, active } = s;
  s.addTally(active, Tally.Fouls);
  s.addPlayerTally(actor, PlayerTally.Fouls);

  s.listener?.rollsFor?.(victim);
  const first = rollTotal(s.dice, Roll.Foul, 1);
  const second = rollTotal(s.dice, Roll.Foul, 1);
  if (first + second >= foulTarget(s, actor, victim)) rollInjury(s, victim, dirtyBonus(s, actor));
  if (first !== second || s.refereeCowed(active)) return;

  s.addTally(active, Tally.SendingsOff);
  turnoverBy(s, actor, Turnover.SentOff);
  dropBall(s, actor);
  s.remove(actor, Status.SentOff);
  s.push(settleBall);
}
