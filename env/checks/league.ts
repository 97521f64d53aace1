/** What holds of every position of a league match, besides the rest. */
import { countBits } from '../bits.ts';
import { fansPresent, goldLeft, rerollsOwned } from '../league-match/assets.ts';
import { Harm } from '../league-match/terms.ts';
import type { Match } from '../match.ts';
import type { StateView } from '../state/state.ts';
import { PlayerTally, Tally } from '../state/tallies.ts';
import { Decision, Flag, otherSide, playerOf, playersOf, SIDES, Status, type Side } from '../state/terms.ts';
import { must } from './broken.ts';

export function checkLeaguePosition(match: Match): void {
  const s = match.state;
  must(s.hands[0].length + s.hands[1].length === 0, 'the state that coaches see holds no hands');
  for (const side of SIDES) {
    must(match.hand(side).length === s.cardsLeft(side), 'the count of cards agrees with the hand');
    must(goldLeft(s, side) >= 0 && rerollsOwned(s, side) >= 0, 'no card takes gold or re-rolls below 0');
    must(fansPresent(s, side) >= 0, 'no card takes more fans than there are');
    must(countBits(s.withFlag(Flag.Warped) & playersOf(side)) <= 1, 'one player at most is in a Time Warp');
    checkSquad(s, side, match.decision);
  }
}

function checkSquad(s: StateView, side: Side, decision: Decision): void {
  const { players } = s.fixture.lineups[side];
  let casualties = 0;
  for (let slot = 0; slot < players.length; slot++) {
    const player = playerOf(side, slot);
    const { ma, st, ag, av } = players[slot];
    const d66 = s.d66(player);
    casualties += s.playerTally(player, PlayerTally.Casualties);
    must(s.fate(player) >= Harm.BadlyHurt === (s.status(player) === Status.Casualty), 'just casualties have a fate');
    must(d66 === null || (d66 <= 66 && d66 % 10 >= 1 && d66 % 10 <= 6), 'a serious injury has its D66');
    must(Math.min(s.ma(player), s.st(player), s.ag(player)) >= 1, 'no card takes a characteristic below 1');
    must(s.av(player) === av + Number(s.is(player, Flag.Helmeted)), 'only the Magic Helmet changes AV');
    if (decision !== Decision.SetUp || s.onPitch(side) !== 0) continue;
    must(s.ma(player) === ma && s.st(player) === st && s.ag(player) === ag, "a card's change ends with the drive");
  }
  must(casualties <= s.tally(otherSide(side), Tally.CasualtiesSuffered), 'a casualty that is credited was suffered');
}
