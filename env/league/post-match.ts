/** The card's post-match sequence. */
import type { Dice } from '../dice/dice.ts';
import { MOST_GOLD } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { leagueResult, type LeagueResult, type SideResult } from '../league-match/result.ts';
import type { Match } from '../match.ts';
import type { Side } from '../state/terms.ts';
import type { TeamPlayer } from '../teams/player.ts';
import { MOST_FOLLOWERS, type Team } from '../teams/team.ts';
import { teamRating } from '../teams/value.ts';
import { makeAwards, withAward, type Award } from './awards.ts';
import { dismissPlayers, makePurchases, type Purchase } from './market.ts';
import {
  bothSides,
  deskOf,
  diceFor,
  roll,
  Sequence,
  type BothSides,
  type Conditions,
  type Meeting,
} from './meeting.ts';
import type { PreMatch } from './pre-match.ts';
import { bonusAt, tablesOf, winningsModifier, type LeagueTables, type Stage, type Trophy } from './tables.ts';
import { afterTheWhistle } from './toll.ts';

const GOLD_PER_PRIZE_PIP = 10_000;

export interface MatchResult {
  /** Null after a draw. */
  readonly winner: Side | null;
  readonly sides: LeagueResult;
}

export type Outcome = 'won' | 'drawn' | 'lost';

/** What comes of a match for one side. */
export interface Aftermath {
  /** Ready for its next match. */
  readonly team: Team;
  readonly outcome: Outcome;
  readonly touchdowns: number;
  /** By the table, and as paid once cards have doubled or taken them. */
  readonly winnings: number;
  readonly paid: number;
  readonly prize: number;
  /** The treasury that Bankruptcy took. */
  readonly goldLost: number;
  readonly awards: readonly Award[];
  readonly dead: readonly TeamPlayer[];
  readonly dismissed: readonly TeamPlayer[];
  readonly purchases: readonly Purchase[];
  readonly rating: number;
}

export function resultOf(match: Match): MatchResult {
  if (!match.over) throw new InputError('The match is not over.');
  return { winner: match.winner, sides: leagueResult(match.state) };
}

function totalOf({ players }: SideResult, deed: 'touchdowns' | 'casualties'): number {
  return players.reduce((total, player) => total + player[deed], 0);
}

function winningsFor(outcome: Outcome, gate: number, rating: number, tables: LeagueTables, dice: Dice): number {
  const { won, gold } = tables.winnings;
  return Math.max(0, roll(dice) + winningsModifier(tables, gate, rating) + (outcome === 'won' ? won : 0)) * gold;
}

function prizesFor(trophy: Trophy | null, dice: Dice): Record<Outcome, number> {
  if (!trophy) return { won: 0, drawn: 0, lost: 0 };
  const moved = trophy.dice > 0 ? Math.min(roll(dice, trophy.dice) * GOLD_PER_PRIZE_PIP, trophy.runnerUp) : 0;
  return { won: trophy.winner + moved, drawn: 0, lost: trophy.runnerUp - moved };
}

function fanFactorChange(outcome: Outcome, stage: Stage, result: SideResult, tables: LeagueTables, dice: Dice): number {
  const table = tables.fanFactor;
  const total =
    roll(dice) +
    (outcome === 'drawn' ? 0 : table[outcome]) +
    (totalOf(result, 'touchdowns') >= 2 ? table.twoTouchdowns : 0) +
    (totalOf(result, 'casualties') >= 2 ? table.twoCasualties : 0) +
    bonusAt(stage, table);
  return total <= table.falls ? -1 : Number(total >= table.rises);
}

export function postMatch(
  meeting: Meeting,
  conditions: Conditions,
  { gate, sides: preparations }: PreMatch,
  { winner, sides: results }: MatchResult,
  dice = diceFor(meeting, Sequence.PostMatch),
): BothSides<Aftermath> {
  const { stage, trophy } = meeting;
  const tables = tablesOf(conditions.rules);
  const prizes = prizesFor(trophy, dice);

  return bothSides((side) => {
    const [preparation, result] = [preparations[side], results[side]];
    const desk = deskOf(meeting, conditions, side, Sequence.PostMatch);
    const outcome = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
    const { team: survivors, killed } = afterTheWhistle(meeting.teams[side], preparation, result, tables);

    // 1. Winnings.
    const winnings = winningsFor(outcome, gate, preparation.rating, tables, dice);
    const [paid, prize] = [winnings * result.winningsFactor, prizes[outcome]];
    const goldLost = result.bankrupt ? survivors.treasury : 0;
    const treasury = Math.min(survivors.treasury - goldLost + paid + prize, MOST_GOLD);
    // 2. Star Player Points and rolls.
    const honoured = makeAwards({ ...survivors, treasury }, preparation, result, desk, conditions.rules, dice);
    // 3. Fan factor.
    const followed = Math.max(1, survivors.fanFactor + fanFactorChange(outcome, stage, result, tables, dice));
    const fanFactor = Math.min(followed + (trophy && outcome === 'won' ? trophy.fanFactor : 0), MOST_FOLLOWERS);
    // 4. Purchases.
    const { team: kept, dismissed } = dismissPlayers({ ...honoured.team, fanFactor }, desk);
    const { team, purchases } = makePurchases(kept, desk, tables);
    // 5. The new rating.
    const rating = teamRating(team);

    const { awards } = honoured;
    const dead = killed.map((player) => withAward(player, awards.find(({ number }) => number === player.number)!.spp));
    const touchdowns = totalOf(result, 'touchdowns');
    return { team, outcome, touchdowns, winnings, paid, prize, goldLost, awards, dead, dismissed, purchases, rating };
  });
}
