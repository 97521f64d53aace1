import { hash } from 'node:crypto';
import { Markup, markup } from './markup.ts';
import { factsOf, type Page } from './parts.ts';
import { plotScripts } from './plot.ts';
import { STYLE } from './style.ts';

/** A page as one HTML file. Its policy lets the browser fetch nothing, and run no script but ours. */
export function documentOf(page: Page): string {
  const scripts = plotScripts();
  const allowed = scripts.map((script) => `'sha256-${hash('sha256', script, 'base64')}'`).join(' ');

  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src ${allowed}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} · Tacklezone</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<p class="kind"><b>Tacklezone</b> ${page.kind}</p>
<h1>${page.heading ?? page.title}</h1>
${factsOf(page)}
<p class="lead">${page.lead}</p>
</header>
<main>
<noscript><p class="nothing">The plots need JavaScript. The figures beside them do not.</p></noscript>
${page.body}
</main>
<footer>Every range is a 95% interval. It covers the luck of the dice, and says nothing of other coaches or other rules.
The figures come from <code>summary.json</code>, in the same folder.</footer>
${scripts.map((script) => new Markup(`<script>${script}</script>\n`))}</body>
</html>
`.source;
}
