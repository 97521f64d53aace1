import type { TuneSummary } from '../../summaries.ts';
import { lineChart } from '../charts/lines.ts';
import { whole } from '../format.ts';
import { markup, type Markup } from '../markup.ts';
import { card, estimateTile, name, nothing, sideBySide, table, tile, tiles, type Page } from '../parts.ts';
import { COLOUR } from '../plot.ts';
import { comparePage, headlineOf } from './compare.ts';
import { conditionsOf } from './play.ts';

/** The room above and below the trials' scores, in percentage points. */
const SCORE_HEADROOM = 2;
const SMALL_PLOT = 150;

export function tunePage(summary: TuneSummary): Page {
  const { confirmation, settings, history } = summary;
  const { estimate, format } = headlineOf(confirmation);
  const changed = settings.filter(({ from, to }) => from !== to);
  const measure = confirmation.mode === 'head-to-head' ? 'Score against the starting coach' : 'Gain in points';

  return {
    kind: 'Tuning',
    title: confirmation.b.name,
    facts: conditionsOf(summary),
    lead: summary.verdict,
    body: [
      tiles(
        estimateTile(measure, estimate, format),
        tile('Settings changed', whole(changed.length), `of ${whole(settings.length)} searched`),
        tile('Matches in the search', whole(history.at(-1)!.matches), 'none counts towards the result'),
        tile('Matches in the confirmation', whole(confirmation.matches), 'on fresh seeds'),
      ),
      sideBySide(changesCard(changed), scoresCard(summary)),
      pathsCard(summary),
      markup`<h2>The confirmation</h2><p class="note">A is the tuned coach, and B the starting one.</p>`,
      comparePage(confirmation).body,
    ],
  };
}

function changesCard(changed: TuneSummary['settings']): Markup {
  const rows = changed.map(({ name: setting, from, to }) => [setting, name(String(from)), name(String(to))]);
  return card(
    'What changed',
    'The changes were confirmed together, not one by one. A setting that matters little drifts by luck.',
    rows.length > 0 ? table(['Setting', 'Start', 'Tuned'], rows) : nothing('Nothing.'),
  );
}

function scoresCard({ history }: TuneSummary): Markup {
  const points = history.map(({ matches, trialScore }) => [matches, 100 * trialScore] as const);
  const scores = points.map(([, score]) => score);
  return card(
    'The search',
    'What each stage’s trials scored against the field. Trials stray from the best settings on purpose, so this is not the result.',
    lineChart([{ name: 'Trials', colour: COLOUR.neutral, points }], {
      x: 'Matches',
      y: 'Score, %',
      domain: [Math.min(...scores) - SCORE_HEADROOM, Math.max(...scores) + SCORE_HEADROOM],
      thresholds: [],
    }),
  );
}

function pathsCard({ settings, history }: TuneSummary): Markup | false {
  const charts = settings.flatMap(({ name: setting, from, to, range }, place) => {
    if (!range || to === from) return [];
    const points = history.map(({ matches, values }) => [matches, Number(values[place])] as const);
    const line = { name: setting, colour: COLOUR.first, points: [[0, Number(from)] as const, ...points] };
    const thresholds = [{ y: Number(from), label: '' }];
    return markup`<div>${lineChart([line], { x: 'Matches', y: 'Value', domain: range, thresholds }, SMALL_PLOT)}</div>`;
  });
  return (
    charts.length > 0 &&
    card(
      'How the changed numbers moved',
      'Each is shown over its whole range. The dashed line is its start.',
      sideBySide(charts),
    )
  );
}
