/** `standings.csv`: a row for each team in each season. The summary is made from it, so that a saved league stays small. */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { parse } from 'csv-parse';
import { inWords } from '../../env/enum.ts';
import type { FinalStanding } from '../../env/league/season.ts';
import { csvLine } from '../matches/lines.ts';
import { FILES } from '../runs/files.ts';
import { SEASON_COUNTS, type Fortunes, type SeasonCounts } from './batch.ts';

/** `team` is the entrant's place in the job, from 0. */
export interface StandingRow extends FinalStanding, Omit<Fortunes, 'dossier'>, Readonly<SeasonCounts> {
  readonly league: number;
  readonly rules: string;
  readonly season: number;
  readonly trophy: string;
  readonly place: number;
  readonly name: string;
}

// prettier-ignore
const KEYS = [
  'league', 'rules', 'season', 'trophy', 'place', 'name', 'team', 'points', 'won', 'drawn', 'lost', 'touchdowns',
  'conceded', 'finish', 'rating', 'treasury', 'fanFactor', ...SEASON_COUNTS,
] as const satisfies (keyof StandingRow)[];

const TEXTS: ReadonlySet<string> = new Set(['rules', 'trophy', 'name', 'finish']);
const HEADINGS: Partial<Record<keyof StandingRow, string>> = {
  name: 'team',
  team: 'entrant',
  scored: 'all_touchdowns',
  casualties: 'casualties_suffered',
  winnings: 'paid',
  gains: 'rolls',
};

export const STANDINGS_HEADER = csvLine(KEYS.map((key) => HEADINGS[key] ?? inWords(key, '_')));

export function standingLine(row: StandingRow): string {
  return csvLine(KEYS.map((key) => row[key]));
}

/** Each league's table for each season, in the order written. Their texts may carry a guard against formulas. */
export async function* tablesIn(folder: string, teams: number): AsyncGenerator<StandingRow[]> {
  let table: StandingRow[] = [];
  // A failure to read reaches the caller through the parser, which the pipeline destroys with it.
  for await (const cells of pipeline(createReadStream(join(folder, FILES.standings)), parse({ from: 2 }), () => {})) {
    const row = Object.fromEntries(KEYS.map((key, column) => [key, TEXTS.has(key) ? cells[column] : +cells[column]]));
    if (table.push(row as unknown as StandingRow) < teams) continue;
    yield table;
    table = [];
  }
}
