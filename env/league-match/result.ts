/** What a league match leaves behind, as plain data. The score and the winner are read from the match, as ever. */
import { Card, CARDS } from '../cards/cards.ts';
import { InputError } from '../input/input-error.ts';
import type { StateView } from '../state/state.ts';
import { PlayerTally } from '../state/tallies.ts';
import { Flag, playerOf, Side, Status, type Player } from '../state/terms.ts';
import { clubOf, fanFactorChange, hasSuffered, rerollsChange } from './assets.ts';
import { Harm, STAFF_KEYS } from './terms.ts';

export type Fate = 'unhurt' | 'badly hurt' | 'serious injury' | 'dead';

export interface PlayerResult {
  readonly number: number;
  /** Whether he is the Zombie whom the necromancer raised, and so is new to the roster. */
  readonly raised: boolean;
  readonly completions: number;
  readonly casualties: number;
  readonly interceptions: number;
  readonly touchdowns: number;
  /** After Regeneration, cards and the apothecary. */
  readonly fate: Fate;
  /** For a serious injury: 11 to 66. */
  readonly d66: number | null;
  /** Through the Magic Helmet. */
  readonly gainedArmour: boolean;
}

export interface SideResult {
  readonly conceded: boolean;
  /** Those who were available for the match, then any Zombie who was raised. */
  readonly players: readonly PlayerResult[];
  readonly cardsPlayed: readonly Card[];
  /** These two are for good. */
  readonly fanFactorChange: number;
  readonly rerollsChange: number;
  /** From the treasury, during the match. */
  readonly goldSpent: number;
  /** One of these has quit. */
  readonly staffLost: (typeof STAFF_KEYS)[number] | null;
  /** Multiplies the winnings. */
  readonly winningsFactor: 0 | 1 | 2;
  /** Whether what is left of the treasury is lost too. */
  readonly bankrupt: boolean;
}

export type LeagueResult = readonly [home: SideResult, away: SideResult];

const FATES: Partial<Record<Harm, Fate>> = {
  [Harm.BadlyHurt]: 'badly hurt',
  [Harm.SeriousInjury]: 'serious injury',
  [Harm.Dead]: 'dead',
};

function playerResult(s: StateView, player: Player, number: number, raised: boolean): PlayerResult {
  return {
    number,
    raised,
    completions: s.playerTally(player, PlayerTally.Completions),
    casualties: s.playerTally(player, PlayerTally.Casualties),
    interceptions: s.playerTally(player, PlayerTally.Interceptions),
    touchdowns: s.playerTally(player, PlayerTally.Touchdowns),
    fate: FATES[s.fate(player)] ?? 'unhurt',
    d66: s.d66(player),
    gainedArmour: s.is(player, Flag.Helmeted),
  };
}

/** In the order of `Card`. */
export function cardsPlayed(s: StateView, side: Side): Card[] {
  return CARDS.map(({ card }) => card).filter((card) => s.hasPlayed(side, card));
}

function sideResult(s: StateView, side: Side): SideResult {
  const { zombieSlot } = clubOf(s, side);
  const players = s.fixture.lineups[side].players
    .map(({ number }, slot) => playerResult(s, playerOf(side, slot), number, slot === zombieSlot))
    .filter((_, slot) => s.status(playerOf(side, slot)) !== Status.Absent);
  const staffLost = s.staffLost(side);
  const bankrupt = hasSuffered(s, side, Card.Bankruptcy);
  const bigMatch = s.hasPlayed(side, Card.BigMatch) || hasSuffered(s, side, Card.BigMatch);
  return {
    conceded: s.conceded(side),
    players,
    cardsPlayed: cardsPlayed(s, side),
    fanFactorChange: fanFactorChange(s, side),
    rerollsChange: rerollsChange(s, side),
    goldSpent: s.goldSpent(side),
    staffLost: staffLost === null ? null : STAFF_KEYS[staffLost],
    winningsFactor: bankrupt || s.donated(side) ? 0 : bigMatch ? 2 : 1,
    bankrupt,
  };
}

/** Before the match is over, it is the result so far. */
export function leagueResult(s: StateView): LeagueResult {
  if (!s.fixture.league) throw new InputError('This is not a league match. Start one with league: true.');
  return [sideResult(s, Side.Home), sideResult(s, Side.Away)];
}
