import type { Outlook } from '../../league/summary.ts';
import { markup, type Markup } from '../markup.ts';
import { captioned, legend, name } from '../parts.ts';
import { COLOUR, mark, plot } from '../plot.ts';

const COLOURS = [COLOUR.first, COLOUR.second];
const MOST_TICKS = 5;

/** A small chart for each team, all on one scale, with a line for each ruleset. */
export function ratingCharts(seasons: readonly number[], outlooks: readonly Outlook[]): Markup {
  const linesOf = (team: number) =>
    outlooks.map(({ teams }) =>
      teams[team].ratings.map(({ value, interval }, step) => [seasons[step], value, ...(interval ?? [value, value])]),
    );
  const [{ teams }] = outlooks;
  const values = outlooks.flatMap((outlook) =>
    outlook.teams.flatMap(({ ratings }) => ratings.map(({ value }) => value)),
  );
  const domain = [Math.floor(Math.min(...values) * 0.95), Math.ceil(Math.max(...values) * 1.05)];

  const charts = teams.map((team, place) => {
    const picture = plot('height:170px', {
      ariaLabel: `Rating of ${team.name} by season`,
      marginTop: 8,
      marginLeft: 36,
      marginBottom: 24,
      x: { label: null, tickSize: 0, tickFormat: 'd', ticks: Math.min(seasons.length - 1, MOST_TICKS) },
      y: { label: null, tickSize: 0, tickFormat: '~s', domain, grid: true },
      marks: linesOf(place).flatMap((points, ruleset) => [
        mark('areaY', points, { x: '0', y1: '2', y2: '3', fill: COLOURS[ruleset], fillOpacity: 0.2, clip: true }),
        mark('line', points, { x: '0', y: '1', stroke: COLOURS[ruleset], strokeWidth: 2 }),
      ]),
    });
    const ends = outlooks.map((outlook) => Math.round(outlook.teams[place].rating.value));
    return captioned([name(team.name), markup`<small>Ends at ${ends.join(' and ')}</small>`], picture);
  });
  const key =
    outlooks.length > 1 && legend(outlooks.map(({ rules }, place) => ({ name: rules, colour: COLOURS[place] })));
  return markup`${key}<div class="gallery">${charts}</div>`;
}
