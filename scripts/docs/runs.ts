import { LIMITS } from '../../experiments/limits.ts';
import { PLAYER_TALLY_NAMES, TALLY_NAMES, TURNOVER_NAMES } from '../../experiments/matches/measures.ts';
import { whole } from '../../experiments/reports/format.ts';
import { code, table } from './markdown.ts';

export function counts(): string {
  const listed = (names: readonly string[]) => names.map(code).join(', ');
  return [
    `- Counts for a side: ${listed(TALLY_NAMES)}.`,
    `- Causes of turnovers: ${listed(TURNOVER_NAMES)}.`,
    `- Counts for a player: ${listed(PLAYER_TALLY_NAMES)}.`,
  ].join('\n');
}

export function limits(): string {
  return table(
    ['What', 'At most'],
    [
      [code('--matches'), whole(LIMITS.matches)],
      [code('--pairs'), whole(LIMITS.pairs)],
      [code('--workers'), LIMITS.workers],
      ['Contestants in a tournament, a field or a league', LIMITS.contestants],
      ['Cells in a sweep', LIMITS.cells],
      [code('--seasons'), whole(LIMITS.seasons)],
      ['Teams in all the leagues of a run', whole(LIMITS.leagueTeams)],
      ["A coach module's file", `${LIMITS.moduleMegabytes} MB`],
      ["A model's weights", `${LIMITS.modelMegabytes} MB`],
    ],
  );
}
