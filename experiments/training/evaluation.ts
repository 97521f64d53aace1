/** Judges a network by paired whole matches against fixed coaches, since its scores against itself say nothing. */
import { mean } from 'jstat';
import { matchSeed } from '../../env/dice/seeds.ts';
import type { PitchSize } from '../../env/pitch.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { proportion } from '../statistics/intervals.ts';
import type { Estimate } from '../summaries.ts';
import type { EpisodePool } from './episode-pool.ts';
import type { Conditions } from './tables.ts';
import type { Played } from './tasks.ts';

export const YARDSTICKS: readonly CoachSpec[] = [
  { kind: 'built-in', name: 'random' },
  { kind: 'built-in', name: 'balanced' },
];

/** Fewer where matches are long, to keep evaluation to about a tenth of a run. */
export const EVALUATION_PAIRS: Readonly<Record<PitchSize, number>> = { 1: 96, 3: 96, 5: 64, 7: 48, 11: 32 };
const PAIRS_IN_TASK = 16;
/** Often at first, while the network changes fast. */
const EARLY_EVALUATIONS = [16, 32, 64];
const UPDATES_BETWEEN_EVALUATIONS = 128;
/** A touchdown's part in a network's merit, where a win is 1. It ranks networks that all win, or all lose. */
const WORTH_OF_A_TOUCHDOWN = 0.05;

export interface Evaluation {
  readonly opponent: string;
  readonly matches: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly winRate: Estimate;
  /** These three are means over the matches. A draw scores 1/2. */
  readonly score: number;
  readonly touchdowns: number;
  readonly touchdownsConceded: number;
}

export function isEvaluationDue(updates: number): boolean {
  return EARLY_EVALUATIONS.includes(updates) || updates % UPDATES_BETWEEN_EVALUATIONS === 0;
}

export function evaluateWeights(
  pool: EpisodePool,
  { conditions, weights, seed, pairs }: { conditions: Conditions; weights: Float32Array; seed: number; pairs: number },
): Promise<Evaluation[]> {
  const seeds = Array.from({ length: pairs }, (_, pair) => matchSeed(seed, pair + 1));
  const groups = Object.values(Object.groupBy(seeds, (_, pair) => Math.floor(pair / PAIRS_IN_TASK)));
  return Promise.all(
    YARDSTICKS.map(async (opponent) => {
      const played = await Promise.all(
        groups.map((group) => pool.evaluate({ conditions, weights, opponent, seeds: group! })),
      );
      return summarise(opponent.name, played.flat());
    }),
  );
}

/** What the best checkpoint is chosen by. */
export function meritOf(evaluations: readonly Evaluation[]): number {
  return mean(
    evaluations.map((each) => each.score + WORTH_OF_A_TOUCHDOWN * (each.touchdowns - each.touchdownsConceded)),
  );
}

function summarise(opponent: string, played: readonly Played[]): Evaluation {
  const [wins, draws, losses] = [1, 0.5, 0].map((result) => played.filter(({ points }) => points === result).length);
  return {
    opponent,
    matches: played.length,
    wins,
    draws,
    losses,
    winRate: proportion(wins, played.length),
    score: mean(played.map(({ points }) => points)),
    touchdowns: mean(played.map(({ scored }) => scored)),
    touchdownsConceded: mean(played.map(({ conceded }) => conceded)),
  };
}
