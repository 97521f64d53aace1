import { sum } from 'jstat';
import { clamp } from '../../statistics/intervals.ts';
import type { CompareSummary, Difference, Estimate, Interval, TestSummary } from '../../summaries.ts';
import { lineChart } from '../charts/lines.ts';
import { barChart, intervalChart, type IntervalAxis } from '../charts/rows.ts';
import { scorelineChart } from '../charts/scorelines.ts';
import { counted, decimal, elo, heading, percent, points, signed, whole } from '../format.ts';
import type { Markup } from '../markup.ts';
import {
  captioned,
  card,
  estimateTile,
  keyed,
  legend,
  nothing,
  sideBySide,
  tile,
  tiles,
  versus,
  type Page,
} from '../parts.ts';
import { COLOUR } from '../plot.ts';
import { ballCard, conditionsOf, scorelinesCard, turnoversCard, type Entrant } from './play.ts';

/** The figure that answers a comparison, and how to plot it. */
interface Headline extends IntervalAxis {
  readonly estimate: Estimate;
}

export const OUTCOMES = {
  a: { words: 'A is better', colour: COLOUR.first },
  b: { words: 'B is better', colour: COLOUR.second },
  level: { words: 'Level', colour: COLOUR.neutral },
  undecided: { words: 'Undecided', colour: COLOUR.neutral },
} as const;

/** What each of the five counts stands for, A's worst first. */
const PAIRS_HEAD_TO_HEAD = ['B won both', 'B won, and drew', 'Shared', 'A won, and drew', 'A won both'];
const PAIRS_SIDE_BY_SIDE = ['B won, A lost', 'B did better', 'The same result', 'A did better', 'A won, B lost'];
const PAIR_COLOURS = [COLOUR.second, COLOUR.second, COLOUR.neutral, COLOUR.first, COLOUR.first];

/** How far the test's plot reaches past its bounds, as a multiple of them. */
const TEST_HEADROOM = 1.4;

export function comparePage(summary: CompareSummary): Page {
  const { mode, drive, test, morePairs } = summary;
  const a: Entrant = { ...summary.a, name: `A: ${summary.a.name}`, colour: COLOUR.first };
  const b: Entrant = { ...summary.b, name: `B: ${summary.b.name}`, colour: COLOUR.second };
  const headline = headlineOf(summary);
  const scorelines = scorelinesCard(scorelinesOf(summary, a, b));
  const turnovers = turnoversCard([a, b]);
  // Head to head there is one plot of scorelines, which fits half the page. Otherwise there are two.
  const isDirect = mode === 'head-to-head';
  const [besideResult, ...further] = [
    ...(test ? [testCard(test)] : []),
    ...(isDirect ? [scorelines, turnovers] : [turnovers, scorelines]),
  ];
  const stop = test ? 'stopped by the test' : 'as planned';

  return {
    kind: { 'head-to-head': 'Comparison', field: 'Comparison against a field', rules: 'Comparison of rulesets' }[mode],
    title: `${summary.a.name} v ${summary.b.name}`,
    heading: versus(a, b),
    facts: [
      ...conditionsOf(summary),
      ...(summary.versusRules === null ? [] : [`B under ${summary.versusRules} rules`]),
      ...(drive ? [`each match one drive, in ${drive}`] : []),
    ],
    lead: summary.verdict,
    body: [
      tiles(
        estimateTile(headline.label, headline.estimate, headline.format),
        isDirect && estimateTile('A’s lead in Elo', { value: summary.elo, interval: summary.eloInterval }, elo),
        tile('Likelihood of superiority', percent(summary.superiority), 'that A is the stronger'),
        tile('Pairs', whole(sum(summary.pairs)), morePairs ? `about ${whole(morePairs)} more to decide` : stop),
      ),
      sideBySide(resultCard(summary, headline), besideResult),
      summary.opponents.length > 1 && opponentsCard(summary, a, b),
      differencesCard(summary.differences),
      isDirect ? sideBySide(further) : further,
      ballCard([a, b], summary.pitch),
    ],
  };
}

