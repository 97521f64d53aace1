/** What a comparison's pair counts show, as they come in and at the end. */
import { sum } from 'jstat';
import { EVEN } from '../statistics/counts.ts';
import { ELO_LIMIT, eloOf } from '../statistics/elo.ts';
import { clamp } from '../statistics/intervals.ts';
import { pairStatistics, type PairCounts } from '../statistics/pairs.ts';
import { stoppedInterval } from '../statistics/stopped-interval.ts';
import { DEFAULT_TEST, fixedTest, scaledMargin, sequentialTest, type Measure } from '../statistics/verdict.ts';
import type { CompareSummary, TestPoint } from '../summaries.ts';

const MOST_POINTS = 400;
/** Progress shows this before the test has a guess of its own. */
const FIRST_GUESS = 300;
const OUTCOMES = { better: 'a', worse: 'b', even: 'level', undecided: 'undecided' } as const;

export interface Terms {
  readonly sequential: boolean;
  /** As a share of the points. */
  readonly margin: number;
  readonly measure: Measure;
}

export interface TestState {
  decided: boolean;
  morePairs: number;
  looks: number;
  /** The path has a point for every so many looks. */
  stride: number;
  path: TestPoint[];
}

export type Judgement = Pick<
  CompareSummary,
  'score' | 'scoreInterval' | 'elo' | 'eloInterval' | 'superiority' | 'outcome' | 'morePairs' | 'test'
>;

export function emptyTest(): TestState {
  return { decided: false, morePairs: FIRST_GUESS, looks: 0, stride: 1, path: [] };
}

/** Has the sequential test look at the counts so far. */
export function advanceTest(test: TestState, pairs: PairCounts, { margin, measure }: Terms): void {
  const { verdict, morePairs, llrBetter, llrWorse } = sequentialTest(pairs, measure, { ...DEFAULT_TEST, margin });
  test.decided = verdict !== 'undecided';
  test.morePairs = morePairs;
  if (++test.looks % test.stride === 0) test.path.push({ pairs: sum(pairs), forA: llrBetter, forB: llrWorse });
  if (test.path.length < MOST_POINTS) return;
  test.path = test.path.filter((_, index) => index % 2 === 1);
  test.stride *= 2;
}

/** `meanScore` is the mean of A's score and B's. */
export function judge(pairs: PairCounts, { path }: TestState, terms: Terms, meanScore: number): Judgement {
  const { measure } = terms;
  const settings = { ...DEFAULT_TEST, margin: terms.margin };
  const sequential = terms.sequential ? sequentialTest(pairs, measure, settings) : null;
  const { verdict, morePairs } = sequential ?? fixedTest(pairs, measure, settings);
  const statistics = pairStatistics(pairs);
  const scoreInterval = sequential ? stoppedInterval(pairs, measure, settings) : statistics.scoreInterval;
  const played = sum(pairs);
  const isDirect = measure === 'score';
  const eloAt = isDirect ? eloOf : (score: number) => eloApart(meanScore, score - EVEN, 0);

  return {
    score: statistics.score,
    scoreInterval,
    elo: isDirect ? statistics.elo : eloApart(meanScore, statistics.score - EVEN, 1 / (4 * played)),
    eloInterval: [eloAt(scoreInterval[0]), eloAt(scoreInterval[1])],
    superiority: statistics.superiority,
    outcome: OUTCOMES[verdict],
    morePairs: verdict === 'undecided' ? morePairs : null,
    test: sequential && {
      margin: scaledMargin(measure, settings),
      bounds: sequential.bounds,
      path: [
        ...path.filter((point) => point.pairs < played),
        { pairs: played, forA: sequential.llrBetter, forB: sequential.llrWorse },
      ],
    },
  };
}

/**
 * The Elo between two who score `halfLead` above and below `meanScore` against the same opponents. Each score is kept
 * `edge` away from a clean sweep, which has no finite Elo.
 */
function eloApart(meanScore: number, halfLead: number, edge: number): number {
  const [a, b] = [meanScore + halfLead, meanScore - halfLead].map((score) => eloOf(clamp(score, edge, 1 - edge)));
  return clamp(a - b, -ELO_LIMIT, ELO_LIMIT);
}
