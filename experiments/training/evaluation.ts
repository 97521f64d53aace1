/** Judges a network by paired whole matches against fixed coaches, since its scores against itself say nothing. */
import { mean, variance } from 'jstat';
import { matchSeed } from '../../env/dice/seeds.ts';
import type { PitchSize } from '../../env/pitch.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { proportion } from '../statistics/intervals.ts';
import { addPair, emptyPairCounts, pairStatistics } from '../statistics/pairs.ts';
import type { Conditions } from './conditions.ts';
import type { EpisodePool } from './episode-pool.ts';
import type { PlayerSpec } from './players.ts';
import type { Evaluation } from './summary.ts';
import type { Played } from './tasks.ts';

export const YARDSTICKS: readonly CoachSpec[] = [
  { kind: 'built-in', name: 'random' },
  { kind: 'built-in', name: 'balanced' },
];

/** Fewer where matches are long, to keep evaluation to about a tenth of a run. */
export const EVALUATION_PAIRS: Readonly<Record<PitchSize, number>> = { 1: 96, 3: 96, 5: 64, 7: 48, 11: 48 };
const PAIRS_IN_TASK = 16;
/** Often at first, while the network changes fast. */
const EARLY_EVALUATIONS = [16, 32, 64];
const UPDATES_BETWEEN_EVALUATIONS = 128;
/** A touchdown's part in a network's merit, where a win is 1. It ranks networks that all win, or all lose. */
const WORTH_OF_A_TOUCHDOWN = 0.05;

/** The standard errors by which a network must trail the best before it is passed over. */
const LUCK = 2.5;

export function isEvaluationDue(updates: number): boolean {
  return EARLY_EVALUATIONS.includes(updates) || updates % UPDATES_BETWEEN_EVALUATIONS === 0;
}

export function evaluatePlayer(
  pool: EpisodePool,
  { conditions, player, seed, pairs }: { conditions: Conditions; player: PlayerSpec; seed: number; pairs: number },
): Promise<Evaluation[]> {
  const seeds = Array.from({ length: pairs }, (_, pair) => matchSeed(seed, pair + 1));
  const groups = Object.values(Object.groupBy(seeds, (_, pair) => Math.floor(pair / PAIRS_IN_TASK)));
  return Promise.all(
    YARDSTICKS.map(async (opponent) => {
      const played = await Promise.all(
        groups.map((group) => pool.evaluate({ conditions, player, opponent, seeds: group! })),
      );
      return summarise(opponent.name, played.flat());
    }),
  );
}

/** The network that is kept. `merit` is the highest yet seen, which may be an earlier network's. */
export interface Best {
  readonly update: number;
  readonly weights: Float32Array;
  readonly merit: number;
}

/**
 * The better of the kept network and a later one. The highest of many short evaluations is mostly the luckiest, and
 * networks tend to improve, so the later one wins unless it is worse by more than luck explains.
 */
export function better(best: Best | undefined, later: Omit<Best, 'merit'>, evaluations: readonly Evaluation[]): Best {
  const merit = mean(evaluations.map((each) => each.merit.mean));
  const error = Math.hypot(...evaluations.map((each) => each.merit.error)) / evaluations.length;
  if (best && merit < best.merit - LUCK * Math.SQRT2 * error) return best;
  return { ...later, merit: Math.max(merit, best?.merit ?? merit) };
}

function summarise(opponent: string, played: readonly Played[]): Evaluation {
  const [wins, draws, losses] = [1, 0.5, 0].map((result) => played.filter(({ points }) => points === result).length);
  const pairs = emptyPairCounts();
  for (let first = 0; first < played.length; first += 2)
    addPair(pairs, played[first].points + played[first + 1].points);
  const { score, scoreInterval } = pairStatistics(pairs);
  const merits = played.map(({ points, scored, conceded }) => points + WORTH_OF_A_TOUCHDOWN * (scored - conceded));
  return {
    opponent,
    matches: played.length,
    wins,
    draws,
    losses,
    winRate: proportion(wins, played.length),
    score: { value: score, interval: scoreInterval },
    touchdowns: mean(played.map(({ scored }) => scored)),
    touchdownsConceded: mean(played.map(({ conceded }) => conceded)),
    merit: { mean: mean(merits), error: Math.sqrt(variance(merits) / merits.length) },
  };
}
