/** League matches as work for a runner: plain JSON, complete in itself. */
import type { Occasion } from '../../env/league/meeting.ts';
import type { Entry } from '../../env/league/season.ts';
import type { PitchSize } from '../../env/pitch.ts';
import type { BatchResult, BySide } from '../matches/batch.ts';
import type { NamedFile } from '../matches/contestant.ts';
import type { Biography } from './dossier.ts';
import type { Entrant } from './request.ts';

export interface LeagueMatch {
  /** In the whole run, from 1. */
  readonly number: number;
  /** Which of the repeats, from 1. */
  readonly league: number;
  readonly season: number;
  readonly round: number;
  readonly occasion: Occasion;
  /** Places in the batch's `rulesets` and `entrants`. */
  readonly ruleset: number;
  readonly entrants: BySide<number>;
  readonly dossiers: BySide<string>;
}

/** No team is in two of its matches, so they may be played in any order. */
export interface LeagueBatch {
  readonly rulesets: readonly NamedFile[];
  readonly entrants: readonly Omit<Entrant, 'team'>[];
  readonly pitch: PitchSize;
  readonly record: boolean;
  readonly matches: readonly LeagueMatch[];
}

/** How a team stands. The main thread needs no more than this, so it never opens a dossier while it plays. */
export interface Fortunes {
  readonly dossier: string;
  readonly rating: number;
  readonly treasury: number;
  readonly fanFactor: number;
}

/** What a season's matches add up to for a team, play-offs included. */
export const SEASON_COUNTS = ['scored', 'casualties', 'deaths', 'winnings', 'gains'] as const;
export type SeasonCounts = Record<(typeof SEASON_COUNTS)[number], number>;

export interface SideReturn extends Entry {
  readonly fortunes: Fortunes;
  readonly counts: SeasonCounts;
  readonly departed: readonly Biography[];
}

export interface LeagueOutcome {
  readonly sides: BySide<SideReturn>;
  readonly lines: Readonly<Record<'matches' | 'appearances' | 'lineups' | 'actions', string>>;
}

export interface LeagueBatchResult extends Pick<BatchResult, 'milliseconds' | 'interleaved'> {
  readonly outcomes: readonly LeagueOutcome[];
}
