/** A round is a stretch of play in every room, and gives the experience for one update. */
import { mean, sum } from 'jstat';
import { STYLES } from '../../agents/styles.ts';
import { hashBelow } from '../../env/dice/seeds.ts';
import { HORIZON } from './advantages.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { Conditions } from './conditions.ts';
import type { EpisodePool } from './episode-pool.ts';
import { shapingAt, type Recipe, type Sparring } from './recipe.ts';
import type { Totals } from './summary.ts';
import type { Collected, CollectTask } from './tasks.ts';

export type Round = readonly Collected[];

export interface Syllabus {
  readonly recipe: Recipe;
  readonly conditions: Conditions;
  readonly pool: EpisodePool;
}

/** Which tutor, if any, looks on during the round that an update learns from. */
export function tutorAt({ menu, imitatingUpdates }: Recipe, update: number): CollectTask['tutor'] {
  if (menu === 'legal') return undefined;
  return update < imitatingUpdates ? 'imitation' : 'lookahead';
}

export function playRound({ recipe, conditions, pool }: Syllabus, { playing, rooms }: Checkpoint): Promise<Round> {
  const { weights, pastNetworks, update } = playing;
  const { menu, decisionsAtTable: decisions, temperature } = recipe;
  const tutor = tutorAt(recipe, update);
  const task = { conditions, player: { menu, weights }, decisions, temperature, tutor, ...HORIZON };
  const opponentsIn = (room: number): Record<Sparring, CollectTask['opponent']> => ({
    self: undefined,
    past: { menu, weights: pastNetworks[hashBelow(pastNetworks.length, update, room)] },
    script: { kind: 'built-in', name: STYLES[hashBelow(STYLES.length, update, room)].name },
  });
  const shaping = shapingAt(recipe, update);
  const round = Promise.all(
    rooms.map((tables, room) =>
      pool.collect({ ...task, shaping, tables, opponent: opponentsIn(room)[recipe.rooms[room]] }),
    ),
  );
  // A rejection is met when the round is awaited, or never, if training has stopped by then.
  round.catch(() => {});
  return round;
}

/** The state once a round has been played, but before anything is learned from it. */
export function afterRound(recipe: Recipe, state: Checkpoint, round: Round): Checkpoint {
  const { pastNetworks, totals } = state;
  // PPO must learn from its own play, where a tutor's lessons are best spent on the model that will be kept.
  const weights = recipe.menu === 'legal' ? state.weights : state.meanWeights;
  return {
    ...state,
    playing: { weights, pastNetworks, update: totals.updates + 1 },
    rooms: round.map(({ tables }) => tables),
    totals: withRound(totals, round),
  };
}

function withRound(totals: Totals, round: Round): Totals {
  const inference = sum(round.map(({ counts }) => counts.inferenceSeconds));
  const tutoring = sum(round.map(({ counts }) => counts.tutoringSeconds));
  return {
    ...totals,
    decisions: totals.decisions + sum(round.map(({ choices }) => choices.count)),
    matches: totals.matches + sum(round.map(({ counts }) => counts.matches)),
    playingSeconds: totals.playingSeconds + sum(round.map(({ seconds }) => seconds)) - inference - tutoring,
    inferenceSeconds: totals.inferenceSeconds + inference,
    lookaheadSeconds: totals.lookaheadSeconds + tutoring,
  };
}

/** In the matches that ended during the round, if any did. */
export function touchdownsPerMatch(round: Round): number | undefined {
  const matches = sum(round.map(({ counts }) => counts.matches));
  return matches > 0 ? sum(round.map(({ counts }) => counts.touchdowns)) / matches : undefined;
}

/** The touchdowns a decision by which a tutor found the policy better than the script, before it had seen these decisions. */
export function gainOverScript(round: Round): number | undefined {
  const gains = round.flatMap(({ verdicts }) => verdicts.map((verdict) => verdict?.gain ?? 0));
  return gains.length > 0 ? mean(gains) : undefined;
}
