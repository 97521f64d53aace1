/** The form of a league's `summary.json`. */
import type { Stage } from '../../env/league/tables.ts';
import type { Team } from '../../env/teams/team.ts';
import type { Interval, SummaryOfMatches } from '../summaries.ts';
import type { Biography } from './dossier.ts';
import type { Leader, LeaderBoard } from './leaders.ts';

/** A mean over the repeats. One league alone has no interval. */
export interface Mean {
  readonly value: number;
  readonly interval: Interval | null;
}

/** How a team fared, or all the teams of one manager or coach. */
export interface Prospects {
  readonly name: string;
  /** In all the leagues, and as a share of their seasons. */
  readonly titles: number;
  readonly titleOdds: Mean;
  /** In regular matches, at 1 for a win and 1/2 for a draw: over all the seasons, and in the last. */
  readonly score: Mean;
  readonly lastScore: Mean;
  /** After the last season, and less the rating at the start. */
  readonly rating: Mean;
  readonly growth: Mean;
}

export interface LeagueTeam extends Prospects {
  readonly race: string;
  readonly coach: string;
  readonly manager: string;
  /** After each of `chartedSeasons`. */
  readonly ratings: readonly Mean[];
}

export type LeagueMeasure =
  | 'touchdowns'
  | 'casualties'
  | 'deaths'
  | 'winnings'
  | 'rolls'
  | 'rating'
  | 'ratingGap'
  | 'treasury'
  | 'fanFactor'
  | 'dominance';

/** All the leagues under one ruleset. */
export interface Outlook {
  readonly rules: string;
  /** In the order given. */
  readonly teams: readonly LeagueTeam[];
  /** These two are empty where all the teams have the same one. */
  readonly managers: readonly Prospects[];
  readonly coaches: readonly Prospects[];
  readonly measures: Readonly<Record<LeagueMeasure, Mean>>;
}

/** The leagues under `--versus-rules`. Each change is from the first ruleset to this, taken repeat by repeat. */
export interface Versus extends Outlook {
  /** The settings and tables that are not the first ruleset's. */
  readonly differsIn: readonly string[];
  readonly changes: {
    /** The measures that have changed, with 95% confidence for all of these claims together. */
    readonly clear: readonly LeagueMeasure[];
    readonly measures: Readonly<Record<LeagueMeasure, Mean>>;
    readonly teams: readonly Pick<Prospects, 'titleOdds' | 'score' | 'rating'>[];
  };
}

export interface SeasonTable {
  readonly season: number;
  readonly trophy: string;
  /** Best first, by the regular season. */
  readonly standings: readonly {
    readonly name: string;
    readonly points: number;
    readonly won: number;
    readonly drawn: number;
    readonly lost: number;
    readonly touchdowns: number;
    readonly conceded: number;
    readonly finish: 'champion' | Stage;
    readonly rating: number;
  }[];
}

export interface Roster extends Omit<Team, 'players' | 'formations'> {
  /** Within the run's folder. There is a CSV beside it. */
  readonly file: string;
  readonly rating: number;
  readonly players: readonly (Biography & { readonly title: string })[];
}

export interface LeagueSummary extends SummaryOfMatches, Outlook {
  readonly command: 'league';
  readonly seasons: number;
  readonly repeats: number;
  readonly legs: number;
  /** 0, for the start, and then every season, or in a long league at most a hundred, evenly spaced. */
  readonly chartedSeasons: readonly number[];
  readonly versus: Versus | null;
  /** These three are of the first league. The tables are those of its last fifty seasons. */
  readonly tables: readonly SeasonTable[];
  readonly leaders: Readonly<Record<LeaderBoard, readonly Leader[]>>;
  readonly rosters: readonly Roster[];
  readonly verdict: string;
}
