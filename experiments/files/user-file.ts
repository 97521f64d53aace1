import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, printable, within } from '../../env/input/input-error.ts';

/** The largest file that a user may write by hand. A full team with formations is about a hundredth of it. */
export const MOST_FILE_BYTES = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

/** Stops at `most` bytes, since a pipe or a device does not tell its size. */
function readUpTo(path: string, most: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(most);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < most; length += read) read = readSync(file, bytes.subarray(length));
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** A UTF-8 file's text, without any byte-order mark. Throws `InputError` for one that is missing or too large. */
export function readUserFile(path: string, mostBytes = MOST_FILE_BYTES): string {
  return within(printable(path), () => {
    let bytes: Uint8Array;
    try {
      bytes = readUpTo(path, mostBytes + 1);
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      throw new InputError(CAUSES[code] ?? printable(message));
    }
    if (bytes.length > mostBytes) throw new InputError(`The file is over the limit of ${mostBytes / 1024 ** 2} MB.`);
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw new InputError('The file is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as "CSV UTF-8").');
    }
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `The file is not valid JSON. ${printable((error as SyntaxError).message.replaceAll(/\s+/g, ' '))}`,
    );
  }
}

export function readJsonFile(path: string, mostBytes = MOST_FILE_BYTES): unknown {
  const text = readUserFile(path, mostBytes);
  return within(printable(path), () => parseJson(text));
}
