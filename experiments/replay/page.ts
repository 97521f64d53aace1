import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Story } from '../../env/story/story.ts';
import { Markup, markup, type Content } from '../reports/markup.ts';
import { REPLAY, type Bundle } from './bundles.ts';

export const STORY_TAG = '<script type="application/gzip" id="story">';

/** A page as one HTML file. Its policy lets the browser run no script but ours, and reach only `server`. */
export function viewerPage(title: string, { script, style }: Bundle, server: 'self' | 'none', data: Content): string {
  const ours = `'sha256-${hash('sha256', script, 'base64')}'`;
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${ours}; connect-src '${server}'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Tacklezone</title>
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
${data}
${new Markup(`<script type="module">${script}</script>`)}
</body>
</html>
`.source;
}

/** The story travels compressed, to a tenth of its size. */
export function replayPage(story: Story): string {
  const [home, away] = story.teams;
  const packed = gzipSync(JSON.stringify(story)).toBase64();
  const data = new Markup(`${STORY_TAG}${packed}</script>`);
  return viewerPage(`${home.name} v ${away.name}`, REPLAY, 'none', data);
}
