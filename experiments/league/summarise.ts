import { isDeepStrictEqual } from 'node:util';
import { matchesPerSeason } from '../../env/league/fixtures.ts';
import { trophiesOf } from '../../env/league/founding.ts';
import { bandOf, tablesOf } from '../../env/league/tables.ts';
import { teamOf } from '../../env/teams/team.ts';
import { addToSums, emptySums, type Sums } from '../statistics/intervals.ts';
import { summaryHead } from '../studies/totals.ts';
import { biographiesIn, dossierIn } from './dossier.ts';
import { LEADER_BOARDS, leadersIn } from './leaders.ts';
import type { Books, Leagues } from './leagues.ts';
import { addSeason, changesBetween, emptyHistory, meanOf, measuresOf, prospectsOf } from './outlook.ts';
import type { History, Scale } from './outlook.ts';
import type { LeagueJob } from './request.ts';
import { tablesIn, type StandingRow } from './standings.ts';
import type { LeagueSummary, Outlook, Prospects, Roster, SeasonTable } from './summary.ts';
import { teamFiles } from './team-files.ts';
import { leagueVerdict } from './verdict.ts';

const MOST_CHARTED = 100;
const MOST_TABLES = 50;

/** What the seasons under one ruleset come to. */
interface Evidence {
  /** By repeat, then by team. */
  readonly histories: History[][];
  /** By charted season, then by team. */
  readonly ratings: ReadonlyMap<number, readonly Sums[]>;
}

function chartedSeasonsOf(seasons: number): number[] {
  const count = Math.min(seasons, MOST_CHARTED);
  return Array.from({ length: count + 1 }, (_, step) => Math.round((step * seasons) / count));
}

function seasonTable({ job, rulesets }: Leagues, rows: readonly StandingRow[]): SeasonTable {
  const [{ season }] = rows;
  const trophies = trophiesOf(rulesets[0], job.trophy);
  const standings = rows.map(({ team, points, won, drawn, lost, touchdowns, conceded, finish, rating }) => {
    return { name: job.contestants[team].name, points, won, drawn, lost, touchdowns, conceded, finish, rating };
  });
  return { season, trophy: trophies[(season - 1) % trophies.length].name, standings };
}

async function readSeasons(leagues: Leagues, folder: string, charted: readonly number[]) {
  const { contestants, repeats } = leagues.job;
  const evidence = leagues.founded.map((): Evidence => ({
    histories: Array.from({ length: repeats }, () => contestants.map(emptyHistory)),
    ratings: new Map(charted.slice(1).map((season) => [season, contestants.map(emptySums)])),
  }));
  const tables: SeasonTable[] = [];
  let read = 0;
  for await (const rows of tablesIn(folder, contestants.length)) {
    const ruleset = read++ % evidence.length;
    const { histories, ratings } = evidence[ruleset];
    const [{ league, season }] = rows;
    for (const row of rows) {
      addSeason(histories[league - 1][row.team], row, leagues.founded[ruleset][row.team].rating);
      if (ratings.has(season)) addToSums(ratings.get(season)![row.team], row.rating);
    }
    if (league === 1 && ruleset === 0 && season > charted.at(-1)! - MOST_TABLES)
      tables.push(seasonTable(leagues, rows));
  }
  return { evidence, tables };
}

function groupsBy(role: 'manager' | 'coach', job: LeagueJob, { histories }: Evidence, scale: Scale): Prospects[] {
  const specOf = (team: number) => job.contestants[team][role];
  const groups = [...Map.groupBy(job.contestants.keys(), (team) => JSON.stringify(specOf(team))).values()];
  if (groups.length === 1) return [];
  return groups.map((members) => prospectsOf(specOf(members[0]).name, members, histories, scale));
}

function outlookOf({ job, rulesets, founded }: Leagues, ruleset: number, evidence: Evidence, scale: Scale): Outlook {
  const teams = job.contestants.map(({ name, team, coach, manager }, place) => ({
    ...prospectsOf(name, [place], evidence.histories, scale),
    race: teamOf(team).race,
    coach: coach.name,
    manager: manager.name,
    ratings: [
      { value: founded[ruleset][place].rating, interval: null },
      ...evidence.ratings.values().map((sums) => meanOf(sums[place], 1, 0)),
    ],
  }));
  return {
    rules: rulesets[ruleset].name,
    teams,
    managers: groupsBy('manager', job, evidence, scale),
    coaches: groupsBy('coach', job, evidence, scale),
    measures: measuresOf(evidence.histories, scale),
  };
}

function differencesOf({ rulesets }: Leagues): string[] {
  const [first, second] = rulesets.map((rules): Record<string, unknown> => {
    const { name: _name, league: _league, ...settings } = rules;
    return { ...settings, ...tablesOf(rules) };
  });
  return Object.keys(first).filter((key) => !isDeepStrictEqual(first[key], second[key]));
}

function rostersOf({ job, rulesets }: Leagues, { leagues: [first] }: Books): Roster[] {
  const { experience } = tablesOf(rulesets[0]);
  const files = teamFiles(job);
  return first.fortunes.map(({ dossier: text, rating }, place) => {
    const dossier = dossierIn(text);
    const { formations: _, ...team } = dossier.team;
    const players = biographiesIn(dossier)
      .map((player) => ({ ...player, title: bandOf(experience, player.spp).title }))
      .sort((a, b) => a.number - b.number);
    return { ...team, name: job.contestants[place].name, file: `${files[place]}.json`, rating, players };
  });
}

export async function summarise(
  leagues: Leagues,
  books: Books,
  seasons: number,
  { folder, seed }: { readonly folder: string; readonly seed: number },
): Promise<LeagueSummary> {
  const { job } = leagues;
  const { repeats, legs } = job;
  const teams = job.contestants.length;
  const scale = { teams, seasons, matches: matchesPerSeason(teams, legs), regularMatches: legs * (teams - 1) };
  const chartedSeasons = chartedSeasonsOf(seasons);
  const { evidence, tables } = await readSeasons(leagues, folder, chartedSeasons);
  const [own, other] = evidence;

  const rosters = rostersOf(leagues, books);
  const active = books.leagues[0].fortunes.flatMap(({ dossier }, place) =>
    biographiesIn(dossierIn(dossier)).map((player) => ({ ...player, team: rosters[place].name })),
  );
  const leaders = LEADER_BOARDS.map((board) => [board, leadersIn(board, [...books.legends, ...active])]);
  const findings = {
    ...summaryHead(job, seed, seasons * leagues.matchesPerSeason),
    seasons,
    repeats,
    legs,
    chartedSeasons,
    ...outlookOf(leagues, 0, own, scale),
    versus: other
      ? {
          ...outlookOf(leagues, 1, other, scale),
          differsIn: differencesOf(leagues),
          changes: changesBetween(own.histories, other.histories, scale),
        }
      : null,
    tables,
    leaders: Object.fromEntries(leaders),
    rosters,
  };
  return { ...findings, verdict: leagueVerdict(findings) };
}
