/**
 * The form of `summary.json`. A summary holds all that a report shows, in a size that does not grow with the number
 * of matches, and no timings or paths. Every number is finite, and every interval covers 95%. Names are users' text.
 */
import type { LeagueSummary } from './league/summary.ts';
import type { Estimate, Interval } from './statistics/intervals.ts';
import type { TrainSummary } from './training/summary.ts';

export type { Estimate, Interval };

export const SUMMARY_VERSION = 1;

/** How many pairs scored 0, 1/4, 1/2, 3/4 and 1. */
export type PairCounts = readonly [number, number, number, number, number];

export interface Scoreline {
  readonly for: number;
  readonly against: number;
  readonly matches: number;
}

/** One contestant's matches, from its own point of view. */
export interface ContestantSummary {
  readonly name: string;
  readonly team: string;
  readonly coach: string;
  readonly matches: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** A win counts 1 and a draw 1/2. */
  readonly score: number;
  /** The mean of each count in `matches.csv`: `touchdowns`, `blocks`, `casualties_suffered` and so on. */
  readonly perMatch: Readonly<Record<string, number>>;
  /** Turnovers a match, by cause: `block`, `dodge`, `go_for_it` and so on. */
  readonly turnovers: Readonly<Record<string, number>>;
  readonly scorelines: readonly Scoreline[];
  /** How many of its turns began with the ball on each square, as `[y][x]`, with the contestant attacking to the right. */
  readonly ballHeat: readonly (readonly number[])[];
}

export interface SummaryOfMatches {
  readonly version: typeof SUMMARY_VERSION;
  readonly seed: number;
  /** The ruleset's name. */
  readonly rules: string;
  /** Players a side. */
  readonly pitch: number;
  readonly overtime: boolean;
  readonly matches: number;
}

export interface SideSummary extends ContestantSummary {
  readonly winRate: Estimate;
  readonly touchdowns: Estimate;
  readonly casualtiesSuffered: Estimate;
}

export interface SimulateSummary extends SummaryOfMatches {
  readonly command: 'simulate';
  /** The number of the first match. */
  readonly first: number;
  readonly home: SideSummary;
  readonly away: SideSummary;
  readonly drawRate: Estimate;
  readonly goallessRate: Estimate;
  /** For both sides together, a match. */
  readonly touchdowns: Estimate;
  readonly casualties: Estimate;
}

export interface TestPoint {
  readonly pairs: number;
  /** The log-likelihood ratio of "A is better by the margin" against "they are level". */
  readonly forA: number;
  /** The same for B. */
  readonly forB: number;
}

export interface TestSummary {
  /** The difference worth finding, as A's score less 1/2. */
  readonly margin: number;
  /** The test stops when a ratio reaches the upper bound, or both have reached the lower. */
  readonly bounds: Interval;
  /** At most a few hundred points, evenly spaced, ending at the last pair. */
  readonly path: readonly TestPoint[];
}

export interface Difference {
  /** `score`, which comes first; a key of `perMatch`; or against a third party, `touchdowns_conceded` or `opposing_casualties`. */
  readonly measure: string;
  readonly a: number;
  readonly b: number;
  /** A's less B's, from the pairs. */
  readonly difference: Estimate;
}

/**
 * In `head-to-head`, a pair is A against B from each end. In `field`, it is A's match and B's against one opponent, and
 * in `rules` it is one match under each ruleset, where `a` and `b` are the first contestant under each. Those two score
 * a pair as 1/2 plus half of A's lead over B.
 */
export type CompareMode = 'head-to-head' | 'field' | 'rules';

export interface CompareSummary extends SummaryOfMatches {
  readonly command: 'compare';
  readonly mode: CompareMode;
  /** A's and B's part in each match of one drive; null for whole matches. */
  readonly drive: 'attack' | 'defence' | null;
  /** The name of B's ruleset in the `rules` mode. */
  readonly versusRules: string | null;
  readonly a: ContestantSummary;
  readonly b: ContestantSummary;
  /** A's worst first. These and the next five are all for A. */
  readonly pairs: PairCounts;
  readonly score: number;
  readonly scoreInterval: Interval;
  readonly elo: number;
  readonly eloInterval: Interval;
  /** The likelihood of superiority. */
  readonly superiority: number;
  /** `level` means that neither is better by the margin. */
  readonly outcome: 'a' | 'b' | 'level' | 'undecided';
  /** Where undecided, about how many more pairs it would take. */
  readonly morePairs: number | null;
  readonly verdict: string;
  /** Null where the number of pairs was fixed. */
  readonly test: TestSummary | null;
  readonly differences: readonly Difference[];
  /** A's and B's scores against each opponent; empty in `head-to-head`. */
  readonly opponents: readonly {
    readonly name: string;
    readonly pairs: number;
    readonly a: number;
    readonly b: number;
  }[];
}

export interface Standing extends ContestantSummary {
  /** Fitted to all results at once, with a mean of 0. */
  readonly elo: number;
  readonly eloInterval: Interval;
  /** The places in `standings` of those that it is clearly better than, allowing for all the comparisons made. */
  readonly above: readonly number[];
}

export interface PairingSummary {
  readonly pairs: PairCounts;
  readonly score: number;
  readonly scoreInterval: Interval;
}

export interface TournamentSummary extends SummaryOfMatches {
  readonly command: 'tournament';
  readonly pairsPerPairing: number;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** `matrix[i][j]` is how `standings[i]` did against `standings[j]`; null on the diagonal. */
  readonly matrix: readonly (readonly (PairingSummary | null)[])[];
  readonly verdict: string;
}

export type StudySummary = SimulateSummary | CompareSummary | TournamentSummary;

export interface Cell {
  /** The value of each swept variable. */
  readonly values: Readonly<Record<string, string>>;
  /** The folder of its matches, inside the run's. */
  readonly folder: string;
  readonly summary: StudySummary;
}

export interface RunSummary {
  readonly version: typeof SUMMARY_VERSION;
  readonly command: 'run';
  readonly name: string;
  readonly description: string;
  readonly seed: number;
  readonly matches: number;
  /** The swept variables. With none, there is one cell. */
  readonly variables: readonly string[];
  /** All of one command. The last variable changes fastest. */
  readonly cells: readonly Cell[];
}

export interface TunedSetting {
  readonly name: string;
  /** A number, or the name of a choice or formation. */
  readonly from: number | string;
  readonly to: number | string;
  /** Null for a choice or a switch. */
  readonly range: Interval | null;
}

export interface SearchStage {
  /** Played by the end of the stage. */
  readonly matches: number;
  /** The mean of the stage's trials against the field. It is no estimate of the tuned coach's score. */
  readonly trialScore: number;
  /** What the search then favoured, in the order of `settings`. */
  readonly values: readonly (number | string)[];
}

export interface TuneSummary extends SummaryOfMatches {
  readonly command: 'tune';
  readonly against: readonly string[];
  /** All that were searched, changed or not. */
  readonly settings: readonly TunedSetting[];
  /** What `coach.json` holds. */
  readonly coach: Readonly<Record<string, unknown>>;
  /** The result: the tuned coach as A and the starting one as B, over a fixed number of pairs that the search never saw. */
  readonly confirmation: CompareSummary;
  readonly verdict: string;
  /** At most a few hundred stages. */
  readonly history: readonly SearchStage[];
}

export type Summary = StudySummary | RunSummary | TuneSummary | LeagueSummary | TrainSummary;
