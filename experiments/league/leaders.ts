import { DEEDS } from '../../env/league/tables.ts';
import type { Biography } from './dossier.ts';

export const LEADER_BOARDS = ['spp', ...DEEDS] as const;
export type LeaderBoard = (typeof LEADER_BOARDS)[number];

export interface Leader extends Biography {
  readonly team: string;
}

const PLACES = 5;

/** The best few who have any, best first. Of equals, he who took fewer matches leads. */
export function leadersIn(board: LeaderBoard, players: readonly Leader[]): Leader[] {
  return players
    .filter((player) => player[board] > 0)
    .sort((a, b) => b[board] - a[board] || a.matches - b.matches)
    .slice(0, PLACES);
}

/** Those of the leaders so far, and of a team's `players`, who are on any board. */
export function withLeaders(leaders: readonly Leader[], team: string, players: readonly Biography[]): Leader[] {
  const all = [...leaders, ...players.map((player) => ({ ...player, team }))];
  const listed = new Set(LEADER_BOARDS.flatMap((board) => leadersIn(board, all)));
  return all.filter((player) => listed.has(player));
}
