/** A league's summary as the terminal shows it. */
import { printable } from '../env/input/input-error.ts';
import type { LeagueSummary } from '../experiments/league/summary.ts';
import { changesSheet, measuresSheet, prospectsSheet, standingsSheet } from '../experiments/league/wording.ts';
import { ON_CHANGES, ON_SCORES } from '../experiments/league/wording.ts';
import { counted } from '../experiments/reports/format.ts';
import { table } from './terminal.ts';

export function leagueText(summary: LeagueSummary): string {
  const { seasons, repeats, rules, teams, managers, coaches, versus, tables, verdict } = summary;
  const last = tables.at(-1)!;
  const groups = Object.entries({ Team: teams, Manager: managers, Coach: coaches }).filter(([, all]) => all.length > 0);
  const title = `${repeats > 1 ? `${counted(repeats, 'league')} of ` : ''}${counted(seasons, 'season')} under ${rules} rules`;
  return [
    printable(title),
    ...groups.map(([heading, all]) => table(...prospectsSheet(heading, all, summary))),
    ...(repeats > 1 ? [] : [printable(`Season ${last.season}: ${last.trophy}`), table(...standingsSheet(last))]),
    ...(versus ? [table(...measuresSheet(summary, versus)), table(...changesSheet(versus))] : []),
    `${ON_SCORES}${repeats > 1 ? ' Brackets hold 95% intervals.' : ''}`,
    ...(versus && repeats > 1 ? [ON_CHANGES] : []),
    '',
    printable(verdict),
  ].join('\n');
}
