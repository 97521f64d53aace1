/** Summaries as the terminal shows them. */
import { printable } from '../env/input/input-error.ts';
import {
  briefPercent,
  counted,
  decimal,
  elo,
  heading,
  percent,
  places,
  points,
  signed,
  whole,
  withRange,
} from '../experiments/reports/format.ts';
import type {
  CompareSummary,
  RunSummary,
  SimulateSummary,
  StudySummary,
  Summary,
  TournamentSummary,
  TuneSummary,
} from '../experiments/summaries.ts';
import { leagueText } from './league-text.ts';
import { table } from './terminal.ts';
import { trainText } from './train-text.ts';

/** A wider matrix does not fit a terminal. The report has it. */
const WIDEST_MATRIX = 16;
const SHOWN_DIFFERENCES = [
  'touchdowns',
  'touchdowns_conceded',
  'casualties_suffered',
  'opposing_casualties',
  'blocks',
  'passes',
  'turnovers',
];
const LEVEL = '"Level" means that any difference is within the margin.';
const INTERVALS = 'Brackets hold 95% intervals.';

export function summaryText(summary: Summary): string {
  switch (summary.command) {
    case 'simulate':
      return simulateText(summary);
    case 'compare':
      return compareText(summary);
    case 'tournament':
      return tournamentText(summary);
    case 'tune':
      return tuneText(summary);
    case 'train':
      return trainText(summary);
    case 'league':
      return leagueText(summary);
    case 'run':
      return runText(summary);
  }
}

function simulateText(summary: SimulateSummary): string {
  const { home, away, matches, rules, pitch } = summary;
  const draws = `${whole(home.draws)}: ${withRange(summary.drawRate, percent)}`;
  const rows = [
    ['Wins', ...[home, away].map(({ wins, winRate }) => `${whole(wins)}: ${withRange(winRate, percent)}`)],
    ['Draws', draws, draws],
    ['Touchdowns', ...[home, away].map(({ touchdowns }) => withRange(touchdowns, decimal))],
    ['Casualties suffered', ...[home, away].map(({ casualtiesSuffered }) => withRange(casualtiesSuffered, decimal))],
  ];
  return [
    printable(`${counted(matches, 'match', 'matches')} under ${rules} rules, ${pitch} a side`),
    table(['', `${home.name} (home)`, `${away.name} (away)`], rows),
    `Touchdowns and casualties are means a match. ${INTERVALS}`,
  ].join('\n');
}

function compareText(summary: CompareSummary, verdict = summary.verdict): string {
  const { a, b, pairs, opponents } = summary;
  const [score, ...counts] = summary.differences;
  const rows = [
    ['Score', percent(score.a), percent(score.b), withRange(score.difference, points)],
    ['Wins, draws, losses', ...[a, b].map(({ wins, draws, losses }) => [wins, draws, losses].join('-')), ''],
    ...SHOWN_DIFFERENCES.flatMap((name) => counts.filter(({ measure }) => measure === name)).map((count) => [
      heading(count.measure),
      decimal(count.a),
      decimal(count.b),
      withRange(count.difference, signed),
    ]),
  ];
  const field = opponents.map((opponent) => [
    opponent.name,
    percent(opponent.a),
    percent(opponent.b),
    whole(opponent.pairs),
  ]);
  return [
    table(['', a.name, b.name, 'Difference'], rows),
    ...(field.length > 1 ? [table(['Score against', a.name, b.name, 'Pairs'], field)] : []),
    `Counts are means a ${summary.drive ? 'drive' : 'match'}. ${INTERVALS}`,
    printable(`For ${a.name}:`),
    `  Pairs, worst to best       ${pairs.join(', ')}`,
    `  Elo                        ${withRange({ value: summary.elo, interval: summary.eloInterval }, elo)}`,
    `  Likelihood of superiority  ${percent(summary.superiority)}`,
    '',
    printable(verdict),
  ].join('\n');
}

function tuneText({ settings, confirmation, verdict }: TuneSummary): string {
  const rows = settings.map(({ name, from, to }) => [name, String(from), to === from ? 'the same' : String(to)]);
  return [
    table(['Setting', 'Start', 'Tuned, in coach.json'], rows),
    'The confirmation, on fresh seeds:',
    compareText(confirmation, verdict),
  ].join('\n');
}

function tournamentText({ standings, matrix, verdict }: TournamentSummary): string {
  const rows = standings.map(({ name, elo: rating, eloInterval, score, wins, draws, losses, above }, place) => [
    String(place + 1),
    name,
    withRange({ value: rating, interval: eloInterval }, elo),
    percent(score),
    [wins, draws, losses].join('-'),
    places(above),
  ]);
  const scores = matrix.map((row, place) => [
    `${place + 1} ${standings[place].name}`,
    ...row.map((pairing) => (pairing ? briefPercent(pairing.score) : '')),
  ]);
  return [
    ...(standings.length <= WIDEST_MATRIX
      ? [table(['Score, %, against', ...rows.map(([place]) => place)], scores)]
      : []),
    table(['', 'Contestant', 'Elo', 'Score', 'W-D-L', 'Clearly above'], rows, 2),
    INTERVALS,
    '',
    printable(verdict),
  ].join('\n');
}

function runText({ name, variables, cells, matches }: RunSummary): string {
  const title = printable(`${name}: ${counted(matches, 'match', 'matches')}`);
  if (variables.length === 0) return `${title}\n${summaryText(cells[0].summary)}`;
  const lines = cells.map(({ values, summary }) => ({ values: Object.values(values), figures: headline(summary) }));
  const head = [...variables, ...Object.keys(lines[0].figures)];
  const rows = lines.map(({ values, figures }) => [...values, ...Object.values(figures)]);
  const caution =
    cells[0].summary.command === 'tournament'
      ? 'Some of these orders may be luck. The report has the intervals, and says which are not.'
      : `${INTERVALS} Each cell is judged alone, so expect about one interval in twenty to miss.`;
  const level = cells.some(({ summary }) => summary.command === 'compare' && summary.outcome === 'level');
  return [title, table(head, rows, variables.length), caution, ...(level ? [LEVEL] : [])].join('\n');
}

function headline(summary: StudySummary): Record<string, string> {
  switch (summary.command) {
    case 'simulate':
      return {
        'Home wins': withRange(summary.home.winRate, percent),
        Draws: percent(summary.drawRate.value),
        'Away wins': withRange(summary.away.winRate, percent),
        Touchdowns: withRange(summary.touchdowns, decimal),
      };
    case 'compare': {
      const { a, b, outcome, differences } = summary;
      return {
        A: a.name,
        B: b.name,
        Pairs: whole(summary.matches / 2),
        "A's score less B's": withRange(differences[0].difference, points),
        Better: outcome === 'a' || outcome === 'b' ? outcome.toUpperCase() : outcome,
      };
    }
    case 'tournament':
      return {
        'Best first, with Elo': summary.standings.map((standing) => `${standing.name} ${elo(standing.elo)}`).join(', '),
      };
  }
}
