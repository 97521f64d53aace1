import type {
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
  /** In the order of the variables. */
  readonly values: readonly string[];
  readonly summary: Summary;
}

/** The strongest shade stands for the most lopsided result, or for these if all are closer. */
const LEAST_REACH_ELO = 100;
const LEAST_REACH_SCORE = 0.15;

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

  const labelled = cells.map((cell) => {
    const values = variables.map((variable) => cell.values[variable]);
    return { label: values.join(' · '), values, summary: cell.summary };
  });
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
      detail: OUTCOMES[summary.outcome].words,
      estimate: headlineOf(summary).estimate,
      colour: OUTCOMES[summary.outcome].colour,
    }));
    const [{ summary: first, values }] = alike;
    const who = `In the first cell, A is ${first.a.name} and B is ${first.b.name}.`;
    const caution =
      'Each cell is judged alone, so between equals about one in twenty names a winner. Level means within the margin.';
    return [
      values.length === 2 && card(`${title}, at a glance`, `${who} A bold figure names a winner.`, crossTable(alike)),
      card(
        title,
        `${who} The line marks no difference. ${caution}`,
        intervalChart(rows, { ...headlineOf(first), band: undefined }),
      ),
    ];
  });
}

/** A sweep of two variables, with a row for each value of the first and a column for each of the second. */
function crossTable(cells: readonly Labelled<CompareSummary>[]): Content {
  const [rows, columns] = [0, 1].map((variable) => [...new Set(cells.map(({ values }) => values[variable]))]);
  const reach = Math.max(LEAST_REACH_SCORE, ...cells.map(({ summary }) => Math.abs(summary.score - 0.5)));
  function cellAt(row: string, column: string): GridCell | null {
    const summary = cells.find(({ values }) => values[0] === row && values[1] === column)?.summary;
    if (!summary) return null;
    const { estimate, format } = headlineOf(summary);
    return {
      ...diverging(summary.score - 0.5, reach),
      text: format(estimate.value).replace('%', ''),
      bold: summary.outcome === 'a' || summary.outcome === 'b',
      title: `${shortened(summary.a.name)} v ${shortened(summary.b.name)}\n${range(estimate.interval, format)}`,
    };
  }
  return gridChart(
    'The result in each cell',
    columns,
    rows.map((row) => ({ label: row, cells: columns.map((column) => cellAt(row, column)) })),
  );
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
  const note = 'Elo against the mean of each cell’s field. A bold rating is clearly above all the others in its row.';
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
