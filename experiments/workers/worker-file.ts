import { extname } from 'node:path';

/** Where Piscina finds a worker's entry: beside this module, both in the source and in the flat `dist/`. */
export function workerFile(name: string): string {
  return new URL(`./${name}.worker${extname(import.meta.url)}`, import.meta.url).href;
}
