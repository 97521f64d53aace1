/** The start of a league match. */
import type { Hands } from '../cards/cards.ts';
import { deal } from '../cards/decks.ts';
import type { State } from '../state/state.ts';
import { playerOf, SIDES, Status, type Side } from '../state/terms.ts';
import { Service, Staff, type LeagueTerms } from './terms.ts';

/** Seats the staff, and takes up the cards. Without `hands` they are dealt, to `first` first. */
export function openLeagueMatch(s: State, { clubs }: LeagueTerms, first: Side, hands?: Hands): void {
  s.setHands(hands ?? deal(s.dice, first, [clubs[0].bonusCards, clubs[1].bonusCards]));
  for (const side of SIDES) {
    const { staff, zombieSlot } = clubs[side];
    s.setCardsLeft(side, s.hands[side].length);
    if (staff[Staff.Apothecary] > 0) s.addService(side, Service.Apothecary);
    if (staff[Staff.Wizard] > 0) s.addService(side, Service.Wizard);
    if (zombieSlot === null) continue;
    s.addService(side, Service.Necromancer);
    s.setStatus(playerOf(side, zombieSlot), Status.Absent);
  }
}
