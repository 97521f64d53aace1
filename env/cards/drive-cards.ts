/** The cards that are played on players before the match or at a set-up. */
import { lowestBit } from '../bits.ts';
import { Roll, rollAtLeast } from '../dice/dice.ts';
import { clubOf } from '../league-match/assets.ts';
import { Harm } from '../league-match/terms.ts';
import type { State, StateView } from '../state/state.ts';
import { Flag, otherSide, playersOf, SLOTS, Status, type Player, type Players, type Side } from '../state/terms.ts';
import { Card } from './cards.ts';
import { onPlayer, rollFor, type Effects } from './effect.ts';
import { restoreStats } from './stats.ts';

const SPITE_TARGET = 4;
/** By the D6, less one. */
const POTIONS = [null, Flag.Nimble, Flag.Nimble, Flag.Strengthened, Flag.Strengthened, Flag.Tireless] as const;

function inReserves(s: StateView, side: Side): Players {
  return s.withStatus(Status.Reserve) & playersOf(side);
}

/** Those whom the Magic Sponge would bring back. */
export function spongeable(s: StateView, side: Side): Players {
  let players = s.withStatus(Status.KnockedOut);
  for (let rest = s.withStatus(Status.Casualty); rest !== 0; rest &= rest - 1) {
    if (s.fate(lowestBit(rest)) === Harm.BadlyHurt) players |= rest & -rest;
  }
  return players & playersOf(side);
}

function sponge(s: State, side: Side): void {
  for (let rest = spongeable(s, side); rest !== 0; rest &= rest - 1) {
    s.setFate(lowestBit(rest), Harm.None);
    s.setStatus(lowestBit(rest), Status.Reserve);
  }
}

function mark(s: State, player: Player, flag: Flag | null): void {
  if (flag !== null) s.setFlag(player, flag);
  restoreStats(s);
}

/** Before the side sets up for each drive. */
export function sufferSpite(s: State, side: Side): void {
  for (let rest = s.withFlag(Flag.Spited) & inReserves(s, side); rest !== 0; rest &= rest - 1) {
    s.listener?.rollsFor?.(lowestBit(rest));
    if (rollAtLeast(s.dice, Roll.PettySpite, SPITE_TARGET)) s.setFlag(lowestBit(rest), Flag.Exhausted);
  }
}

export const DRIVE_CARDS: Effects = {
  [Card.PettySpite]: onPlayer(
    (s, side) => inReserves(s, otherSide(side)),
    (s, player) => s.setFlag(player, Flag.Spited),
  ),
  [Card.MagicSponge]: { mayPlay: (s, side) => spongeable(s, side) !== 0, play: sponge },
  [Card.MagicPills]: {
    mayPlay: (s, side) => s.onPitch(side) !== 0,
    play(s, side) {
      s.setFlagged(Flag.Quickened, s.onPitch(side));
      restoreStats(s);
    },
  },
  [Card.MagicPotion]: onPlayer(
    (s, side) => s.onPitch(side),
    (s, player) => mark(s, player, POTIONS[rollFor(s, player) - 1]),
  ),
  [Card.MagicHelmet]: onPlayer(
    (s, side) => (s.onPitch(side) | inReserves(s, side)) & (clubOf(s, side).mayGainArmour << (side * SLOTS)),
    (s, player) => mark(s, player, Flag.Helmeted),
  ),
};
