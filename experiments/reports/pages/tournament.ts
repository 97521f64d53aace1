import type { PairingSummary, Scoreline, Standing, TournamentSummary } from '../../summaries.ts';
import { diverging, gridChart, type GridCell } from '../charts/grid.ts';
import { intervalChart } from '../charts/rows.ts';
import { scorelineChart } from '../charts/scorelines.ts';
import { briefPercent, counted, elo, percent, places, shortened, whole, withRange } from '../format.ts';
import type { Markup } from '../markup.ts';
import { card, name, sideBySide, table, type Page } from '../parts.ts';
import { COLOUR } from '../plot.ts';
import { ballCard, conditionsOf, perMatchCard, scorelinesCard, turnoversCard } from './play.ts';

/** A score this far from even has the strongest shade. */
const LOPSIDED = 0.4;

export function tournamentPage(summary: TournamentSummary): Page {
  const { standings } = summary;
  const colours = standings.length === 2 ? [COLOUR.first, COLOUR.second] : [];
  const entrants = standings.map((standing, place) => ({ ...standing, colour: colours[place] ?? COLOUR.heat }));
  const scorelines = scorelineChart(
    winnersFirst(standings),
    { name: 'Higher score', colour: COLOUR.heat },
    { name: 'Lower score', colour: COLOUR.heat },
  );

  return {
    kind: 'Tournament',
    title: `A round robin of ${standings.length}`,
    facts: [`${counted(summary.pairsPerPairing, 'pair')} a pairing`, ...conditionsOf(summary)],
    lead: summary.verdict,
    body: [
      ratingsCard(standings),
      matrixCard(summary),
      sideBySide(standingsCard(standings), scorelinesCard(scorelines)),
      perMatchCard(entrants),
      turnoversCard(entrants),
      ballCard(entrants, summary.pitch),
    ],
  };
}

function placed({ name }: Standing, place: number): string {
  return `${place + 1}. ${name}`;
}

function ratingsCard(standings: readonly Standing[]): Markup {
  const rows = standings.map((standing, place) => ({
    label: placed(standing, place),
    estimate: { value: standing.elo, interval: standing.eloInterval },
    colour: COLOUR.first,
  }));
  return card(
    'Ratings',
    'Elo against the field’s mean, fitted to all results at once. A lead of 35 is worth a score of about 55%.',
    intervalChart(rows, { label: 'Elo', format: elo, ticks: 'd', level: 0 }),
  );
}

function matrixCard({ standings, matrix }: TournamentSummary): Markup {
  const cellOf = ({ score, scoreInterval }: PairingSummary, own: Standing, other: Standing): GridCell => ({
    ...diverging(score - 0.5, LOPSIDED),
    text: briefPercent(score),
    bold: scoreInterval[0] > 0.5 || scoreInterval[1] < 0.5,
    title: `${shortened(own.name)} v ${shortened(other.name)}\n${withRange({ value: score, interval: scoreInterval }, percent)}`,
  });
  const rows = standings.map((standing, place) => ({
    label: placed(standing, place),
    cells: matrix[place].map((pairing, other) => pairing && cellOf(pairing, standing, standings[other])),
  }));
  return card(
    'Pairings',
    'Each row’s score against each column, in percent. It is bold where that pairing’s own interval is clear of 50.',
    gridChart('Scores of each pairing', standings.map(placed), rows),
  );
}

function standingsCard(standings: readonly Standing[]): Markup {
  const rows = standings.map((standing, place) => [
    name(placed(standing, place)),
    percent(standing.score),
    ...[standing.wins, standing.draws, standing.losses].map(whole),
    places(standing.above) || 'none',
  ]);
  return card(
    'Standings',
    'The last column lists the places that each is rated above. All of its claims hold together, with 95% confidence. Any other order may be luck.',
    table(['', 'Score', 'Won', 'Drawn', 'Lost', 'Clearly above'], rows),
  );
}

/** Every match once. Both of its contestants hold it, so a loss is dropped and a draw counts half. */
function winnersFirst(standings: readonly Standing[]): Scoreline[] {
  const held = standings.flatMap(({ scorelines }) => scorelines).filter((line) => line.for >= line.against);
  return Array.from(Map.groupBy(held, (line) => `${line.for}-${line.against}`).values(), (same) => {
    const [line] = same;
    return {
      ...line,
      matches: same.reduce((sum, { matches }) => sum + matches, 0) / (line.for === line.against ? 2 : 1),
    };
  });
}
