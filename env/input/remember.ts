import { InputError, quoted } from './input-error.ts';
import { looksLikePath } from './names.ts';

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export interface Remembering<Result> {
  (source: unknown): Result;
  /** Takes what our own code has made as if it had been read. */
  adopt(result: Result): Result;
}

/**
 * Wraps a reader of names and JSON so that a source is read once, however many matches use it. Results are shared, so
 * they are frozen, and each is its own source. A user's object is read again whenever its contents have changed.
 * `loader` names the function that reads such a thing from a file, for whoever gives a path.
 */
export function remembering<Result extends object>(
  loader: string,
  read: (source: unknown) => Result,
): Remembering<Result> {
  const byName = new Map<string, Result>();
  const byObject = new WeakMap<object, { readonly text: string; readonly result: Result }>();
  const results = new WeakSet<object>();

  function adopt(result: Result): Result {
    results.add(deepFreeze(result));
    return result;
  }

  function readAfresh(source: unknown): Result {
    if (typeof source === 'string' && looksLikePath(source)) {
      throw new InputError(
        `${quoted(source)} looks like a path. Read a file with ${loader}(path), and give the result.`,
      );
    }
    return adopt(read(source));
  }

  function resultFor(source: unknown): Result {
    if (typeof source === 'string') return byName.getOrInsertComputed(source, readAfresh);
    if (typeof source !== 'object' || source === null) return readAfresh(source);
    if (results.has(source)) return source as Result;

    const last = byObject.get(source);
    if (last && last.text === JSON.stringify(source)) return last.result;
    const result = readAfresh(source);
    byObject.set(source, { text: JSON.stringify(source), result });
    return result;
  }

  return Object.assign(resultFor, { adopt });
}
