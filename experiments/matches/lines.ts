import { stringify } from 'csv-stringify/sync';
import type { Fixture } from '../../env/fixture.ts';
import { PlayerTally, Tally } from '../../env/state/tallies.ts';
import { SIDES, SIDE_NAMES, playerOf, type Player } from '../../env/state/terms.ts';
import type { BySide, Lines, SideOutcome, Tie } from './batch.ts';
import type { Contestant } from './contestant.ts';
import type { Game } from './game.ts';
import { PLAYER_TALLY_NAMES, TALLY_NAMES, TURNOVER_NAMES } from './measures.ts';

/** Touchdowns have no column of their own: they are the score. */
const TALLIES = Object.values(Tally).filter((tally) => tally !== Tally.Touchdowns);
const PLAYER_TALLIES = Object.values(PlayerTally);

/** A league brings new names without end. */
const MOST_CELLS_KEPT = 10_000;
const quotedCells = new Map<string, string>();

export function forEachEnd(names: readonly string[]): string[] {
  return names.flatMap((name) => SIDE_NAMES.map((end) => `${end}_${name}`));
}

export const MATCH_COLUMNS: readonly string[] = [
  'match',
  'seed',
  ...SIDE_NAMES,
  ...forEachEnd(['score']),
  'winner',
  ...forEachEnd(TALLIES.map((tally) => TALLY_NAMES[tally])),
  ...forEachEnd(TURNOVER_NAMES.map((cause) => `turnovers_${cause}`)),
  ...forEachEnd(['timeouts', 'coach']),
  'rules',
];

export const HEADERS: Lines = {
  matches: csvLine(MATCH_COLUMNS),
  players: csvLine(['match', 'side', 'team', 'number', 'name', 'position', ...PLAYER_TALLY_NAMES]),
  actions: '',
};

/** A cell, whose text a spreadsheet will not take for a formula. It is kept, since quoting would cost more than a quick match. */
export function csvCell(cell: string | number): string | number {
  if (typeof cell === 'number' || cell === '') return cell;
  if (quotedCells.size >= MOST_CELLS_KEPT) quotedCells.clear();
  return quotedCells.getOrInsertComputed(cell, () => stringify([[cell]], { escape_formulas: true, eof: false }));
}

export function csvLine(cells: readonly (string | number)[]): string {
  return `${cells.map(csvCell).join()}\n`;
}

/** Whom a match was between, and under what rules. */
export interface Billing {
  readonly contestants: BySide<Pick<Contestant, 'name' | 'coach'>>;
  readonly rules: { readonly name: string };
}

/** A cell for each of `MATCH_COLUMNS`. */
export function matchCells(
  { number, seed }: { readonly number: number; readonly seed: number },
  { contestants, rules }: Billing,
  { match, timeouts }: Game,
  [home, away]: BySide<SideOutcome>,
): (string | number)[] {
  const winner = match.winner === null ? 'draw' : SIDE_NAMES[match.winner];
  const cells = [number, seed, contestants[0].name, contestants[1].name, home.score, away.score, winner];
  for (const tally of TALLIES) cells.push(home.tallies[tally], away.tallies[tally]);
  home.turnovers.forEach((count, cause) => cells.push(count, away.turnovers[cause]));
  cells.push(...timeouts, contestants[0].coach.name, contestants[1].coach.name, rules.name);
  return cells;
}

export function actionsLine(number: number, seed: number, { actions }: Game): string {
  return actions ? `${JSON.stringify({ match: number, seed, actions })}\n` : '';
}

/** Writes the rows of one tie's matches. */
export class LineWriter {
  readonly #tie: Tie;
  readonly #players: readonly { readonly player: Player; readonly identity: string }[];

  constructor(tie: Tie, { lineups }: Fixture) {
    this.#tie = tie;
    this.#players = SIDES.flatMap((side) =>
      lineups[side].players.map(({ number, name, position }, slot) => ({
        player: playerOf(side, slot),
        identity: [SIDE_NAMES[side], tie.contestants[side].name, number, name, position].map(csvCell).join(),
      })),
    );
  }

  write(number: number, seed: number, game: Game, sides: BySide<SideOutcome>): Lines {
    return {
      matches: csvLine(matchCells({ number, seed }, this.#tie, game, sides)),
      players: this.#playerLines(number, game),
      actions: actionsLine(number, seed, game),
    };
  }

  /** Joined rather than added up, which would leave a chain of hundreds of pieces for the collector to copy. */
  #playerLines(number: number, { match: { state } }: Game): string {
    const rows = this.#players.map(({ player, identity }) => {
      let row = `${number},${identity}`;
      for (const tally of PLAYER_TALLIES) row += `,${state.playerTally(player, tally)}`;
      return `${row}\n`;
    });
    return rows.join('');
  }
}
