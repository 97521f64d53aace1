import { closest, distance } from 'fastest-levenshtein';
import { InputError, quoted } from './input-error.ts';

/** The form in which names are compared: case, spacing, hyphens and other punctuation do not count. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** Past this many, a message does not list the names that there are. */
const MOST_LISTED = 40;

/** An error for a name that is not among `known`. It offers the nearest, unless that is nothing like it. */
export function unknownName(what: string, name: string, known: readonly string[]): InputError {
  const unknown = `Unknown ${what} ${quoted(name)}.`;
  const key = nameKey(name.slice(0, 80));
  const keys = known.map(nameKey);
  const nearest = closest(key, keys) ?? '';
  if (2 * distance(key, nearest) <= Math.max(key.length, nearest.length)) {
    return new InputError(`${unknown} Did you mean "${known[keys.indexOf(nearest)]}"?`);
  }
  const choice = known.length > MOST_LISTED ? 'This edition has none like it.' : `Choose from ${known.join(', ')}.`;
  return new InputError(`${unknown} ${choice}`);
}

/** No built-in name has a dot or a slash. */
export function looksLikePath(text: string): boolean {
  return /[./\\]/.test(text);
}

export interface Named {
  readonly name: string;
  /** Other names for the very same thing. */
  readonly aliases?: readonly string[];
}

/** The item that a user means by `name`, if there is one. */
export function lookUp<Item extends Named>(name: string, items: readonly Item[]): Item | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key || item.aliases?.some((alias) => nameKey(alias) === key));
}

/** Finds the item that a user means by `name`, or says which name is nearest. */
export function findByName<Item extends Named>(what: string, name: string, items: readonly Item[]): Item {
  const found = lookUp(name, items);
  if (found) return found;
  throw unknownName(
    what,
    name,
    items.map((item) => item.name),
  );
}
