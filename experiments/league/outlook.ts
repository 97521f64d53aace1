/** From the seasons' tables to means and intervals. Seasons of one league are not independent, so each league counts once. */
import { studentt } from 'jstat';
import { intervalOf } from '../statistics/counts.ts';
import { addToSums, clamp, emptySums, meanDifference, TAIL, type Sums } from '../statistics/intervals.ts';
import { SEASON_COUNTS, type SeasonCounts } from './batch.ts';
import type { StandingRow } from './standings.ts';
import type { LeagueMeasure, Mean, Prospects, Versus } from './summary.ts';

/** A team's whole time in one league. The figures that are not sums are those of its latest season. */
export interface History extends SeasonCounts {
  titles: number;
  halfPoints: number;
  lastHalfPoints: number;
  rating: number;
  growth: number;
  treasury: number;
  fanFactor: number;
}

/** The size of each league. */
export interface Scale {
  readonly teams: number;
  readonly seasons: number;
  /** In a season: all the matches, and one team's regular ones. */
  readonly matches: number;
  readonly regularMatches: number;
}

/** A whole number from each league, and what to divide it by. */
interface Measure {
  readonly of: (league: readonly History[]) => number;
  readonly per: number;
}

type Leagues = readonly (readonly History[])[];

export function emptyHistory(): History {
  const counts = { scored: 0, casualties: 0, deaths: 0, winnings: 0, gains: 0 };
  return { ...counts, titles: 0, halfPoints: 0, lastHalfPoints: 0, rating: 0, growth: 0, treasury: 0, fanFactor: 0 };
}

export function addSeason(history: History, row: StandingRow, startingRating: number): void {
  const { rating, treasury, fanFactor } = row;
  const lastHalfPoints = 2 * row.won + row.drawn;
  for (const count of SEASON_COUNTS) history[count] += row[count];
  history.titles += Number(row.finish === 'champion');
  history.halfPoints += lastHalfPoints;
  Object.assign(history, { lastHalfPoints, rating, growth: rating - startingRating, treasury, fanFactor });
}

/** The mean of what the sums hold, divided by `per`, and held between `least` and `most`. */
export function meanOf(sums: Sums, per = 1, least = -Infinity, most = Infinity): Mean {
  const { value, interval } = meanDifference(sums);
  const [low, high] = interval.map((end) => clamp(end / per, least, most));
  return { value: value / per, interval: sums.count > 1 ? [low, high] : null };
}

function sumsOf(values: readonly number[]): Sums {
  const sums = emptySums();
  for (const value of values) addToSums(sums, value);
  return sums;
}

function meanOver(leagues: Leagues, { of, per }: Measure, least?: number, most?: number): Mean {
  return meanOf(sumsOf(leagues.map(of)), per, least, most);
}

function changeIn(before: Leagues, after: Leagues, { of, per }: Measure, most = Infinity): Mean {
  return meanOf(sumsOf(after.map((league, repeat) => of(league) - of(before[repeat]))), per, -most, most);
}

function total(key: keyof History, per: number, members?: readonly number[]): Measure {
  const sumOver = (histories: readonly History[]) => histories.reduce((sum, history) => sum + history[key], 0);
  return { of: (league) => sumOver(members?.map((team) => league[team]) ?? league), per };
}

function groupMeasures(members: readonly number[], { seasons, regularMatches }: Scale) {
  const halfPointsPerSeason = 2 * regularMatches * members.length;
  return {
    titleOdds: total('titles', seasons, members),
    score: total('halfPoints', halfPointsPerSeason * seasons, members),
    lastScore: total('lastHalfPoints', halfPointsPerSeason, members),
    rating: total('rating', members.length, members),
    growth: total('growth', members.length, members),
  };
}

function leagueMeasures({ teams, seasons, matches }: Scale): Record<LeagueMeasure, Measure> {
  const highest = (league: readonly History[], key: keyof History) => Math.max(...league.map((team) => team[key]));
  const lowestRating = (league: readonly History[]) => Math.min(...league.map(({ rating }) => rating));
  return {
    touchdowns: total('scored', matches * seasons),
    casualties: total('casualties', matches * seasons),
    deaths: total('deaths', matches * seasons),
    winnings: total('winnings', 2 * matches * seasons),
    rolls: total('gains', teams * seasons),
    rating: total('rating', teams),
    ratingGap: { of: (league) => highest(league, 'rating') - lowestRating(league), per: 1 },
    treasury: total('treasury', teams),
    fanFactor: total('fanFactor', teams),
    dominance: { of: (league) => highest(league, 'titles'), per: seasons },
  };
}

function forEachMeasure(scale: Scale, meanFor: (measure: Measure) => Mean): Record<LeagueMeasure, Mean> {
  const entries = Object.entries(leagueMeasures(scale)).map(([name, measure]) => [name, meanFor(measure)]);
  return Object.fromEntries(entries);
}

/** Title odds are often near 0 or 1, where the interval for pairs' scores stays honest and Student's does not. */
function oddsOver(leagues: Leagues, { of, per: seasons }: Measure): Pick<Prospects, 'titles' | 'titleOdds'> {
  const won = leagues.map(of);
  const counts = Array.from({ length: seasons + 1 }, () => 0);
  for (const titles of won) counts[titles]++;
  const titles = sumsOf(won).sum;
  const interval = leagues.length > 1 ? intervalOf(counts) : null;
  return { titles, titleOdds: { value: titles / (seasons * leagues.length), interval } };
}

/** `members` are the teams' places in the job. */
export function prospectsOf(name: string, members: readonly number[], leagues: Leagues, scale: Scale): Prospects {
  const { titleOdds, score, lastScore, rating, growth } = groupMeasures(members, scale);
  return {
    name,
    ...oddsOver(leagues, titleOdds),
    score: meanOver(leagues, score, 0, 1),
    lastScore: meanOver(leagues, lastScore, 0, 1),
    rating: meanOver(leagues, rating, 0),
    growth: meanOver(leagues, growth),
  };
}

export function measuresOf(leagues: Leagues, scale: Scale): Record<LeagueMeasure, Mean> {
  const measures = forEachMeasure(scale, (measure) => meanOver(leagues, measure, 0));
  return { ...measures, dominance: meanOver(leagues, leagueMeasures(scale).dominance, 0, 1) };
}

export function changesBetween(before: Leagues, after: Leagues, scale: Scale): Versus['changes'] {
  const teams = Array.from({ length: scale.teams }, (_, team) => {
    const { titleOdds, score, rating } = groupMeasures([team], scale);
    return {
      titleOdds: changeIn(before, after, titleOdds, 1),
      score: changeIn(before, after, score, 1),
      rating: changeIn(before, after, rating),
    };
  });
  const measures = forEachMeasure(scale, (measure) => changeIn(before, after, measure));
  return { clear: clearAmong(measures, before.length), measures, teams };
}

/** Among so many, one interval would often leave out zero by luck, so each is first widened by Bonferroni's rule. */
function clearAmong(changes: Readonly<Record<LeagueMeasure, Mean>>, repeats: number): LeagueMeasure[] {
  const names = Object.keys(changes) as LeagueMeasure[];
  const reachAt = (tail: number) => studentt.inv(1 - tail, repeats - 1);
  return names.filter((name) => {
    const { value, interval } = changes[name];
    return interval && Math.abs(value) > ((interval[1] - value) * reachAt(TAIL / names.length)) / reachAt(TAIL);
  });
}
