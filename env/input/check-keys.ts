import { InputError, quoted } from './input-error.ts';
import { unknownName } from './names.ts';

/** Refuses a misspelt option, which would otherwise be silently left at its default. */
export function checkKeys(what: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new InputError(`${what} takes an object of options, not ${quoted(options)}.`);
  }
  for (const key in options) if (!known.includes(key)) throw unknownName(`${what} option`, key, known);
}