/** Head to head, A's score. Where A and B play others instead, A's lead, which the summary's score holds half of. */
export function headlineOf({ mode, score, scoreInterval, test }: CompareSummary): Headline {
  const isScore = mode === 'head-to-head';
  const shown = (value: number) => (isScore ? value : 2 * value - 1);
  const span = ([low, high]: Interval): Interval => [shown(low), shown(high)];
  return {
    ...(isScore
      ? { label: 'A’s score', format: percent, ticks: '~%' }
      : { label: 'A’s lead in points', format: points, ticks: '~%' }),
    estimate: { value: shown(score), interval: span(scoreInterval) },
    level: shown(0.5),
    band: test ? span([0.5 - test.margin, 0.5 + test.margin]) : undefined,
  };
}

function resultCard({ mode, outcome, pairs }: CompareSummary, headline: Headline): Markup {
  const { words, colour } = OUTCOMES[outcome];
  const kinds = mode === 'head-to-head' ? PAIRS_HEAD_TO_HEAD : PAIRS_SIDE_BY_SIDE;
  const total = sum(pairs);
  const rows = pairs.map((count, kind) => ({
    label: kinds[kind],
    bars: [{ value: count / total, colour: PAIR_COLOURS[kind] }],
  }));
  const axis = { label: 'Pairs by result', format: (share: number) => whole(Math.round(share * total)), ticks: '~%' };
  return card(
    'The result',
    `A win scores 1 and a draw ½. The line marks no difference${headline.band ? ', and the band is the margin that the test looks for' : ''}.`,
    [
      captioned(headline.label, intervalChart([{ label: words, estimate: headline.estimate, colour }], headline)),
      captioned('Pairs of matches on the same seed', barChart(rows.toReversed(), axis)),
    ],
  );
}

function testCard({ path, bounds: [lower, upper] }: TestSummary): Markup {
  const lineOf = (side: 'forA' | 'forB') => [
    [0, 0] as const,
    ...path.map((point) => [point.pairs, point[side]] as const),
  ];
  return card(
    'The sequential test',
    'The evidence that one side is better by the margin. The test stops when either line reaches the top, or both are at the bottom.',
    lineChart(
      [
        { name: 'For A', colour: COLOUR.first, points: lineOf('forA') },
        { name: 'For B', colour: COLOUR.second, points: lineOf('forB') },
      ],
      {
        x: 'Pairs',
        y: 'Log-likelihood ratio',
        domain: [TEST_HEADROOM * lower, TEST_HEADROOM * upper],
        thresholds: [
          { y: upper, label: 'Better' },
          { y: lower, label: 'Not better by the margin' },
        ],
      },
    ),
  );
}

function opponentsCard({ opponents }: CompareSummary, a: Entrant, b: Entrant): Markup {
  const rows = opponents.map((opponent) => ({
    label: opponent.name,
    detail: counted(opponent.pairs, 'pair'),
    bars: [
      { value: opponent.a, colour: a.colour },
      { value: opponent.b, colour: b.colour },
    ],
  }));
  return card('Against each opponent', 'A’s and B’s scores. Each rests on fewer pairs than the result does.', [
    legend([a, b]),
    barChart(rows, { label: 'Score', format: percent, ticks: '~%' }),
  ]);
}

function differencesCard(differences: readonly Difference[]): Markup {
  const rows = differences
    .filter(({ measure, a, b }) => measure !== 'score' && a + b > 0)
    .map(({ measure, a, b, difference }) => {
      const [low, high] = difference.interval;
      const relative = (count: number) => clamp(count / Math.max(a, b), -1, 1);
      return {
        label: heading(measure),
        detail: `A ${decimal(a)}, B ${decimal(b)}`,
        estimate: difference,
        plotted: { value: relative(difference.value), interval: [relative(low), relative(high)] as const },
        colour: low > 0 ? COLOUR.first : high < 0 ? COLOUR.second : COLOUR.neutral,
      };
    });
  return card(
    'How their play differed',
    'A’s count in an average match less B’s, plotted as a share of the larger. A row has the colour of the side that did more, where its interval is clear of zero. Luck alone does that to about one row in twenty.',
    rows.length > 0
      ? intervalChart(rows, { label: 'A less B', format: signed, ticks: '~%', level: 0 })
      : nothing('Neither did anything that is counted.'),
  );
}

function scorelinesOf({ mode }: CompareSummary, a: Entrant, b: Entrant): Markup {
  if (mode === 'head-to-head') return scorelineChart(a.scorelines, a, b);
  const opponent = { name: 'Opponent', colour: COLOUR.neutral };
  return sideBySide(
    [a, b].map((entrant) => captioned(keyed(entrant), scorelineChart(entrant.scorelines, entrant, opponent))),
  );
}
