// Made-up summaries, from results with a known truth, so that reports are tested without playing matches.
import { pitchOf } from '../../env/pitch.ts';
import { TALLY_NAMES, TURNOVER_NAMES } from '../matches/measures.ts';
import { expectedScore } from '../statistics/elo.ts';
import { meanCount, proportion } from '../statistics/intervals.ts';
import { pairPoints, playPairs, seededUniform } from '../statistics/known-truth.test-kit.ts';
import { addPair, emptyPairCounts, pairStatistics, type PairCounts } from '../statistics/pairs.ts';
import { fitRatings } from '../statistics/ratings.ts';
import { DEFAULT_TEST, sequentialTest } from '../statistics/verdict.ts';
import {
  SUMMARY_VERSION,
  type CompareMode,
  type CompareSummary,
  type ContestantSummary,
  type RunSummary,
  type SideSummary,
  type SimulateSummary,
  type StudySummary,
  type TestPoint,
  type TournamentSummary,
  type TuneSummary,
} from '../summaries.ts';

export interface MadeUp {
  readonly names?: readonly string[];
  readonly rules?: string;
  readonly pitch?: number;
  readonly pairs?: number;
  /** The first contestant's true score against the second. */
  readonly score?: number;
  /** Every match a goalless draw in which nothing is counted. */
  readonly idle?: boolean;
  readonly mode?: CompareMode;
}

const DEFAULTS: Required<MadeUp> = {
  names: ['cage@dwarf', 'passing@wood-elf'],
  rules: 'classic',
  pitch: 11,
  pairs: 200,
  score: 0.56,
  idle: false,
  mode: 'head-to-head',
};

export function madeUpSimulation(options: MadeUp = {}): SimulateSummary {
  const made = { ...DEFAULTS, ...options };
  const matches = 2 * made.pairs;
  const mean = (value: number) =>
    meanCount({ count: matches, sum: value * matches, sumOfSquares: value * (value + 1) * matches });
  const [home, away] = [0, 1].map((index): SideSummary => {
    const side = contestant(made, index);
    return {
      ...side,
      winRate: proportion(side.wins, matches),
      touchdowns: mean(side.perMatch.touchdowns),
      casualtiesSuffered: mean(side.perMatch.casualties_suffered),
    };
  });
  return {
    ...head(made),
    command: 'simulate',
    first: 1,
    home,
    away,
    drawRate: proportion(home.draws, matches),
    goallessRate: proportion(home.scorelines.find((line) => line.for + line.against === 0)?.matches ?? 0, matches),
    touchdowns: mean(home.touchdowns.value + away.touchdowns.value),
    casualties: mean(home.casualtiesSuffered.value + away.casualtiesSuffered.value),
  };
}

export function madeUpComparison(options: MadeUp = {}): CompareSummary {
  const made = { ...DEFAULTS, ...options };
  const uniform = seededUniform(Math.round(1000 * made.score));
  const pairs = emptyPairCounts();
  const path: TestPoint[] = [];
  let test = sequentialTest(pairs);
  while (path.length < made.pairs && test.verdict === 'undecided') {
    addPair(pairs, made.idle ? 1 : pairPoints(uniform, made.score));
    test = sequentialTest(pairs);
    path.push({ pairs: path.length + 1, forA: test.llrBetter, forB: test.llrWorse });
  }
  const [a, b] = [0, 1].map((index) => contestant(made, index));
  return {
    ...head(made),
    ...pairStatistics(pairs),
    command: 'compare',
    mode: made.mode,
    drive: null,
    versusRules: made.mode === 'rules' ? made.rules : null,
    a,
    b,
    pairs,
    outcome: ({ better: 'a', worse: 'b', even: 'level', undecided: 'undecided' } as const)[test.verdict],
    morePairs: test.morePairs || null,
    verdict: `Against ${b.name}, ${a.name} is ${test.verdict}.`,
    test: { margin: DEFAULT_TEST.margin, bounds: test.bounds, path },
    differences: TALLY_NAMES.map((measure) => {
      const value = a.perMatch[measure] - b.perMatch[measure];
      return {
        measure,
        a: a.perMatch[measure],
        b: b.perMatch[measure],
        difference: { value, interval: [value - 0.2, value + 0.2] },
      };
    }),
    opponents:
      made.mode === 'field' ? made.names.map((name) => ({ name, pairs: made.pairs, a: made.score, b: 0.5 })) : [],
  };
}

