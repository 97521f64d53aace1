import { Card } from '../cards/cards.ts';
import { KEPT, offerCard, PLAYED } from '../cards/play.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import { Harm } from '../league-match/terms.ts';
import { Skill } from '../skills/skills.ts';
import type { Directions, Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally, Turnover } from '../state/tallies.ts';
import { Flag, sideAgainst, Status, type Player, type Players } from '../state/terms.ts';
import { settleBall } from './ball.ts';
import { inflict, staysHurt } from './casualty.ts';
import { armourTarget, dropBall, rollInjury } from './injury.ts';
import { defineStep } from './step.ts';
import { foulAssists } from './strength.ts';
import { turnoverBy } from './turnover.ts';

const UNSEEN = 0;
const SEEN = 1;
/** By the D6, less one. */
const BLATANT_FOUL = [Harm.BadlyHurt, Harm.BadlyHurt, Harm.SeriousInjury, Harm.SeriousInjury, Harm.Dead, Harm.Dead];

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

/** (1) Armour and injury, or a Blatant Foul. (2) The referee. */
export function foul(s: State, victim: Player): void {
  const { actor, active } = s;
  s.addTally(active, Tally.Fouls);
  s.addPlayerTally(actor, PlayerTally.Fouls);
  if (!offerCard(s, active, Card.BlatantFoul, blatantFoulOffered, victim)) kick(s, victim);
}

const blatantFoulOffered = defineStep('blatant foul offered', (s, victim, _, card) => {
  if (card === KEPT) return kick(s, victim);
  s.push(referee, s.actor, 0, SEEN);
  s.listener?.rollsFor?.(victim);
  const harm = BLATANT_FOUL[rollTotal(s.dice, Roll.Card, 1) - 1];
  s.setFlag(victim, Flag.Injured);
  if (staysHurt(s, victim)) inflict(s, victim, harm);
});

function kick(s: State, victim: Player): void {
  const { actor } = s;
  s.listener?.rollsFor?.(victim);
  const first = rollTotal(s.dice, Roll.Foul, 1);
  const second = rollTotal(s.dice, Roll.Foul, 1);
  s.push(referee, actor, 0, first === second ? SEEN : UNSEEN);
  if (first + second >= foulTarget(s, actor, victim)) rollInjury(s, victim, dirtyBonus(s, actor), actor);
}

const referee = defineStep('referee', (s, fouler, _, seen) => {
  if (s.refereeCowed(s.active)) return;
  if (seen === SEEN) penalise(s, fouler);
  else offerCard(s, sideAgainst(fouler), Card.BribeTheRef1, firstBribeOffered, fouler);
});

const firstBribeOffered = defineStep('bribe the ref 1 offered', (s, fouler, _, card) => {
  if (card === PLAYED) penalise(s, fouler);
});

function penalise(s: State, fouler: Player): void {
  if (!offerCard(s, s.active, Card.BribeTheRef2, secondBribeOffered, fouler)) sendOff(s, fouler);
}

const secondBribeOffered = defineStep('bribe the ref 2 offered', (s, fouler, _, card) => {
  if (card === KEPT) sendOff(s, fouler);
});

function sendOff(s: State, fouler: Player): void {
  s.addTally(s.active, Tally.SendingsOff);
  turnoverBy(s, fouler, Turnover.SentOff);
  dropBall(s, fouler);
  s.remove(fouler, Status.SentOff);
  s.push(settleBall);
}
