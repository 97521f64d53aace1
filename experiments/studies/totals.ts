import { pitchOf, type PitchSize } from '../../env/pitch.ts';
import type { SideOutcome } from '../matches/batch.ts';
import type { Contestant } from '../matches/contestant.ts';
import { TALLY_NAMES, TURNOVER_NAMES } from '../matches/measures.ts';
import { SUMMARY_VERSION, type ContestantSummary, type SummaryOfMatches } from '../summaries.ts';
import type { JobOfMatches } from './jobs.ts';

/** The running totals of one contestant's matches. */
export interface Totals {
  wins: number;
  draws: number;
  losses: number;
  tallies: number[];
  turnovers: number[];
  /** Matches by `${for}-${against}`. */
  scorelines: Record<string, number>;
  ballSquares: number[];
}

export function emptyTotals(size: PitchSize): Totals {
  const { width, height } = pitchOf(size);
  return {
    wins: 0,
    draws: 0,
    losses: 0,
    tallies: TALLY_NAMES.map(() => 0),
    turnovers: TURNOVER_NAMES.map(() => 0),
    scorelines: {},
    ballSquares: Array.from({ length: width * height }, () => 0),
  };
}

export function addToTotals(totals: Totals, own: SideOutcome, other: SideOutcome): void {
  if (own.points > other.points) totals.wins++;
  else if (own.points < other.points) totals.losses++;
  else totals.draws++;
  own.tallies.forEach((count, tally) => (totals.tallies[tally] += count));
  own.turnovers.forEach((count, cause) => (totals.turnovers[cause] += count));
  const scoreline = `${own.score}-${other.score}`;
  totals.scorelines[scoreline] = (totals.scorelines[scoreline] ?? 0) + 1;
  for (const square of own.ballSquares) totals.ballSquares[square]++;
}

export function summariseTotals(totals: Totals, { name, team, coach }: Contestant, size: PitchSize): ContestantSummary {
  const { wins, draws, losses } = totals;
  const matches = wins + draws + losses;
  const { width, height } = pitchOf(size);
  const means = (names: readonly string[], sums: readonly number[]) =>
    Object.fromEntries(names.map((measure, index) => [measure, sums[index] / matches]));
  const scorelines = Object.entries(totals.scorelines).map(([scoreline, count]) => {
    const [own, other] = scoreline.split('-').map(Number);
    return { for: own, against: other, matches: count };
  });

  return {
    name,
    team: team.name,
    coach: coach.name,
    matches,
    wins,
    draws,
    losses,
    score: (wins + draws / 2) / matches,
    perMatch: means(TALLY_NAMES, totals.tallies),
    turnovers: means(TURNOVER_NAMES, totals.turnovers),
    scorelines: scorelines.toSorted((a, b) => a.for - b.for || a.against - b.against),
    ballHeat: Array.from({ length: height }, (_, y) => totals.ballSquares.slice(y * width, (y + 1) * width)),
  };
}

/** What every study's summary begins with. */
export function summaryHead<Job extends JobOfMatches>(
  job: Job,
  seed: number,
  matches: number,
): SummaryOfMatches & { command: Job['command'] } {
  const { command, rules, pitch, overtime } = job;
  return { version: SUMMARY_VERSION, command, seed, rules: rules.name, pitch, overtime, matches };
}
