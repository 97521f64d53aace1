import { matchSeed } from '../../env/dice/seeds.ts';
import { addPair, emptyPairCounts, pairStatistics, type PairCounts } from '../statistics/pairs.ts';
import { fitRatings } from '../statistics/ratings.ts';
import type { PairingSummary, Standing, TournamentSummary } from '../summaries.ts';
import { fromEachEnd, type PairStudy } from './in-pairs.ts';
import type { TournamentJob } from './jobs.ts';
import { addToTotals, emptyTotals, summariseTotals, summaryHead, type Totals } from './totals.ts';
import { tournamentVerdict } from './verdicts.ts';

interface TournamentState {
  totals: Totals[];
  /** For each pairing's first contestant. */
  pairs: PairCounts[];
}

/** A round robin, a pairing at a time. Every pair has a seed of its own, as the ratings' intervals assume. */
export function tournamentStudy(job: TournamentJob, seed: number): PairStudy<TournamentState, TournamentSummary> {
  const { contestants, pitch } = job;
  const pairings = contestants.flatMap((one, a) =>
    contestants.slice(a + 1).map((other, after) => ({ a, b: a + 1 + after, bouts: fromEachEnd(one, other, job) })),
  );
  const total = job.pairs * pairings.length;
  const pairingAt = (index: number) => Math.floor(index / job.pairs);

  return {
    total,
    start: () => ({ totals: contestants.map(() => emptyTotals(pitch)), pairs: pairings.map(emptyPairCounts) }),
    pairAt: (index) => ({ seed: matchSeed(seed, index + 1), bouts: pairings[pairingAt(index)].bouts }),

    add({ totals, pairs }, outcomes, index) {
      const { a, b } = pairings[pairingAt(index)];
      for (const { own, other } of outcomes) {
        addToTotals(totals[a], own, other);
        addToTotals(totals[b], other, own);
      }
      addPair(pairs[pairingAt(index)], outcomes[0].own.points + outcomes[1].own.points);
    },

    summarise({ totals, pairs }) {
      const ratings = fitRatings(
        contestants.length,
        pairings.map(({ a, b }, pairing) => ({ a, b, pairs: pairs[pairing] })),
      );
      const order = [...contestants.keys()].toSorted((a, b) => ratings[b].elo - ratings[a].elo);
      const standings = order.map((entrant): Standing => ({
        ...summariseTotals(totals[entrant], contestants[entrant], pitch),
        ...ratings[entrant],
        above: ratings[entrant].above.map((other) => order.indexOf(other)).toSorted((a, b) => a - b),
      }));

      const matrix = order.map(() => order.map((): PairingSummary | null => null));
      for (const [pairing, { a, b }] of pairings.entries()) {
        matrix[order.indexOf(a)][order.indexOf(b)] = summarisePairing(pairs[pairing]);
        matrix[order.indexOf(b)][order.indexOf(a)] = summarisePairing(pairs[pairing].toReversed() as PairCounts);
      }
      const verdict = tournamentVerdict(job, standings);
      return { ...summaryHead(job, seed, 2 * total), pairsPerPairing: job.pairs, verdict, standings, matrix };
    },
  };
}

function summarisePairing(pairs: PairCounts): PairingSummary {
  const { score, scoreInterval } = pairStatistics(pairs);
  return { pairs, score, scoreInterval };
}
