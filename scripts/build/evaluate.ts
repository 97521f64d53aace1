import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';

/** Runs a module now, and bundles the plain data that it exports in place of its code. */
export function evaluate(file: string): Plugin {
  return {
    name: 'evaluate',
    async load(id) {
      if (resolve(id) !== resolve(file)) return null;
      const exports = Object.entries(await import(pathToFileURL(file).href));
      return exports.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('\n');
    },
  };
}
