/**
 * What an injury comes to. In a league match: (1) the casualty table, (2) Healing Scroll, (3) the apothecary,
 * (4) the D66, (5) the necromancer. He lies where he fell until the first three are done.
 */
import { Act } from '../actions/action.ts';
import { hasBit } from '../bits.ts';
import { Card } from '../cards/cards.ts';
import { KEPT, offerCard, PLAYED } from '../cards/play.ts';
import { cutAt, Roll, rollAtLeast, rollTotal } from '../dice/dice.ts';
import { clubOf } from '../league-match/assets.ts';
import { Harm, Service } from '../league-match/terms.ts';
import { Skill } from '../skills/skills.ts';
import type { State } from '../state/state.ts';
import { Tally } from '../state/tallies.ts';
import { Decision, Flag, playerOf, sideAgainst, sideOf, slotOf, Status, type Player } from '../state/terms.ts';
import { acceptOrDecline, defineChoice, defineStep } from './step.ts';

const SERIOUS_INJURY = 4;
const DEAD = 6;
const REGENERATION_TARGET = 2;
const APOTHECARY_TARGET = 2;

/** Counts a casualty, and returns false if Regeneration undoes it. */
export function staysHurt(s: State, player: Player): boolean {
  s.addTally(sideOf(player), Tally.CasualtiesSuffered);
  if (!s.uses(player, Skill.Regeneration) || !rollAtLeast(s.dice, Roll.Regeneration, REGENERATION_TARGET)) return true;
  s.remove(player, Status.Reserve);
  return false;
}

/** A single match has no casualty table, since nothing outlasts it. */
export function rollCasualtyTable(s: State): Harm {
  if (!s.fixture.league) return Harm.BadlyHurt;
  const face = s.dice.roll(Roll.Casualty, 1, 6, cutAt(SERIOUS_INJURY) | cutAt(DEAD));
  if (face < SERIOUS_INJURY) return Harm.BadlyHurt;
  return face < DEAD ? Harm.SeriousInjury : Harm.Dead;
}

/** He suffers the harm, unless a card or the apothecary cancels it. */
export function inflict(s: State, player: Player, harm: Harm): void {
  // A player whom the crowd only stuns is in Reserves already.
  if (harm === Harm.Stunned && s.status(player) === Status.Reserve) return;
  if (!offerCard(s, sideOf(player), Card.HealingScroll, scrollOffered, player, harm)) treat(s, player, harm, KEPT);
}

function treat(s: State, player: Player, harm: Harm, scroll: number): void {
  if (scroll === PLAYED) {
    if (s.status(player) !== Status.Reserve) s.setStatus(player, Status.Prone);
  } else if (s.hasService(sideOf(player), Service.Apothecary)) s.ask(apothecary, sideOf(player), player, harm);
  else suffer(s, player, harm);
}

const scrollOffered = defineStep('healing scroll offered', treat);

const apothecary = defineChoice('apothecary', Decision.Apothecary, {
  offer: acceptOrDecline,
  choose(s, action, player, harm: Harm) {
    if (action === Act.Decline) return suffer(s, player, harm);
    s.clearService(sideOf(player), Service.Apothecary);
    s.listener?.staffUsed?.(sideOf(player), 'apothecary', player);
    s.listener?.rollsFor?.(player);
    if (!rollAtLeast(s.dice, Roll.Apothecary, APOTHECARY_TARGET)) suffer(s, player, harm);
    else if (harm === Harm.Stunned) s.setStatus(player, Status.Prone);
    else s.remove(player, Status.Reserve);
  },
});

function suffer(s: State, player: Player, harm: Harm): void {
  if (harm === Harm.KnockedOut) return s.remove(player, Status.KnockedOut);
  if (harm === Harm.Stunned) {
    s.clearFlag(player, Flag.Waking);
    return s.setStatus(player, Status.Stunned);
  }
  carryOff(s, player, harm);
  if (harm === Harm.Dead) offerRaising(s, player);
}

function carryOff(s: State, player: Player, harm: Harm): void {
  s.remove(player, Status.Casualty);
  if (!s.fixture.league) return;
  s.setFate(player, harm);
  if (harm === Harm.SeriousInjury) {
    s.listener?.rollsFor?.(player);
    s.setD66(player, 10 * rollTotal(s.dice, Roll.SeriousInjury, 1) + rollTotal(s.dice, Roll.SeriousInjury, 1));
  }
  s.listener?.casualty?.(player);
}

/** Nothing is left to heal, to regenerate or to raise. */
export function beEaten(s: State, player: Player): void {
  s.addTally(sideOf(player), Tally.CasualtiesSuffered);
  carryOff(s, player, Harm.Dead);
}

function offerRaising(s: State, corpse: Player): void {
  const side = sideAgainst(corpse);
  if (s.hasService(side, Service.Necromancer) && hasBit(clubOf(s, sideOf(corpse)).raisable, slotOf(corpse))) {
    s.ask(raiseDead, side, corpse);
  }
}

const raiseDead = defineChoice('raise dead', Decision.RaiseDead, {
  offer: acceptOrDecline,
  choose(s, action, corpse) {
    if (action === Act.Decline) return;
    const side = sideAgainst(corpse);
    s.clearService(side, Service.Necromancer);
    s.listener?.staffUsed?.(side, 'necromancer', corpse);
    s.setStatus(playerOf(side, clubOf(s, side).zombieSlot!), Status.Reserve);
  },
});
