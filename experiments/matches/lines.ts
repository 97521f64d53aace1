import { stringify } from 'csv-stringify/sync';
import type { Fixture } from '../../env/fixture.ts';
import { PlayerTally, Tally } from '../../env/state/tallies.ts';
import { SIDES, SIDE_NAMES, playerOf, type Player } from '../../env/state/terms.ts';
import type { BySide, Lines, SideOutcome, Tie } from './batch.ts';
import type { Game } from './game.ts';
import { PLAYER_TALLY_NAMES, TALLY_NAMES, TURNOVER_NAMES } from './measures.ts';

/** Touchdowns have no column of their own: they are the score. */
const TALLIES = Object.values(Tally).filter((tally) => tally !== Tally.Touchdowns);
const PLAYER_TALLIES = Object.values(PlayerTally);

const forEachEnd = (names: readonly string[]) => names.flatMap((name) => SIDE_NAMES.map((end) => `${end}_${name}`));

export const HEADERS: Lines = {
  matches: csvLine([
    'match',
    'seed',
    ...SIDE_NAMES,
    ...forEachEnd(['score']),
    'winner',
    ...forEachEnd(TALLIES.map((tally) => TALLY_NAMES[tally])),
    ...forEachEnd(TURNOVER_NAMES.map((cause) => `turnovers_${cause}`)),
    ...forEachEnd(['timeouts', 'coach']),
    'rules',
  ]),
  players: csvLine(['match', 'side', 'team', 'number', 'name', 'position', ...PLAYER_TALLY_NAMES]),
  actions: '',
};

/** One row, in which a spreadsheet takes no text for a formula. */
export function csvLine(cells: readonly (string | number)[]): string {
  return stringify([cells], { escape_formulas: true });
}

/** Writes the rows of one tie's matches. Text is quoted once, ahead: doing so for each row would cost more than a quick match. */
export class LineWriter {
  readonly #names: string;
  readonly #conditions: string;
  readonly #players: readonly { readonly player: Player; readonly identity: string }[];

  constructor({ contestants, rules }: Tie, { lineups }: Fixture) {
    const partOfRow = (cells: readonly (string | number)[]) => csvLine(cells).slice(0, -1);
    this.#names = partOfRow(contestants.map(({ name }) => name));
    this.#conditions = partOfRow([...contestants.map(({ coach }) => coach.name), rules.name]);
    this.#players = SIDES.flatMap((side) =>
      lineups[side].players.map(({ number, name, position }, slot) => ({
        player: playerOf(side, slot),
        identity: partOfRow([SIDE_NAMES[side], contestants[side].name, number, name, position]),
      })),
    );
  }

  write(number: number, seed: number, game: Game, sides: BySide<SideOutcome>): Lines {
    const { actions } = game;
    return {
      matches: `${number},${seed},${this.#result(game, sides)}\n`,
      players: this.#playerLines(number, game),
      actions: actions ? `${JSON.stringify({ match: number, seed, actions })}\n` : '',
    };
  }

  #result({ match, timeouts }: Game, [home, away]: BySide<SideOutcome>): string {
    const cells = [this.#names, home.score, away.score, match.winner === null ? 'draw' : SIDE_NAMES[match.winner]];
    for (const tally of TALLIES) cells.push(home.tallies[tally], away.tallies[tally]);
    home.turnovers.forEach((count, cause) => cells.push(count, away.turnovers[cause]));
    return `${cells.join()},${timeouts.join()},${this.#conditions}`;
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
