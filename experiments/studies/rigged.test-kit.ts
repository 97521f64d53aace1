import { hash } from '../../env/dice/seeds.ts';
import type { Batch, BatchResult, SideOutcome, Tie } from '../matches/batch.ts';
import { TALLY_NAMES, TURNOVER_NAMES } from '../matches/measures.ts';
import { InThread } from '../runs/runs.test-kit.ts';

/** Home's chance of winning, or null for a draw. */
type Odds = (tie: Tie) => number | null;

/** Plays no Blood Bowl, but tosses a weighted coin for each match, so that a study can be held against the truth. */
export class Rigged extends InThread {
  readonly seen: { seed: number; tie: Tie }[] = [];
  readonly #odds: Odds;

  constructor(odds: Odds, concurrency = 1) {
    super(concurrency);
    this.#odds = odds;
  }

  override async play({ matches, ties }: Batch): Promise<BatchResult> {
    const outcomes = matches.map(({ number, seed, tie }) => {
      this.seen.push({ seed, tie: ties[tie] });
      const chance = this.#odds(ties[tie]);
      const points = chance === null ? 0.5 : Number((hash(seed, number) >>> 0) / 2 ** 32 < chance);
      const lines = { matches: `${number},${points}\n`, players: '', actions: '' };
      return { sides: [outcomeOf(points), outcomeOf(1 - points)] as const, lines };
    });
    return { outcomes, milliseconds: matches.length, interleaved: false };
  }
}

/** Odds by which a team's lead in strength is its lead over an even chance. */
export function byStrength(strengths: Readonly<Record<string, number>>): Odds {
  return ({ contestants: [home, away] }) => 0.5 + (strengths[home.team.name] ?? 0) - (strengths[away.team.name] ?? 0);
}

function outcomeOf(points: number): SideOutcome {
  const score = Math.floor(points);
  const tallies = TALLY_NAMES.map((name) => (name === 'touchdowns' ? score : 0));
  return { points, score, tallies, turnovers: TURNOVER_NAMES.map(() => 0), ballSquares: [] };
}
