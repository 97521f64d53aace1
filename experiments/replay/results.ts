/** Reads back what a run wrote of its matches. Each function stops reading once it has what it needs. */
import { createReadStream, existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { parse } from 'csv-parse';
import { InputError } from '../../env/input/input-error.ts';
import type { RecordedAction } from '../matches/game.ts';
import { FILES } from '../runs/files.ts';

/** A row of `matches.csv`, by its columns' names. */
export type Row = Readonly<Record<string, string>>;

/** The rows in order. A spreadsheet may have saved the file again, so another separator and blank rows are allowed. */
export async function* rowsIn(folder: string): AsyncGenerator<Row> {
  const path = join(folder, FILES.matches);
  if (!existsSync(path)) throw new InputError(`${folder} holds no ${FILES.matches}, so it has no match to replay.`);
  const parser = parse({ columns: true, bom: true, delimiter: [',', ';', '\t'], skip_records_with_error: true });
  // A failure to read reaches the caller through the parser, which the pipeline destroys with it.
  yield* pipeline(createReadStream(path), parser, () => {});
}

export async function rowOf(folder: string, number: number): Promise<Row> {
  let [first, last] = [Infinity, 0];
  for await (const row of rowsIn(folder)) {
    const match = Number(row.match);
    if (match === number) return row;
    if (match > 0) [first, last] = [Math.min(first, match), Math.max(last, match)];
  }
  const held = last === 0 ? 'lists no match' : `goes from match ${first} to match ${last}`;
  throw new InputError(`There is no match ${number} in ${join(folder, FILES.matches)}, which ${held}.`);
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
