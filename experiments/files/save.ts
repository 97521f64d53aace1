import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, printable } from '../../env/input/input-error.ts';

/** Writes a file that does not exist yet. Throws `InputError` rather than replace one. */
export function writeNewFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    const exists = code === 'EEXIST' && syscall === 'open';
    throw new InputError(printable(`${path}: ${exists ? 'The file exists already. Choose another name.' : message}`));
  }
}
