/** The cards that act on a team's fans, re-rolls, staff and gold. `assets.ts` and `result.ts` read what they did. */
import { Act, argumentOf } from '../actions/action.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import {
  clubOf,
  fanFactorChange,
  fansPresent,
  goldLeft,
  rerollsForHalf,
  rerollsOwned,
} from '../league-match/assets.ts';
import { CardUse, Service, Staff, STAFF_KEYS } from '../league-match/terms.ts';
import { acceptOrDecline, defineChoice } from '../rules/step.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, NOBODY, otherSide, Side } from '../state/terms.ts';
import { MOST_REROLLS } from '../teams/team.ts';
import { PRICES } from '../teams/value.ts';
import { Card } from './cards.ts';
import { always, lasting, type Effects } from './effect.ts';

const GOLD_PER_PIP = 10_000;

/** What a member of staff asks, to turn down A Better Offer. */
export function priceToKeep(staff: Staff, roll: number): number {
  return PRICES[STAFF_KEYS[staff]] + roll * GOLD_PER_PIP;
}

/** A bit for each `Staff` that the side has. */
function staffOf(s: StateView, side: Side): number {
  const { staff } = clubOf(s, side);
  let kinds = 0;
  for (let kind = 0; kind < staff.length; kind++) kinds |= Number(staff[kind] > 0) << kind;
  return kinds;
}

function quit(s: State, side: Side, staff: Staff): void {
  s.setStaffLost(side, staff);
  if (staff === Staff.Apothecary) s.clearService(side, Service.Apothecary);
  if (staff === Staff.Wizard) s.clearService(side, Service.Wizard);
}

function makeOffer(s: State, employer: Side, staff: Staff): void {
  const roll = rollTotal(s.dice, Roll.Card, 1);
  if (goldLeft(s, employer) < priceToKeep(staff, roll)) quit(s, employer, staff);
  else s.ask(payStaff, employer, NOBODY, staff, roll);
}

const payStaff = defineChoice('pay staff', Decision.PayStaff, {
  offer: acceptOrDecline,
  choose(s, action, _, staff: Staff, roll) {
    const employer = s.hasPlayed(Side.Home, Card.BetterOffer) ? Side.Away : Side.Home;
    if (action === Act.Accept) s.addGoldSpent(employer, priceToKeep(staff, roll));
    else quit(s, employer, staff);
  },
});

function mayBuyReroll(s: StateView, side: Side): boolean {
  return goldLeft(s, side) >= clubOf(s, side).rerollCost && rerollsOwned(s, side) < MOST_REROLLS;
}

/** These come after the counters for the first half have been set out. */
function recountRerolls(s: State, side: Side): void {
  s.setRerolls(otherSide(side), rerollsForHalf(s, otherSide(side)));
}

export const CLUB_CARDS: Effects = {
  [Card.BadPress]: lasting((s, side) => {
    const victim = otherSide(side);
    return s.fixture.lineups[victim].fanFactor + fanFactorChange(s, victim) > 1;
  }),
  [Card.AwayFansBanned]: lasting((s, side) => fansPresent(s, otherSide(side)) > 0),
  [Card.GrudgeMatch]: lasting((s) => s.rules.fouls),
  [Card.BigMatch]: lasting(),
  [Card.Bankruptcy]: lasting(),
  [Card.BadHabits]: { mayPlay: (s, side) => rerollsOwned(s, otherSide(side)) > 0, play: recountRerolls },
  [Card.DoomAndGloom]: { mayPlay: (s, side) => rerollsForHalf(s, otherSide(side)) > 0, play: recountRerolls },
  [Card.BetterOffer]: {
    mayPlay: (s, side) => staffOf(s, otherSide(side)) !== 0,
    targets: (s, options, side) => options.addEach(Act.Staff, staffOf(s, otherSide(side))),
    play: (s, side, target) => makeOffer(s, otherSide(side), argumentOf(target) as Staff),
  },
  [Card.ExtraTraining]: {
    mayPlay: always,
    targets(s, options, side) {
      options.add(Act.CardUse + CardUse.ExtraReroll);
      if (mayBuyReroll(s, side)) options.add(Act.CardUse + CardUse.BuyReroll);
    },
    play(s, side, use) {
      if (argumentOf(use) !== CardUse.BuyReroll) return;
      s.setBoughtReroll(side);
      s.addGoldSpent(side, clubOf(s, side).rerollCost);
    },
  },
  [Card.LargeDonation]: {
    mayPlay: always,
    targets(_, options) {
      options.add(Act.CardUse + CardUse.OwnTeam);
      options.add(Act.CardUse + CardUse.OtherTeam);
    },
    play: (s, side, use) => s.setDonated(argumentOf(use) === CardUse.OwnTeam ? side : otherSide(side)),
  },
};
