import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { BLOCKS } from './blocks.ts';

const ROOT = join(import.meta.dirname, '../..');
const GENERATED = /(<!-- generated: (\S+) -->)[^]*?(<!-- \/generated -->)/g;

export interface Page {
  readonly path: string;
  readonly text: string;
}

/** The pages of the manual that have generated blocks. */
export function generatedPages(): Page[] {
  return globSync(['README.md', 'docs/**/*.md'], { cwd: ROOT })
    .map((name) => join(ROOT, name))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }))
    .filter(({ text }) => text.search(GENERATED) >= 0);
}

/** The page as it should be, with each generated block written afresh. */
export async function regenerate({ path, text }: Page): Promise<string> {
  const filled = text.replaceAll(GENERATED, (_, opening: string, name: string, closing: string) => {
    if (!Object.hasOwn(BLOCKS, name))
      throw new Error(`${path} asks for "${name}", which scripts/docs/blocks.ts lacks.`);
    return [opening, BLOCKS[name](), closing].join('\n\n');
  });
  return format(filled, { ...(await resolveConfig(path)), filepath: path });
}
