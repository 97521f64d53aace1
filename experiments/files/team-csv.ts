/** A team as a spreadsheet holds it: a header, then a row for each player. */
import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as z from 'zod/mini';
import { keyIndex, label } from '../../env/input/fields.ts';
import { InputError, printable, quoted, within } from '../../env/input/input-error.ts';
import { nameKey, unknownName } from '../../env/input/names.ts';
import { parseWith } from '../../env/input/parse.ts';
import { FORMATION_ALIASES } from '../../env/teams/own-formations.ts';
import { raceOf, STATS } from '../../env/teams/races.ts';
import { PLAYER_ALIASES, PLAYER_FIELDS } from '../../env/teams/read-players.ts';
import {
  playerToJson,
  readTeam,
  TEAM_ALIASES,
  TEAM_FIELDS,
  type Team,
  type TeamContext,
} from '../../env/teams/team.ts';

/** Columns about the whole team. One row may give the value, or several may repeat it. */
const TEAM_COLUMNS: Readonly<Record<string, z.ZodMiniType>> = {
  team: label,
  attack: z.string(),
  defence: z.string(),
  ...TEAM_FIELDS,
  race: z.pipe(
    z.string(),
    z.transform((name) => raceOf(name).name),
  ),
};

/** Columns that people keep on a roster, but which follow from the rest or have no part in a match. */
const IGNORED_HEADINGS = 'note comment remark description coach cost value price title game comp td int cas mvp'
  .split(' ')
  .flatMap((heading) => [heading, `${heading}s`]);
const IGNORED = 'notes';

const COLUMN_NAMES = [...Object.keys(TEAM_COLUMNS), ...Object.keys(PLAYER_FIELDS), IGNORED];
const COLUMNS = keyIndex(COLUMN_NAMES, {
  ...TEAM_ALIASES,
  ...PLAYER_ALIASES,
  ...FORMATION_ALIASES,
  ...Object.fromEntries(IGNORED_HEADINGS.map((heading) => [heading, IGNORED])),
  teamName: 'team',
});

const SEPARATORS = [',', ';', '\t', '|'];
/** Empty rows count, and a spreadsheet may save a thousand of them. */
const MOST_ROWS = 5000;

/** Our own guard against formulas is an apostrophe, which a name may also begin with. */
const GUARDED = /^'+[=+\-@＝＋－＠]/;

const TOTAL = /^totals?:?$/i;

interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

function columnOf(heading: string): string | undefined {
  return heading === '#' ? 'number' : COLUMNS.get(nameKey(heading));
}

function isHeader({ cells }: Row): boolean {
  return cells.length > 1 && cells.some((cell) => columnOf(cell) === 'position');
}

/** The rows that are not empty. */
function rowsOf(text: string, delimiter: string): Row[] {
  const records = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    to: MOST_ROWS + 1,
  });
  if (records.length > MOST_ROWS) throw new InputError(`The file is over the limit of ${MOST_ROWS} rows.`);
  return records
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
}

/** The header and the rows below it. The separator is the one that makes a header appear. */
function tableOf(text: string): Row[] {
  let fault = 'No row has a "position" column. The header of a team is race,number,name,position,skills.';
  for (const separator of SEPARATORS) {
    try {
      const rows = rowsOf(text, separator);
      const start = rows.findIndex(isHeader);
      if (start >= 0) return rows.slice(start);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      fault = `The file is not valid CSV. ${printable(error.message.slice(0, 200))}`;
    }
  }
  throw new InputError(fault);
}

function columnsOf({ cells }: Row): (string | undefined)[] {
  const columns = cells.map((heading) => {
    const column = columnOf(heading);
    if (column !== undefined || heading === '') return column;
    // It may hold skills or characteristics, so to skip it could change the team unseen.
    const { message } = unknownName('column', heading, COLUMN_NAMES);
    throw new InputError(`${message} To have it skipped, head it "${IGNORED}".`);
  });
  for (const [column, { length }] of Map.groupBy(columns, (column) => column)) {
    if (column && column !== IGNORED && length > 1) throw new InputError(`There are two columns for "${column}".`);
  }
  return columns;
}

function fieldsOf({ cells }: Row, columns: readonly (string | undefined)[]): [column: string, value: string][] {
  return cells.flatMap((cell, index) => {
    const column = columns[index];
    if (cell === '' || (column !== 'name' && column !== 'team' && /^\p{Pd}$/u.test(cell))) return [];
    if (column === undefined) {
      throw new InputError(`${quoted(cell)} is under no heading. Put quotes round a cell that has commas in it.`);
    }
    return column === IGNORED ? [] : [[column, GUARDED.test(cell) ? cell.slice(1) : cell]];
  });
}

function isTotal({ cells }: Row, columns: readonly (string | undefined)[]): boolean {
  const position = cells[columns.indexOf('position')];
  return position ? TOTAL.test(position) : cells.some((cell) => TOTAL.test(cell));
}

export function readTeamCsv(text: string, context: TeamContext = {}): Team {
  const [header, ...rows] = tableOf(text);
  const columns = within(`Row ${header.number}`, () => columnsOf(header));
  const team = new Map<string, unknown>();
  const players: { readonly place: string; readonly entry: object }[] = [];

  for (const row of rows.filter((row) => !isTotal(row, columns))) {
    const place = `Row ${row.number}`;
    const { ofTeam = [], ofPlayer } = Object.groupBy(
      within(place, () => fieldsOf(row, columns)),
      ([column]) => (column in TEAM_COLUMNS ? 'ofTeam' : 'ofPlayer'),
    );
    for (const [column, cell] of ofTeam) {
      const value = within(place, () => parseWith(TEAM_COLUMNS[column], cell, column));
      const first = team.getOrInsert(column, value);
      if (value !== first) {
        throw new InputError(`${place}: ${column} is ${quoted(value)}, but an earlier row has ${quoted(first)}.`);
      }
    }
    // A roster sheet has numbered rows that no player fills yet.
    if (ofPlayer?.some(([column]) => column !== 'number')) players.push({ place, entry: Object.fromEntries(ofPlayer) });
  }

  if (players.length === 0) throw new InputError('There are no players below the header.');
  const { team: name, attack, defence, ...rest } = Object.fromEntries(team);
  return readTeam(
    { name, ...rest, formations: { attack, defence }, players: players.map(({ entry }) => entry) },
    { ...context, placeOf: (index) => players[index].place },
  );
}

/** It reads back as the same team, but for its own formations, which a cell can name but not hold. */
export function teamToCsv(team: Team): string {
  const { name, race, players, formations: _, ...rest } = team;
  const rows = players.map((player, index) => {
    const { skills, injuries, ...entry } = playerToJson(player, raceOf(race));
    const ofTeam = index === 0 && { team: name, ...rest };
    return { race, ...entry, skills: skills?.join(', '), injuries: injuries?.join(', '), ...ofTeam };
  });
  return stringify(rows, {
    header: true,
    columns: [
      'race',
      'number',
      'name',
      'position',
      'skills',
      ...STATS,
      'spp',
      'injuries',
      'team',
      ...Object.keys(rest),
    ],
    // Without the mark, spreadsheets misread accents.
    bom: true,
    escape_formulas: true,
    // Some spreadsheets would start a new cell, and so perhaps a formula, at a semicolon.
    quoted_match: ';',
    cast: { boolean: (yes) => (yes ? 'yes' : 'no'), string: (text) => (GUARDED.test(text) ? `'${text}` : text) },
  });
}
