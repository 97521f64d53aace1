/**
 * The browser pages' scripts and style sheets. From source they are bundled as this module loads. The build puts its
 * exports in its place, so the package needs no bundler.
 */
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

export interface Bundle {
  readonly script: string;
  readonly style: string;
}

const NOTICE = '/*! Tacklezone, with Preact (c) Jason Miller. Both are under the MIT licence. */';

const inViewer = (path: string) => fileURLToPath(new URL(`../../viewer/${path}`, import.meta.url));

async function bundle(page: string): Promise<Bundle> {
  const sheets = ['parts/stadium.css', 'parts/pitch.css', 'parts/log.css', `${page}/${page}.css`];
  const styles = await Promise.all(sheets.map((sheet) => readFile(inViewer(sheet), 'utf8')));
  const { output } = await build({
    input: inViewer(`${page}/main.tsx`),
    tsconfig: inViewer('tsconfig.json'),
    platform: 'browser',
    write: false,
    output: { minify: true, postBanner: NOTICE },
  });
  return { script: output[0].code, style: styles.join('') };
}

export const REPLAY: Bundle = await bundle('replay');
export const PLAY: Bundle = await bundle('play');
