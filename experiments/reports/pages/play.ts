// The cards on how contestants played, which several kinds of page share.
import { FULL_PITCH } from '../../../env/pitch.ts';
import type { ContestantSummary, SummaryOfMatches } from '../../summaries.ts';
import { gridChart } from '../charts/grid.ts';
import { pitchChart, sharesOf } from '../charts/pitch.ts';
import { barChart } from '../charts/rows.ts';
import { counted, decimal, heading, percent, shortened } from '../format.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { captioned, card, keyed, legend, name, nothing, sideBySide, table, type Series } from '../parts.ts';
import { COLOUR } from '../plot.ts';

export type Entrant = ContestantSummary & Series;

/** Up to this many contestants have a colour each. More share one, and get a row each. */
const FEW = 2;

export function conditionsOf({ matches, rules, pitch, overtime, seed }: SummaryOfMatches): string[] {
  return [
    counted(matches, 'match', 'matches'),
    `${rules} rules`,
    ...(pitch === FULL_PITCH.size ? [] : [`${pitch} a side`]),
    ...(overtime ? ['overtime'] : []),
    `seed ${seed}`,
  ];
}

export function scorelinesCard(charts: Content): Markup {
  return card('Scorelines', 'The percentage of matches that ended with each number of touchdowns.', charts);
}

export function turnoversCard(entrants: readonly Entrant[]): Markup {
  return card(
    'Causes of turnovers',
    'Turns lost in an average match, by what went wrong first.',
    turnoversChart(entrants),
  );
}

export function ballCard(entrants: readonly Entrant[], pitch: number): Markup {
  const title = 'Where the ball was';
  const heats = entrants.map(({ ballHeat }) => sharesOf(ballHeat));
  const hottest = Math.max(...heats.map((heat) => Math.max(...heat.flat())));
  if (hottest === 0) return card(title, '', nothing('No turn began with the ball in play.'));
  const isFew = entrants.length <= FEW;
  const maps = entrants.map((entrant, index) =>
    captioned(isFew ? keyed(entrant) : name(entrant.name), pitchChart(pitch, heats[index], hottest, entrant.colour)),
  );
  return card(
    title,
    `At the start of each side’s own turns, as it attacks to the right. The strongest shade stands for ${percent(hottest)} of its turns.`,
    isFew ? sideBySide(maps) : markup`<div class="gallery">${maps}</div>`,
  );
}

export function perMatchCard(entrants: readonly Entrant[]): Markup {
  const measures = Object.keys(entrants[0].perMatch);
  const figure = (entrant: Entrant, measure: string) => decimal(entrant.perMatch[measure]);
  return card(
    'An average match',
    'A roll that is re-rolled counts once.',
    entrants.length <= FEW
      ? table(
          ['', ...entrants.map(keyed)],
          measures.map((measure) => [heading(measure), ...entrants.map((entrant) => figure(entrant, measure))]),
        )
      : table(
          ['', ...measures.map(heading)],
          entrants.map((entrant) => [name(entrant.name), ...measures.map((measure) => figure(entrant, measure))]),
        ),
  );
}

function turnoversChart(entrants: readonly Entrant[]): Markup {
  const worst = (cause: string) => Math.max(...entrants.map(({ turnovers }) => turnovers[cause]));
  const causes = Object.keys(entrants[0].turnovers)
    .filter((cause) => worst(cause) > 0)
    .toSorted((a, b) => worst(b) - worst(a));
  const label = 'Turnovers a match, by cause';
  if (causes.length === 0) return nothing('There were no turnovers.');

  if (entrants.length <= FEW) {
    const rows = causes.map((cause) => ({
      label: heading(cause),
      bars: entrants.map(({ turnovers, colour }) => ({ value: turnovers[cause], colour })),
    }));
    return markup`${legend(entrants)}${barChart(rows, { label, format: decimal })}`;
  }

  const most = worst(causes[0]);
  const rows = entrants.map(({ name, turnovers }) => ({
    label: name,
    cells: causes.map((cause) => {
      const text = decimal(turnovers[cause]);
      return {
        colour: COLOUR.heat,
        strength: turnovers[cause] / most,
        text,
        title: `${shortened(name)}\n${heading(cause)}: ${text} a match`,
      };
    }),
  }));
  return gridChart(label, causes.map(heading), rows);
}
