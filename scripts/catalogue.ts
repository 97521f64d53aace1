/** What the `coaches` and `managers` commands share. */
import { extname } from 'node:path';
import { InputError, printable, quoted } from '../env/input/input-error.ts';
import { writeNewFile } from '../experiments/files/save.ts';
import { table } from './terminal.ts';

interface Catalogue {
  readonly command: string;
  /** The first says what one of them is called. */
  readonly header: readonly [string, string];
  readonly builtIn: readonly { readonly name: string; readonly description: string }[];
  /** One that has settings. */
  readonly example: string;
  /** Its settings, all spelled out. */
  fileOf(source: string): unknown;
}

export interface CatalogueFlags {
  readonly out?: string;
  readonly json?: boolean;
}

/** Lists the built-in ones, or with a `source`, prints or writes its file. */
export function listOrPrint(catalogue: Catalogue, source: string | undefined, { out, json }: CatalogueFlags): void {
  const { command, header, builtIn, example } = catalogue;
  const [what, usage] = [header[0].toLowerCase(), `${command} ${example} --out mine.json`];
  if (source === undefined) {
    if (out !== undefined) throw new InputError(`Say which ${what} to write, as in: ${usage}`);
    const listed = builtIn.map(({ name, description }) => ({ name, description }));
    if (json) return console.log(JSON.stringify(listed, null, 2));
    return console.log(`${table(header, listed.map(Object.values), 2)}\nTo change one: tacklezone ${usage}`);
  }
  const text = JSON.stringify(catalogue.fileOf(source), null, 2);
  if (out === undefined) return console.log(text);
  if (extname(out).toLowerCase() !== '.json') {
    throw new InputError(`A ${what} file's name must end in .json, unlike ${quoted(out)}.`);
  }
  writeNewFile(out, `${text}\n`);
  console.error(`Wrote ${printable(out)}`);
}
