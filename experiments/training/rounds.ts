/** A round is a stretch of play in every room, and gives the experience for one update. */
import { sum } from 'jstat';
import { hashBelow, matchSeed } from '../../env/dice/seeds.ts';
import type { Checkpoint, Totals } from './checkpoint.ts';
import type { EpisodePool } from './episode-pool.ts';
import { RECIPE, shapingAt } from './recipe.ts';
import type { Conditions, SavedTable } from './tables.ts';
import type { Collected } from './tasks.ts';

export type Round = readonly Collected[];

export function firstRooms(seed: number): SavedTable[][] {
  const tablesIn = (room: number) =>
    Array.from({ length: RECIPE.tablesInRoom }, (_, table) => ({ seed: matchSeed(matchSeed(seed, room), table) }));
  return Array.from({ length: RECIPE.rooms }, (_, room) => tablesIn(room));
}

export function playRound(pool: EpisodePool, conditions: Conditions, { playing, rooms }: Checkpoint): Promise<Round> {
  const { weights, pastNetworks, updates } = playing;
  const { decisionsAtTable: decisions, discount, trace } = RECIPE;
  const task = { conditions, weights, decisions, discount, trace, shaping: shapingAt(updates) };
  const opponentIn = (room: number) =>
    room < RECIPE.roomsAgainstPast ? pastNetworks[hashBelow(pastNetworks.length, updates, room)] : undefined;
  const round = Promise.all(rooms.map((tables, room) => pool.collect({ ...task, tables, opponent: opponentIn(room) })));
  // A rejection is met when the round is awaited, or never, if training has stopped by then.
  round.catch(() => {});
  return round;
}

/** The state once a round has been played, but before anything is learned from it. */
export function afterRound(state: Checkpoint, round: Round): Checkpoint {
  const { weights, pastNetworks, totals } = state;
  return {
    ...state,
    playing: { weights, pastNetworks, updates: totals.updates },
    rooms: round.map(({ tables }) => tables),
    totals: withRound(totals, round),
  };
}

function withRound(totals: Totals, round: Round): Totals {
  const inference = sum(round.map(({ counts }) => counts.inferenceSeconds));
  return {
    ...totals,
    decisions: totals.decisions + sum(round.map(({ choices }) => choices.count)),
    matches: totals.matches + sum(round.map(({ counts }) => counts.matches)),
    playingSeconds: totals.playingSeconds + sum(round.map(({ seconds }) => seconds)) - inference,
    inferenceSeconds: totals.inferenceSeconds + inference,
  };
}

/** In the matches that ended during the round, if any did. */
export function touchdownsPerMatch(round: Round): number | undefined {
  const matches = sum(round.map(({ counts }) => counts.matches));
  return matches > 0 ? sum(round.map(({ counts }) => counts.touchdowns)) / matches : undefined;
}
