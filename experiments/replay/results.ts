/** Reads back what a run wrote of its matches. Each function stops reading once it has what it needs. */
import { createReadStream, existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { parse, type OptionsWithColumns } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { InputError } from '../../env/input/input-error.ts';
import type { RecordedAction } from '../matches/game.ts';
import { FILES } from '../runs/files.ts';

/** A row of `matches.csv`, by its columns' names. */
export type Row = Readonly<Record<string, string>>;

/** A spreadsheet may have saved the file again, so blank rows are allowed, and the header shows the separator. */
async function dialectOf(path: string): Promise<OptionsWithColumns<Row>> {
  await using file = await open(path);
  const { buffer } = await file.read();
  const delimiter = /[,;\t]/.exec(buffer.toString())?.[0];
  return { columns: true, bom: true, delimiter, skip_records_with_error: true };
}

function matchesFile(folder: string): string {
  const path = join(folder, FILES.matches);
  if (existsSync(path)) return path;
  throw new InputError(`${folder} holds no ${FILES.matches}, so it has no match to replay.`);
}

/** The rows in order. */
export async function* rowsIn(folder: string): AsyncGenerator<Row> {
  const path = matchesFile(folder);
  const parser = parse(await dialectOf(path));
  // A failure to read reaches the caller through the parser, which the pipeline destroys with it.
  yield* pipeline(createReadStream(path), parser, () => {});
}

/** Parsing every row of a long run would take many seconds, so only a line that begins with the number is parsed. */
export async function rowOf(folder: string, number: number): Promise<Row> {
  const path = matchesFile(folder);
  const dialect = await dialectOf(path);
  await using file = await open(path);
  let header: string | undefined;
  let [first, last] = [Infinity, 0];
  for await (const line of file.readLines()) {
    header ??= line;
    const match = Number.parseInt(line.startsWith('"') ? line.slice(1) : line);
    const [row] = match === number ? parseText<Row>(`${header}\n${line}`, dialect) : [];
    if (row) return row;
    if (match > 0 && match !== number) [first, last] = [Math.min(first, match), Math.max(last, match)];
  }
  const held = last === 0 ? 'lists no match' : `goes from match ${first} to match ${last}`;
  throw new InputError(`There is no match ${number} in ${path}, which ${held}.`);
}

/** A match's line in a file of JSON lines, if the file is there and has one. */
export async function lineFor<Line>(path: string, number: number): Promise<Line | undefined> {
  if (!existsSync(path)) return undefined;
  await using file = await open(path);
  for await (const line of file.readLines()) {
    if (!line.startsWith(`{"match":${number},`)) continue;
    try {
      return JSON.parse(line);
    } catch {
      throw new InputError(`${path}: The line for match ${number} is damaged.`);
    }
  }
  return undefined;
}

/** The match's actions, where the run recorded them. */
export async function recordedActions(folder: string, number: number): Promise<RecordedAction[] | undefined> {
  return (await lineFor<{ actions: RecordedAction[] }>(join(folder, FILES.actions), number))?.actions;
}
