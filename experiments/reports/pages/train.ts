import { FULL_PITCH } from '../../../env/pitch.ts';
import type { Curve, TrainSummary } from '../../training/summary.ts';
import { lineChart, type Line } from '../charts/lines.ts';
import { counted, decimal, heading, percent, whole, withRange } from '../format.ts';
import { markup, type Markup } from '../markup.ts';
import { card, estimateTile, nothing, sideBySide, table, tile, tiles, type Page } from '../parts.ts';
import { COLOUR } from '../plot.ts';

/** Runs up to this many seconds are charted in seconds, and longer ones in minutes. */
const SHORT_RUN = 600;
const SMALL_PLOT = 170;
/** The room above and below a curve, as a share of its span. */
const HEADROOM = 0.1;

/** The log's columns that get a small chart each, where the recipe has them, with what they are multiplied by. */
const DETAILS = [
  { column: 'gain_over_script', y: 'Touchdowns in 1,000 decisions', scale: 1000 },
  { column: 'touchdowns_per_match', y: 'Both sides', scale: 1 },
  { column: 'policy_loss', y: 'Loss', scale: 1 },
  { column: 'value_loss', y: 'Loss', scale: 1 },
  { column: 'scout_loss', y: 'Loss', scale: 1 },
  { column: 'entropy', y: 'Nats', scale: 1 },
  { column: 'megabytes', y: 'Of the whole process', scale: 1 },
];

export function trainPage(summary: TrainSummary): Page {
  const { recipe, teams, rules, pitch, seed, results, updates, decisions, seconds, bestUpdate } = summary;
  const scores = results.map(({ opponent, score }) => `${withRange(score, percent)} against ${opponent}`);
  return {
    kind: recipe === 'taught' ? 'Training' : 'Training from scratch',
    title: teams.length > 3 ? counted(teams.length, 'team') : teams.join(', '),
    facts: [
      counted(Math.round(seconds), 'second'),
      `${rules} rules`,
      ...(pitch === FULL_PITCH.size ? [] : [`${pitch} a side`]),
      `seed ${seed}`,
    ],
    lead: `On fresh seeds, the model scores ${scores.join(', and ')}.`,
    body: [
      tiles(
        results.map(({ opponent, score }) => estimateTile(`Score against ${opponent}`, score, percent)),
        tile('Decisions a second', whole(Math.round(decisions / seconds)), `${whole(decisions)} in all`),
        tile('The model’s update', whole(bestUpdate), `of ${whole(updates)}`),
      ),
      scoresCard(summary),
      detailsCard(summary),
      sideBySide(resultsCard(summary), timeCard(summary)),
    ],
  };
}

function clockOf({ seconds }: TrainSummary): { x: string; points: (curve: Curve, scale: number) => Line['points'] } {
  const [x, unit] = seconds > SHORT_RUN ? ['Minutes', 60] : ['Seconds', 1];
  return { x, points: (curve, scale) => curve.map(([time, value]) => [time / unit, value * scale]) };
}

function scoresCard(summary: TrainSummary): Markup {
  const { x, points } = clockOf(summary);
  const lines = summary.results.flatMap(({ opponent }, place) => {
    const curve = summary.curves[`${opponent}_score`];
    const colour = place === 0 ? COLOUR.second : COLOUR.first;
    return curve ? [{ name: `Against ${opponent}`, colour, points: points(curve, 100) }] : [];
  });
  return card(
    'Learning curves',
    'Each point is a short evaluation on the seeds that choose the model, so it has luck in it. A draw scores half.',
    lines.length > 0
      ? lineChart(lines, { x, y: 'Score, %', domain: [0, 102], thresholds: [{ y: 50, label: 'level' }] })
      : nothing('The log holds no evaluation.'),
  );
}

function detailsCard(summary: TrainSummary): Markup {
  const { x, points } = clockOf(summary);
  const charts = DETAILS.filter(({ column }) => column in summary.curves).map(({ column, y, scale }) => {
    const line = { name: heading(column), colour: COLOUR.first, points: points(summary.curves[column], scale) };
    const values = line.points.map(([, value]) => value);
    const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
    const domain = [least, most + (HEADROOM * (most - least) || 1)] as const;
    return markup`<div>${lineChart([line], { x, y, domain, thresholds: [] }, SMALL_PLOT)}</div>`;
  });
  return card(
    'In training',
    'From the matches that it learned from. training.csv has every update.',
    sideBySide(charts),
  );
}

function resultsCard({ results }: TrainSummary): Markup {
  const rows = results.map(({ opponent, wins, draws, losses, touchdowns, touchdownsConceded }) => [
    opponent,
    ...[wins, draws, losses].map(whole),
    ...[touchdowns, touchdownsConceded].map(decimal),
  ]);
  return card(
    'The model’s results',
    'On seeds that had no part in training or choosing it.',
    table(['Against', 'Won', 'Drawn', 'Lost', 'Touchdowns', 'Conceded'], rows),
  );
}

function timeCard(summary: TrainSummary): Markup {
  const rows = timeShares(summary).map(([work, share]) => [heading(work), percent(share)]);
  return card(
    'Where the time went',
    'Shares of the work on all threads, evaluations apart.',
    table(['Work', 'Share'], rows),
  );
}

export function timeShares(summary: TrainSummary): [work: string, share: number][] {
  const { playingSeconds: playing, lookaheadSeconds: lookahead, inferenceSeconds: inference } = summary;
  const times = Object.entries({ playing, lookahead, inference, learning: summary.learningSeconds });
  const total = times.reduce((sum, [, seconds]) => sum + seconds, 0);
  return times.filter(([, seconds]) => seconds > 0).map(([work, seconds]) => [work, seconds / total]);
}
