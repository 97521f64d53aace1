import { STATS } from '../../../env/teams/races.ts';
import { LEADER_BOARDS, type Leader, type LeaderBoard } from '../../league/leaders.ts';
import type { LeagueSummary, Mean, Outlook, Prospects, Roster, SeasonTable } from '../../league/summary.ts';
import { changesSheet, measuresSheet, prospectsSheet, standingsSheet, type Sheet } from '../../league/wording.ts';
import { ON_CHANGES, ON_SCORES } from '../../league/wording.ts';
import { ratingCharts } from '../charts/ratings.ts';
import { intervalChart } from '../charts/rows.ts';
import { counted, percent, whole } from '../format.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { card, name, nothing, sideBySide, table, type Page } from '../parts.ts';
import { COLOUR } from '../plot.ts';
import { conditionsOf } from './play.ts';

const BOARD_NAMES: Readonly<Record<LeaderBoard, string>> = {
  spp: 'Star Player Points',
  completions: 'Completions',
  casualties: 'Casualties',
  interceptions: 'Interceptions',
  touchdowns: 'Touchdowns',
  mvps: 'Most Valuable Player',
};

export function leaguePage(summary: LeagueSummary): Page {
  const { teams, seasons, repeats, legs, versus } = summary;
  const whose = repeats > 1 || versus ? `From the first league${versus ? ` under ${summary.rules}` : ''}. ` : '';
  const outlooks = versus ? [summary, versus] : [summary];
  const standings = standingsCard(summary.tables, whose);
  return {
    kind: 'League',
    title: `${counted(teams.length, 'team')}, ${counted(seasons, 'season')}`,
    facts: [
      ...(repeats > 1 ? [counted(repeats, 'repeat')] : []),
      ...(legs > 1 ? [counted(legs, 'leg')] : []),
      ...conditionsOf(summary),
      ...(versus ? [`against ${versus.rules} rules`] : []),
    ],
    lead: summary.verdict,
    body: [
      versus && measuresCard(summary),
      repeats > 1 ? oddsCard(outlooks) : sideBySide(standings, !versus && measuresCard(summary)),
      card(
        'Rating by season',
        repeats > 1 ? 'The mean over the repeats, in a band that spans its interval.' : 'After each final.',
        ratingCharts(summary.chartedSeasons, outlooks),
      ),
      prospectsCard(summary),
      repeats > 1 && sideBySide(standings, !versus && measuresCard(summary)),
      leaderBoards(summary.leaders, whose),
      card(
        'Rosters',
        `${whose}M misses the next match, and N is a niggling injury.`,
        summary.rosters.map((roster, place) => rosterOf(roster, place === 0)),
      ),
    ],
  };
}

function tableOf([header, rows]: Sheet): Markup {
  return table(
    header.map(name),
    rows.map(([label, ...cells]) => [name(label), ...cells]),
  );
}

function folded(label: string, content: Content, open = false): Markup {
  return markup`<details${open && ' open'}><summary>${name(label)}</summary>${content}</details>`;
}

function standingsCard(tables: readonly SeasonTable[], whose: string): Markup {
  const seasons = tables.toReversed().map((season, age) => {
    const champion = season.standings.find(({ finish }) => finish === 'champion')!.name;
    return folded(`Season ${season.season}, ${season.trophy}: ${champion}`, tableOf(standingsSheet(season)), age === 0);
  });
  const earlier = tables[0].season > 1 ? ' Earlier seasons are in standings.csv.' : '';
  return card('Standings', `${whose}Each season, its trophy and its champion.${earlier}`, seasons);
}

function oddsCard(outlooks: readonly Outlook[]): Markup {
  const [{ teams }] = outlooks;
  const order = [...teams.keys()].sort((a, b) => teams[b].titles - teams[a].titles);
  const estimateOf = ({ value, interval }: Mean) => ({ value, interval: interval! });
  const rows = order.flatMap((team) =>
    outlooks.map((outlook, ruleset) => ({
      label: teams[team].name,
      detail: outlooks.length > 1 ? outlook.rules : `${teams[team].race}, ${teams[team].manager} manager`,
      estimate: estimateOf(outlook.teams[team].titleOdds),
      colour: ruleset === 0 ? COLOUR.first : COLOUR.second,
    })),
  );
  return card(
    'Title odds',
    'The share of seasons that each team won. The upright line is an equal share.',
    intervalChart(rows, { label: 'Title odds', format: percent, ticks: '%', level: 1 / teams.length }),
  );
}

function prospectsCard(summary: LeagueSummary): Markup {
  const { teams, managers, coaches, versus } = summary;
  const sheetOf = (heading: string, all: readonly Prospects[]) =>
    all.length > 0 && markup`<figure>${tableOf(prospectsSheet(heading, all, summary))}</figure>`;
  return card('Teams', ON_SCORES, [
    sheetOf('Team', teams),
    sheetOf('Manager', managers),
    sheetOf('Coach', coaches),
    versus && tableOf(changesSheet(versus)),
  ]);
}

function measuresCard(summary: LeagueSummary): Markup {
  const note = summary.versus ? ON_CHANGES : 'Means over all the teams.';
  const [header, rows] = measuresSheet(summary, summary.versus);
  return card(summary.versus ? 'What the rules change' : 'The league as a whole', note, table(header.map(name), rows));
}

function leaderBoards(leaders: LeagueSummary['leaders'], whose: string): Markup {
  const rowOf = (board: LeaderBoard, leader: Leader) => [
    name(`${leader.name}${leader.status === 'active' ? '' : ` (${leader.status})`}`),
    name(leader.team),
    whole(leader.matches),
    whole(leader[board]),
  ];
  const boards = LEADER_BOARDS.map((board) => {
    const rows = leaders[board].map((leader) => rowOf(board, leader));
    const content = rows.length > 0 ? table(['', 'Team', 'Matches', 'In all'], rows) : nothing('Nobody has any.');
    return card(`Leaders: ${BOARD_NAMES[board]}`, `${whose}Whole careers.`, content);
  });
  return sideBySide(boards);
}

function rosterOf(roster: Roster, open: boolean): Markup {
  const { race, rating, treasury, rerolls, fanFactor, assistantCoaches, cheerleaders } = roster;
  const assets = [
    `${whole(treasury)} gold`,
    counted(rerolls, 're-roll'),
    `fan factor ${fanFactor}`,
    ...(roster.apothecary ? ['an apothecary'] : []),
    ...(roster.wizard ? ['a wizard'] : []),
    ...(assistantCoaches > 0 ? [counted(assistantCoaches, 'assistant coach', 'assistant coaches')] : []),
    ...(cheerleaders > 0 ? [counted(cheerleaders, 'cheerleader')] : []),
  ];
  const rows = roster.players.map((player) => [
    name(`${player.number}. ${player.name}`),
    player.position,
    ...STATS.map((stat) => player[stat]),
    markup`<span class="wrapped">${player.skills.join(', ')}</span>`,
    player.injuries.join(', '),
    whole(player.matches),
    whole(player.spp),
    name(player.title),
  ]);
  const stats = STATS.map((stat) => stat.toUpperCase());
  return folded(
    `${roster.name}: ${race}, rated ${rating}`,
    [
      markup`<p class="note">${assets.join(', ')}. Its file is <code>${roster.file}</code>.</p>`,
      table(['', 'Position', ...stats, 'Skills gained', 'Injuries', 'Matches', 'SPP', 'Title'], rows),
    ],
    open,
  );
}
