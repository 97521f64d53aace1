import type { SimulateSummary } from '../../summaries.ts';
import { intervalChart } from '../charts/rows.ts';
import { scorelineChart } from '../charts/scorelines.ts';
import { counted, decimal, percent, range, whole } from '../format.ts';
import { card, estimateTile, sideBySide, tiles, versus, type Page } from '../parts.ts';
import { COLOUR } from '../plot.ts';
import { ballCard, conditionsOf, perMatchCard, scorelinesCard, turnoversCard } from './play.ts';

export function simulatePage(summary: SimulateSummary): Page {
  // In a mirror match, the names alone would leave only colour to tell the sides apart.
  const nameOf = (end: 'home' | 'away'): string =>
    summary.home.name === summary.away.name ? `${summary[end].name} (${end})` : summary[end].name;
  const home = { ...summary.home, name: nameOf('home'), colour: COLOUR.first };
  const away = { ...summary.away, name: nameOf('away'), colour: COLOUR.second };
  const sides = [home, away];

  const results = intervalChart(
    [
      { label: 'Home wins', detail: home.name, estimate: home.winRate, colour: home.colour },
      { label: 'Draws', estimate: summary.drawRate, colour: COLOUR.neutral },
      { label: 'Away wins', detail: away.name, estimate: away.winRate, colour: away.colour },
      { label: 'Goalless', estimate: summary.goallessRate, colour: COLOUR.neutral },
    ],
    { label: 'Share of matches', format: percent, ticks: '~%', level: 0 },
  );
  const counts = intervalChart(
    [
      ...sides.map(({ name, touchdowns, colour }) => ({
        label: 'Touchdowns',
        detail: name,
        estimate: touchdowns,
        colour,
      })),
      ...sides.map(({ name, casualtiesSuffered, colour }) => ({
        label: 'Casualties suffered',
        detail: name,
        estimate: casualtiesSuffered,
        colour,
      })),
    ],
    { label: 'Count a match', format: decimal, level: 0 },
  );

  return {
    kind: 'Simulation',
    title: `${home.name} v ${away.name}`,
    heading: versus(home, away),
    facts: [...conditionsOf(summary), ...(summary.first === 1 ? [] : [`from match ${whole(summary.first)}`])],
    lead: `At home, ${summary.home.name} won ${whole(home.wins)} of ${counted(summary.matches, 'match', 'matches')} against ${summary.away.name}, drew ${whole(home.draws)} and lost ${whole(home.losses)}. Its chance of a win is ${range(home.winRate.interval, percent)}.`,
    body: [
      tiles(
        estimateTile('Home wins', home.winRate, percent),
        estimateTile('Draws', summary.drawRate, percent),
        estimateTile('Away wins', away.winRate, percent),
        estimateTile('Touchdowns a match', summary.touchdowns, decimal),
        estimateTile('Casualties a match', summary.casualties, decimal),
      ),
      sideBySide(
        card('Results', 'The share of matches, with its interval.', results),
        card('Touchdowns and casualties', 'The mean for a match, with its interval.', counts),
      ),
      sideBySide(scorelinesCard(scorelineChart(home.scorelines, home, away)), turnoversCard(sides)),
      sideBySide(ballCard(sides, summary.pitch), perMatchCard(sides)),
    ],
  };
}
