/** Falling, armour and injury. */
import { Card } from '../cards/cards.ts';
import { KEPT, offerCard } from '../cards/play.ts';
import { cutAt, Roll, rollAtLeast } from '../dice/dice.ts';
import { Harm } from '../league-match/terms.ts';
import { Skill } from '../skills/skills.ts';
import type { Direction } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally, type Turnover } from '../state/tallies.ts';
import { Ball, Flag, NOBODY, sideOf, Status, type Player } from '../state/terms.ts';
import { inflict, rollCasualtyTable, staysHurt } from './casualty.ts';
import { defineStep } from './step.ts';
import { turnoverBy } from './turnover.ts';

const KNOCK_OUT = 8;
const CASUALTY = 10;
const THICK_SKULL_TARGET = 4;
const STILETTO = 2;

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

/**
 * `attacker` is the opponent who brought him down, if one did. In a league match an injury waits on the stack, since
 * coaches have a say in it. So push whatever must follow it, such as settling the ball, before calling this.
 */
export function rollArmour(s: State, player: Player, bonus = 0, injuryBonus = 0, attacker: Player = NOBODY): void {
  // The point for Spikes is in his AV already, so this only tells the listener.
  s.uses(player, Skill.Spikes);
  s.listener?.rollsFor?.(player, bonus);
  if (rollAtLeast(s.dice, Roll.Armour, armourTarget(s, player, bonus), 2)) rollInjury(s, player, injuryBonus, attacker);
}

/** As for `rollArmour`, what must follow is pushed first. */
export function rollInjury(s: State, player: Player, bonus = 0, attacker: Player = NOBODY): void {
  if (s.fixture.league) s.queue(injuryDue, player, bonus, attacker);
  else injure(s, player, bonus, attacker);
}

const injuryDue = defineStep('injury due', (s, player, bonus, attacker) => {
  s.push(injuryRoll, player, bonus, attacker);
  if (attacker !== NOBODY) offerCard(s, sideOf(attacker), Card.Stiletto, stilettoOffered, player);
});

/** If the card is played, this makes the roll that waits under it. */
const stilettoOffered = defineStep('stiletto offered', (s, _, __, card) => {
  if (card === KEPT) return;
  const { first: player, second: bonus, third: attacker } = s;
  s.pop();
  injure(s, player, bonus + STILETTO, attacker);
});

const injuryRoll = defineStep('injury roll', injure);

function injure(s: State, player: Player, bonus: number, attacker: Player): void {
  const modifier = bonus + (s.uses(player, Skill.Stunty) ? 1 : 0);
  s.listener?.rollsFor?.(player, modifier);
  const total = modifier + s.dice.roll(Roll.Injury, 2, 6, cutAt(KNOCK_OUT - modifier) | cutAt(CASUALTY - modifier));
  s.setFlag(player, Flag.Injured);

  if (total >= CASUALTY) {
    // Only a block earns Star Player Points, and only a block has both an attacker and a target.
    if (attacker !== NOBODY && s.target !== NOBODY) s.addPlayerTally(attacker, PlayerTally.Casualties);
    if (staysHurt(s, player)) inflict(s, player, rollCasualtyTable(s));
  } else if (total >= KNOCK_OUT && !shrugsOff(s, player)) {
    s.addTally(sideOf(player), Tally.KnockOutsSuffered);
    inflict(s, player, Harm.KnockedOut);
  } else {
    inflict(s, player, Harm.Stunned);
  }
}

function shrugsOff(s: State, player: Player): boolean {
  return s.uses(player, Skill.ThickSkull) && rollAtLeast(s.dice, Roll.ThickSkull, THICK_SKULL_TARGET);
}
