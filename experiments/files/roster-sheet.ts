/** Finds the fields in a spreadsheet: a header and a row for each player, with labelled values above or below. */
import { CsvError, parse } from 'csv-parse/sync';
import * as z from 'zod/mini';
import { keyIndex, label } from '../../env/input/fields.ts';
import { InputError, printable, quoted, within } from '../../env/input/input-error.ts';
import { nameKey, unknownName } from '../../env/input/names.ts';
import { FORMATION_ALIASES } from '../../env/teams/own-formations.ts';
import { findPosition, raceOf, RACES } from '../../env/teams/races.ts';
import { PLAYER_ALIASES, PLAYER_FIELDS } from '../../env/teams/read-players.ts';
import { TEAM_ALIASES, TEAM_FIELDS } from '../../env/teams/team.ts';

/** Columns about the whole team. One row may give the value, or several may repeat it. */
export const TEAM_COLUMNS: Readonly<Record<string, z.ZodMiniType>> = {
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
  teamRerolls: 'rerolls',
});

const SEPARATORS = [',', ';', '\t', '|'];
/** Empty rows count, and a spreadsheet may save a thousand of them. */
const MOST_ROWS = 5000;

/** Our own guard against formulas is an apostrophe, which a name may also begin with. */
export const GUARDED = /^'+[=+\-@＝＋－＠]/;

const DASH = /^\p{Pd}$/u;
const TOTAL = /^totals?:?$/i;

interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** What each cell of a row holds, or undefined where there is no heading. */
type Columns = readonly (string | undefined)[];
type Field = [column: string, value: string];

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

/** The separator is the one that makes a header appear. */
function tableOf(text: string): { above: Row[]; header: Row; below: Row[] } {
  let fault = 'No row has a "position" column. The header of a team is race,number,name,position,skills.';
  for (const separator of SEPARATORS) {
    try {
      const rows = rowsOf(text, separator);
      const start = rows.findIndex(isHeader);
      if (start >= 0) return { above: rows.slice(0, start), header: rows[start], below: rows.slice(start + 1) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      fault = `The file is not valid CSV. ${printable(error.message.slice(0, 200))}`;
    }
  }
  throw new InputError(fault);
}

function columnsOf({ cells }: Row): Columns {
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

function fieldsOf({ cells }: Row, columns: Columns): Field[] {
  return cells.flatMap((cell, index) => {
    const column = columns[index];
    if (cell === '' || (column !== 'name' && column !== 'team' && DASH.test(cell))) return [];
    if (column === undefined) {
      throw new InputError(`${quoted(cell)} is under no heading. Put quotes round a cell that has commas in it.`);
    }
    return column === IGNORED ? [] : [[column, GUARDED.test(cell) ? cell.slice(1) : cell]];
  });
}

function isTotal({ cells }: Row, columns: Columns): boolean {
  const position = cells[columns.indexOf('position')];
  return position ? TOTAL.test(position) : cells.some((cell) => TOTAL.test(cell));
}

/** The team's field that a cell is the label of, as in `Re-rolls`, `Re-rolls:` or `Re-rolls: 3`. */
function labelOf(cell: string): string | undefined {
  const column = columnOf(cell.split(':', 1)[0]);
  return column === 'team' || Object.hasOwn(TEAM_FIELDS, column ?? '') ? column : undefined;
}

/** The labelled values in a row that is not part of the table. Merged cells may leave a gap after a colon. */
function labelledIn({ cells }: Row): Field[] {
  return cells.flatMap((cell, index): Field[] => {
    const column = labelOf(cell);
    if (!column) return [];
    const colon = cell.indexOf(':');
    const next = colon < 0 ? cells.at(index + 1) : cells.find((later, place) => place > index && later !== '');
    const value = (colon >= 0 && cell.slice(colon + 1).trim()) || (next?.endsWith(':') ? '' : next);
    return value && !DASH.test(value) ? [[column, value]] : [];
  });
}

/** A player may be called Wizard, so a row that names a position is his. */
function isLabelled({ cells }: Row, columns: Columns): boolean {
  const position = cells[columns.indexOf('position')] ?? '';
  return labelOf(cells.find(Boolean)!) !== undefined && !RACES.some((race) => findPosition(race, position));
}

/** The fields in each row of the sheet, with what messages call that row. */
export function readSheet(text: string): { readonly place: string; readonly fields: readonly Field[] }[] {
  const { above, header, below } = tableOf(text);
  const columns = within(`Row ${header.number}`, () => columnsOf(header));
  return [...above, ...below.filter((row) => !isTotal(row, columns))].map((row) => {
    const place = `Row ${row.number}`;
    const isInTable = row.number > header.number && !isLabelled(row, columns);
    return { place, fields: isInTable ? within(place, () => fieldsOf(row, columns)) : labelledIn(row) };
  });
}
