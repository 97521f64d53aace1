/** In pixels. The style sheet and the plots share it, so that labels in HTML line up with the rows of a plot. */
export const ROW_HEIGHT = 40;

/** Blue and orange stay apart for colour-blind readers. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f3ee, #101416);
  --card: light-dark(#ffffff, #1a2024);
  --line: light-dark(#e3e1d8, #2d363c);
  --ink: light-dark(#1a2126, #e9edef);
  --muted: light-dark(#5b666e, #9ba8b0);
  --first: light-dark(#2b7bd6, #4b94e6);
  --second: light-dark(#e8762a, #e5803b);
  --neutral: light-dark(#9aa4ab, #74818a);
  --turf: light-dark(#e6efe1, #17291f);
  --heat: light-dark(#1b8a57, #3fb67c);
}
* { box-sizing: border-box; margin: 0; min-width: 0; }
body {
  max-width: 1160px; margin: auto; padding: clamp(12px, 3vw, 36px);
  background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word;
  print-color-adjust: exact;
}
footer { margin-top: 24px; color: var(--muted); font-size: 13px; }

.kind { color: var(--muted); font-size: 12px; letter-spacing: .1em; text-transform: uppercase; }
.kind b { margin-right: .6em; color: var(--heat); }
h1, h3 { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .4em; margin: 8px 0 12px; overflow-wrap: anywhere; }
h1 { font-size: clamp(24px, 4vw, 38px); line-height: 1.25; letter-spacing: -.02em; }
.versus { color: var(--muted); font-weight: 400; }
.facts { display: flex; flex-wrap: wrap; gap: 6px; padding: 0; list-style: none; }
.facts li { padding: 2px 10px; border: 1px solid var(--line); border-radius: 99px; color: var(--muted); font-size: 13px; }
.lead { max-width: 52em; margin: 18px 0; font-size: clamp(16px, 2vw, 18px); }
.lead:empty { display: none; }

.name { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.keyed { display: inline-flex; align-items: baseline; gap: .4em; max-width: 100%; }
.keyed i { flex: none; width: .65em; height: .65em; border-radius: 50%; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-bottom: 8px; font-size: 13px; }

.card, .tiles > div { padding: clamp(12px, 2vw, 20px); border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.card { display: flex; flex-direction: column; }
.card, .tiles { margin-top: 16px; break-inside: avoid; }
h2 { font-size: 17px; letter-spacing: -.01em; }
.note { max-width: 60em; margin: 2px 0 14px; color: var(--muted); font-size: 13px; }
.nothing { padding: 32px 0; color: var(--muted); text-align: center; }
.side-by-side { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 0 16px; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(196px, 45%), 1fr)); gap: 0 16px; }
figure { margin-bottom: 12px; }
figcaption small { color: var(--muted); font-weight: 400; }
figcaption { margin-bottom: 4px; font-size: 13px; font-weight: 600; }

.telling { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr)); gap: 12px 16px; padding: 0; list-style: none; }
.telling li > * { display: block; }
.telling :is(small, code) { color: var(--muted); font-size: 13px; }
.telling a { color: var(--first); text-decoration: none; }
.telling a:hover { text-decoration: underline; }

.tiles { display: flex; flex-wrap: wrap; gap: 16px; color: var(--muted); font-size: 13px; }
.tiles > div { flex: 1 1 130px; }
.tiles strong { display: block; color: var(--ink); font-size: clamp(22px, 3vw, 30px); letter-spacing: -.02em; }

/* The right edge fades while there is more to scroll to. */
.scrolling { overflow-x: auto; animation: more linear; animation-timeline: scroll(self inline); }
@keyframes more { 0%, 95% { mask-image: linear-gradient(to left, transparent, black 40px); } }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 0 7px 8px; text-align: right; }
td { white-space: nowrap; }
.wrapped { display: block; min-width: 12em; white-space: normal; }
thead th { color: var(--muted); font-size: 12px; font-weight: 500; vertical-align: bottom; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { font-weight: 500; }
th:first-child { position: sticky; left: 0; padding: 7px 8px 7px 0; background: var(--card); text-align: left; }
th .name { max-width: min(140px, 20vw); }
th + th .name, td .name { margin-left: auto; }
td .name { max-width: 140px; }
th:first-child .name { max-width: min(220px, 36vw); }

.rows { display: grid; grid-template-columns: fit-content(min(240px, 36%)) 1fr auto; gap: 8px; font-size: 13px; line-height: 1.25; }
.rows li { display: flex; flex-direction: column; justify-content: center; height: ${ROW_HEIGHT}px; white-space: nowrap; }
.rows ul { padding: 0; font-weight: 500; font-variant-numeric: tabular-nums; }
.rows small { overflow: hidden; color: var(--muted); font-size: 11px; font-weight: 400; text-overflow: ellipsis; }
.rows .figures { font-weight: 600; text-align: right; }
.grid { grid-template-columns: max-content 1fr; min-width: min-content; }
.grid .labels { position: sticky; left: 0; z-index: 1; max-width: min(240px, 36vw); padding-right: 4px; background: var(--card); }

.plot { position: relative; }
.plot svg { position: absolute; overflow: visible; font: 12px system-ui, sans-serif; --plot-background: var(--card); }
.plot [aria-label*="-axis"] { color: var(--muted); }

details { border-bottom: 1px solid var(--line); }
details[open] { padding-bottom: 24px; }
summary { display: flex; gap: 10px; padding: 12px 0; font-weight: 600; cursor: pointer; }
summary::before { content: "▸"; color: var(--muted); }
details[open] > summary::before { content: "▾"; }
details .lead { margin: 0 0 12px; font-size: 15px; }
main > h2 { margin-top: 32px; }
`;
