import { matchSeed } from '../../env/dice/seeds.ts';
import type { Contestant } from '../matches/contestant.ts';
import { addPair, emptyPairCounts, type PairCounts } from '../statistics/pairs.ts';
import type { CompareMode, CompareSummary } from '../summaries.ts';
import { addToDifferences, emptyDifferences, summariseDifferences, type Differences } from './differences.ts';
import { fromEachEnd, type Bout, type PairStudy } from './in-pairs.ts';
import type { CompareJob } from './jobs.ts';
import { advanceTest, emptyTest, judge, type TestState } from './judge.ts';
import { addToTotals, emptyTotals, summariseTotals, summaryHead, type Totals } from './totals.ts';
import { compareVerdict } from './verdicts.ts';

export interface CompareState {
  played: number;
  pairs: PairCounts;
  a: Totals;
  b: Totals;
  differences: Differences;
  /** The pairs played against each opponent, and A's and B's points in them. */
  opponents: { pairs: number; a: number; b: number }[];
  test: TestState;
}

/** Who is compared with whom. A round is played over and over, and gives each opponent and each end equal weight. */
interface Design {
  readonly mode: CompareMode;
  readonly rivals: readonly [a: Contestant, b: Contestant];
  readonly opponents: readonly Contestant[];
  readonly round: readonly { readonly opponent: number; readonly bouts: readonly [Bout, Bout] }[];
}

function designOf(job: CompareJob): Design {
  const { contestants, against, rules, versusRules } = job;
  const [a, b] = contestants;
  if (versusRules) {
    const round = likeForLike([fromEachEnd(a, b, job)], [fromEachEnd(a, b, { ...job, rules: versusRules })]);
    const under = ({ name }: { name: string }) => ({ ...a, name: `${a.name} under ${name}` });
    return { mode: 'rules', rivals: [under(rules), under(versusRules)], opponents: [b], round };
  }
  if (against.length > 0) {
    const [forA, forB] = contestants.map((rival) => against.map((opponent) => fromEachEnd(rival, opponent, job)));
    return { mode: 'field', rivals: contestants, opponents: against, round: likeForLike(forA, forB) };
  }
  return {
    mode: 'head-to-head',
    rivals: contestants,
    opponents: [],
    round: [{ opponent: 0, bouts: fromEachEnd(a, b, job) }],
  };
}

/** Pairs each of A's bouts with B's against the same opponent from the same end. */
function likeForLike(forA: readonly Bout[][], forB: readonly Bout[][]): Design['round'] {
  return [0, 1].flatMap((end) =>
    forA.map((ends, opponent) => ({ opponent, bouts: [ends[end], forB[opponent][end]] as const })),
  );
}

/** A against B in pairs of matches, for a fixed number of pairs or until the sequential test decides. */
export function compareStudy(job: CompareJob, seed: number): PairStudy<CompareState, CompareSummary> {
  const { mode, rivals, opponents, round } = designOf(job);
  const { pitch } = job;
  const isDirect = mode === 'head-to-head';
  const terms = {
    sequential: job.sequential,
    margin: job.margin / 100,
    measure: isDirect ? 'score' : 'difference',
  } as const;

  return {
    total: job.pairs,
    start: () => ({
      played: 0,
      pairs: emptyPairCounts(),
      a: emptyTotals(pitch),
      b: emptyTotals(pitch),
      differences: emptyDifferences(),
      opponents: opponents.map(() => ({ pairs: 0, a: 0, b: 0 })),
      test: emptyTest(),
    }),
    pairAt: (index) => ({ seed: matchSeed(seed, index + 1), bouts: round[index % round.length].bouts }),

    add(state, [first, second], index) {
      const forA = isDirect ? [first, second] : [first];
      const forB = isDirect ? forA.map(({ own, other }) => ({ own: other, other: own })) : [second];
      for (const { own, other } of forA) addToTotals(state.a, own, other);
      for (const { own, other } of forB) addToTotals(state.b, own, other);
      addToDifferences(state.differences, forA, forB);
      addPair(state.pairs, first.own.points + (isDirect ? second.own.points : 1 - second.own.points));
      if (!isDirect) {
        const opponent = state.opponents[round[index % round.length].opponent];
        opponent.pairs++;
        opponent.a += first.own.points;
        opponent.b += second.own.points;
      }
      state.played++;
      const isWhole = state.played % round.length === 0 || state.played === job.pairs;
      if (job.sequential && isWhole) advanceTest(state.test, state.pairs, terms);
    },

    isSettled: ({ test }) => test.decided,
    expected: ({ played, test }) => (job.sequential ? Math.min(job.pairs, played + test.morePairs) : job.pairs),

    summarise(state) {
      const a = summariseTotals(state.a, rivals[0], pitch);
      const b = summariseTotals(state.b, rivals[1], pitch);
      const { test, ...judgement } = judge(state.pairs, state.test, terms, (a.score + b.score) / 2);
      const [low, high] = judgement.scoreInterval.map((score) => 2 * score - 1);
      const lead = { value: a.score - b.score, interval: [low, high] as const };
      const findings = {
        ...summaryHead(job, seed, 2 * state.played),
        mode,
        drive: job.drive,
        versusRules: job.versusRules?.name ?? null,
        pairs: state.pairs,
        ...judgement,
      };
      const details = {
        differences: [
          { measure: 'score', a: a.score, b: b.score, difference: lead },
          ...summariseDifferences(state.differences, a.matches / state.played, !isDirect),
        ],
        opponents: state.opponents.flatMap(({ pairs, a: pointsA, b: pointsB }, opponent) =>
          pairs > 0 ? { name: opponents[opponent].name, pairs, a: pointsA / pairs, b: pointsB / pairs } : [],
        ),
        test,
        a,
        b,
      };
      return { ...findings, verdict: compareVerdict(job, { ...findings, ...details }), ...details };
    },
  };
}
