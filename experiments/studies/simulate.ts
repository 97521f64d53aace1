import { matchSeed } from '../../env/dice/seeds.ts';
import { Tally } from '../../env/state/tallies.ts';
import { Side } from '../../env/state/terms.ts';
import type { BySide, SideOutcome } from '../matches/batch.ts';
import { matchesFrom, type Study } from '../runs/study.ts';
import { addToSums, emptySums, meanCount, proportion, type Sums } from '../statistics/intervals.ts';
import type { SideSummary, SimulateSummary } from '../summaries.ts';
import type { SimulateJob } from './jobs.ts';
import { addToTotals, emptyTotals, summariseTotals, summaryHead, type Totals } from './totals.ts';

/** The counts that get intervals. */
interface Spread {
  touchdowns: Sums;
  casualties: Sums;
}

interface SimulateState {
  totals: BySide<Totals>;
  spreads: BySide<Spread>;
  together: Spread;
  goalless: number;
}

/** One tie, many times. Match K's seed follows from the run's and K alone, so any match can be played by itself. */
export function simulateStudy(job: SimulateJob, seed: number): Study<SimulateState, SimulateSummary> {
  const { contestants, matches, first, rules, pitch, overtime } = job;
  const tie = { contestants, rules, pitch, overtime };
  const matchAt = (index: number) => ({ number: first + index, seed: matchSeed(seed, first + index), tie });

  return {
    total: matches,
    start: () => ({
      totals: [emptyTotals(pitch), emptyTotals(pitch)],
      spreads: [emptySpread(), emptySpread()],
      together: emptySpread(),
      goalless: 0,
    }),
    plan: (_, played) => matchesFrom(played, matches, matchAt),

    add(state, { sides: [home, away] }) {
      addToTotals(state.totals[Side.Home], home, away);
      addToTotals(state.totals[Side.Away], away, home);
      addToSpread(state.spreads[Side.Home], [home]);
      addToSpread(state.spreads[Side.Away], [away]);
      addToSpread(state.together, [home, away]);
      if (home.score + away.score === 0) state.goalless++;
    },

    summarise({ totals, spreads, together, goalless }) {
      const summaryOf = (side: Side): SideSummary => ({
        ...summariseTotals(totals[side], contestants[side], pitch),
        winRate: proportion(totals[side].wins, matches),
        touchdowns: meanCount(spreads[side].touchdowns),
        casualtiesSuffered: meanCount(spreads[side].casualties),
      });
      return {
        ...summaryHead(job, seed, matches),
        first,
        drawRate: proportion(totals[Side.Home].draws, matches),
        goallessRate: proportion(goalless, matches),
        touchdowns: meanCount(together.touchdowns),
        casualties: meanCount(together.casualties),
        home: summaryOf(Side.Home),
        away: summaryOf(Side.Away),
      };
    },
  };
}

function emptySpread(): Spread {
  return { touchdowns: emptySums(), casualties: emptySums() };
}

function addToSpread(spread: Spread, sides: readonly SideOutcome[]): void {
  const totalOf = (tally: Tally) => sides.reduce((sum, { tallies }) => sum + tallies[tally], 0);
  addToSums(spread.touchdowns, totalOf(Tally.Touchdowns));
  addToSums(spread.casualties, totalOf(Tally.CasualtiesSuffered));
}
