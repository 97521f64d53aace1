import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { looksLikePath, lookUp, type Named } from '../../env/input/names.ts';

/**
 * The path that `text` stands for, from `base`, or undefined where it is a name. A bare built-in name is always that
 * name, whatever files lie about.
 */
export function pathIn(base: string, text: string, builtIn: readonly Named[] = []): string | undefined {
  const path = isAbsolute(text) || base === '.' ? text : join(base, text);
  if (looksLikePath(text)) return path;
  return text !== '' && !lookUp(text, builtIn) && existsSync(path) ? path : undefined;
}
