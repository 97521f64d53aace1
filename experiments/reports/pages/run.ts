import type {
  Cell,
  CompareSummary,
  RunSummary,
  SimulateSummary,
  Standing,
  StudySummary,
  TournamentSummary,
} from '../../summaries.ts';
import { diverging, gridChart, type GridCell } from '../charts/grid.ts';
import { intervalChart, shareChart } from '../charts/rows.ts';
import { briefPercent, counted, decimal, elo, range, shortened } from '../format.ts';
import { markup, type Content } from '../markup.ts';
import { card, folded, legend, sideBySide, type Page } from '../parts.ts';
import { COLOUR } from '../plot.ts';
import { OUTCOMES, headlineOf } from './compare.ts';

/** A cell of the sweep, with its label. */
interface Labelled<Summary> {
  readonly label: string;
  readonly summary: Summary;
}

/** The strongest shade stands for the largest rating, or for this one if all are smaller. */
const LEAST_REACH_ELO = 100;

/** An experiment: its cells at a glance, then each cell's own page. */
export function runPage(run: RunSummary, pageOf: (summary: StudySummary) => Page): Page {
  const { name: title, description, cells, variables } = run;
  if (cells.length === 1) {
    const page = pageOf(cells[0].summary);
    const facts = [
      page.title,
      ...variables.map((variable) => `${variable}: ${cells[0].values[variable]}`),
      ...page.facts,
    ];
    return {
      kind: 'Experiment',
      title,
      facts,
      lead: description,
      body: [markup`<p class="lead">${page.lead}</p>`, page.body],
    };
  }

  const labelOf = ({ values }: Cell) => variables.map((variable) => values[variable]).join(' · ');
  const labelled = cells.map((cell) => ({ label: labelOf(cell), summary: cell.summary }));
  return {
    kind: 'Experiment',
    title,
    facts: [
      `${cells.length} cells, by ${variables.join(' · ')}`,
      counted(run.matches, 'match', 'matches'),
      `seed ${run.seed}`,
    ],
    lead: description,
    body: [
      overviewOf(labelled),
      markup`<h2>Each cell in full</h2>`,
      labelled.map(({ label, summary }) => folded(label, pageOf(summary))),
    ],
  };
}

function overviewOf(cells: readonly Labelled<StudySummary>[]): Content {
  switch (cells[0].summary.command) {
    case 'simulate':
      return simulations(cells as Labelled<SimulateSummary>[]);
    case 'compare':
      return comparisons(cells as Labelled<CompareSummary>[]);
    case 'tournament':
      return tournaments(cells as Labelled<TournamentSummary>[]);
  }
}

function simulations(cells: readonly Labelled<SimulateSummary>[]): Content {
  const results = [
    { name: 'Home wins', colour: COLOUR.first, of: (summary: SimulateSummary) => summary.home.winRate },
    { name: 'Draws', colour: COLOUR.neutral, of: (summary: SimulateSummary) => summary.drawRate },
    { name: 'Away wins', colour: COLOUR.second, of: (summary: SimulateSummary) => summary.away.winRate },
  ];
  const shares = cells.map(({ label, summary }) => ({
    label,
    detail: `${summary.home.name} v ${summary.away.name}`,
    bars: results.map(({ colour, of }) => ({ value: of(summary).value, colour })),
  }));
  const meansCard = (title: string, measure: 'touchdowns' | 'casualties') => {
    const rows = cells.map(({ label, summary }) => ({ label, estimate: summary[measure], colour: COLOUR.heat }));
    return card(
      title,
      'The mean for a match, both sides together.',
      intervalChart(rows, { label: title, format: decimal }),
    );
  };
  return [
    card('Results', 'The percentage of matches. Each cell’s intervals are in its own part, below.', [
      legend(results),
      shareChart(shares, { label: 'Results', format: briefPercent, ticks: '~%' }),
    ]),
    sideBySide(meansCard('Touchdowns', 'touchdowns'), meansCard('Casualties', 'casualties')),
  ];
}

function comparisons(cells: readonly Labelled<CompareSummary>[]): Content {
  // A sweep's cells may differ in mode, and a score cannot share an axis with a lead.
  const byHeadline = Map.groupBy(cells, ({ summary }) => headlineOf(summary).label);
  return Array.from(byHeadline, ([title, alike]) => {
    const rows = alike.map(({ label, summary }) => ({
      label,
      detail: `${OUTCOMES[summary.outcome].words}: ${summary.a.name} v ${summary.b.name}`,
      estimate: headlineOf(summary).estimate,
      colour: OUTCOMES[summary.outcome].colour,
    }));
    const note =
      'The line marks no difference. Each cell is judged alone, so where A and B are equals, about one cell in twenty names a winner.';
    return card(title, note, intervalChart(rows, { ...headlineOf(alike[0].summary), band: undefined }));
  });
}

function tournaments(cells: readonly Labelled<TournamentSummary>[]): Content {
  const fields = cells.map(({ summary }) => summary.standings);
  const keyOf = columnKey(fields);
  const columns = [...new Set(fields.flat().map(keyOf))];
  const reach = fields.flat().reduce((most, standing) => Math.max(most, Math.abs(standing.elo)), LEAST_REACH_ELO);
  const cellOf = (standing: Standing, rivals: number): GridCell => ({
    ...diverging(standing.elo, reach),
    text: elo(standing.elo),
    bold: standing.above.length === rivals,
    title: `${shortened(standing.name)}\n${elo(standing.elo)} (${range(standing.eloInterval, elo)})`,
  });
  const rows = cells.map(({ label, summary: { standings } }) => ({
    label,
    cells: columns.map((column) => {
      const standing = standings.find((candidate) => keyOf(candidate) === column);
      return standing ? cellOf(standing, standings.length - 1) : null;
    }),
  }));
  const note = 'Elo against the mean of each cell’s field. A bold rating is surely above all the others in its row.';
  return card('Ratings', note, gridChart('Ratings in each cell', columns, rows));
}

/** What tells contestants apart in every cell, in the fewest columns: their coaches, where the sweep is over teams. */
function columnKey(fields: readonly (readonly Standing[])[]): (standing: Standing) => string {
  const kinds = (standings: readonly Standing[], key: 'name' | 'coach' | 'team') =>
    new Set(standings.map((standing) => standing[key])).size;
  const [key = 'name'] = (['name', 'coach', 'team'] as const)
    .filter((key) => fields.every((standings) => kinds(standings, key) === standings.length))
    .toSorted((a, b) => kinds(fields.flat(), a) - kinds(fields.flat(), b));
  return (standing) => standing[key];
}
