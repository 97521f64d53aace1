import { closest } from 'fastest-levenshtein';
import { InputError } from './input-error.ts';

/** The form in which names are compared: case, spacing, hyphens and other punctuation do not count. */
export function nameKey(name: string): string {
  return name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** An error for a name that is not among `known`, with the nearest one that is. */
export function unknownName(what: string, name: string, known: readonly string[]): InputError {
  const shown = name.slice(0, 80);
  const keys = known.map(nameKey);
  const nearest = known[keys.indexOf(closest(nameKey(shown), keys))];
  return new InputError(`Unknown ${what} ${JSON.stringify(shown)}. Did you mean "${nearest}"?`);
}

/** Finds the item that a user means by `name`, or says which name is nearest. */
export function findByName<Item extends { readonly name: string }>(
  what: string,
  name: string,
  items: readonly Item[],
): Item {
  const key = nameKey(name);
  const found = items.find((item) => nameKey(item.name) === key);
  if (found) return found;
  throw unknownName(
    what,
    name,
    items.map((item) => item.name),
  );
}
