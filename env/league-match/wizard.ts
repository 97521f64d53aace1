/** The wizard's one spell. It is cast between turns, so nobody's fall is a turnover. */
import { Act, chooseSquare, squareOf } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { playerNamed } from '../cards/effect.ts';
import { Roll, rollAtLeast } from '../dice/dice.ts';
import { settleBall } from '../rules/ball.ts';
import { goProne, rollArmour } from '../rules/injury.ts';
import { defineChoice } from '../rules/step.ts';
import { distance, squareAt, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Turnover } from '../state/tallies.ts';
import { Decision, NOBODY, only, otherSide, playersOf, Status, type Players, type Side } from '../state/terms.ts';
import { Service, Spell } from './terms.ts';

/** What each spell needs to fell a player. */
export const SPELL_TARGETS: Readonly<Record<Spell, number>> = { [Spell.Fireball]: 4, [Spell.Lightning]: 2 };
/** Victims roll as if hit by Mighty Blow. */
const FORCE = 1;

function standingOpponents(s: StateView, side: Side): Players {
  return s.standing(otherSide(side));
}

export function mayCast(s: StateView, side: Side): boolean {
  return s.hasService(side, Service.Wizard) && standingOpponents(s, side) !== 0;
}

/** The standing players of both sides in the 3 x 3 squares round `centre`. */
export function inFireball(s: StateView, centre: Square): Players {
  let caught = 0;
  for (let rest = s.withStatus(Status.Standing); rest !== 0; rest &= rest - 1) {
    if (distance(s.square(lowestBit(rest)), centre) <= 1) caught |= rest & -rest;
  }
  return caught;
}

function strike(s: State, players: Players, spell: Spell): void {
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    s.listener?.rollsFor?.(player);
    if (!rollAtLeast(s.dice, Roll.Spell, SPELL_TARGETS[spell])) continue;
    goProne(s, player, Turnover.Block);
    rollArmour(s, player, FORCE, FORCE);
  }
}

const aim = defineChoice('spell target', Decision.SpellTarget, {
  offer(s, options, _, spell: Spell, side: Side) {
    const opponents = standingOpponents(s, side);
    if (spell === Spell.Lightning) return options.addSlots(Act.Opponent, opponents);
    for (let y = 0; y < s.pitch.height; y++) {
      for (let x = 0; x < s.pitch.width; x++) {
        const centre = squareAt(x, y);
        const hitsOne = (only(s.playerAt(centre)) & opponents) !== 0 || s.directionsOf(opponents, centre) !== 0;
        if (hitsOne) options.add(chooseSquare(centre));
      }
    }
  },
  choose(s, action, _, spell: Spell, side: Side) {
    const caught = spell === Spell.Lightning ? only(playerNamed(action, side)) : inFireball(s, squareOf(action));
    s.push(settleBall);
    strike(s, caught & ~playersOf(side), spell);
    strike(s, caught & playersOf(side), spell);
  },
});

export function cast(s: State, side: Side, spell: Spell): void {
  s.clearService(side, Service.Wizard);
  s.listener?.spellCast?.(side, spell);
  s.ask(aim, side, NOBODY, spell, side);
}