export function madeUpTuning(options: MadeUp = {}): TuneSummary {
  const made = { ...DEFAULTS, ...options };
  const [risk, attack] = made.idle ? [0.5, 'cage'] : [0.7, made.names[0]];
  return {
    ...head(made),
    command: 'tune',
    against: made.names,
    settings: [
      { name: 'risk', from: 0.5, to: risk, range: [0, 1] },
      { name: 'attack', from: 'cage', to: attack, range: null },
    ],
    coach: {},
    confirmation: { ...madeUpComparison(made), test: null },
    verdict: 'Tuned.',
    history: [{ matches: 8 * made.pairs, trialScore: 0.5, values: [risk, attack] }],
  };
}

export function madeUpTournament(options: MadeUp = {}): TournamentSummary {
  const made = { ...DEFAULTS, ...options };
  const uniform = seededUniform(made.pairs);
  const play = (a: number, b: number): PairCounts =>
    made.idle
      ? [0, 0, made.pairs, 0, 0]
      : playPairs(uniform, made.pairs, made.score === 1 ? 1 : expectedScore(20 * (b - a)));
  const pairings = made.names.flatMap((_, b) => Array.from({ length: b }, (_, a) => ({ a, b, pairs: play(a, b) })));
  const between = (a: number, b: number) => pairings.find((pairing) => pairing.a === a && pairing.b === b)?.pairs;
  return {
    ...head(made),
    command: 'tournament',
    pairsPerPairing: made.pairs,
    verdict: `${made.names[0]} leads.`,
    standings: fitRatings(made.names.length, pairings).map((rating, index) => ({
      ...contestant(made, index),
      ...rating,
    })),
    matrix: made.names.map((_, own) =>
      made.names.map((_, other) => {
        const pairs = between(own, other) ?? (between(other, own)?.toReversed() as PairCounts | undefined);
        return pairs ? { pairs, ...pairStatistics(pairs) } : null;
      }),
    ),
  };
}

/** A sweep with a cell for each label. */
export function madeUpRun(
  name: string,
  labels: readonly string[],
  summaryOf: (index: number) => StudySummary,
): RunSummary {
  const cells = labels.map((label, index) => ({
    values: { [name]: label },
    folder: `cells/${index + 1}`,
    summary: summaryOf(index),
  }));
  const matches = cells.reduce((sum, { summary }) => sum + summary.matches, 0);
  return {
    version: SUMMARY_VERSION,
    command: 'run',
    name,
    description: `What ${name} changes.`,
    seed: 1,
    matches,
    variables: [name],
    cells,
  };
}

function head({ rules, pitch, pairs }: Required<MadeUp>) {
  return { version: SUMMARY_VERSION, seed: 1, rules, pitch, overtime: false, matches: 2 * pairs } as const;
}

function contestant({ names, pitch, pairs, idle }: Required<MadeUp>, index: number): ContestantSummary {
  const uniform = seededUniform(index + pairs);
  const some = (most: number) => (idle ? 0 : most * uniform() * uniform());
  const results = Array.from({ length: 2 * pairs }, () => ({ for: Math.round(some(5)), against: Math.round(some(4)) }));
  const [losses, draws, wins] = [-1, 0, 1].map(
    (sign) => results.filter((line) => Math.sign(line.for - line.against) === sign).length,
  );
  const { width, height } = pitchOf(pitch);
  const nearness = (x: number, y: number) =>
    Math.exp(-((3 * x) / width - 1.3) * ((3 * x) / width - 1.3) - ((4 * y + 2) / height - 2) ** 2);
  const [coach, team = coach] = names[index].split('@');
  return {
    name: names[index],
    team,
    coach,
    matches: results.length,
    wins,
    draws,
    losses,
    score: (wins + draws / 2) / results.length,
    perMatch: Object.fromEntries(TALLY_NAMES.map((measure) => [measure, some(8)])),
    turnovers: Object.fromEntries(TURNOVER_NAMES.map((cause, place) => [cause, some(Math.max(0, 7 - place))])),
    scorelines: Array.from(Map.groupBy(results, (line) => `${line.for}-${line.against}`).values(), (same) => ({
      ...same[0],
      matches: same.length,
    })),
    ballHeat: Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (idle ? 0 : Math.round((pairs + some(pairs)) * nearness(x, y)))),
    ),
  };
}
