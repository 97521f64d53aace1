import { hash } from 'node:crypto';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../env/input/input-error.ts';
import { openReport } from './browser.test-kit.ts';
import { reportOf, writeReport } from './report.ts';
import { madeUpComparison, madeUpRun, madeUpSimulation, madeUpTournament, madeUpTuning } from './summaries.test-kit.ts';

const open = (summary) => openReport(reportOf(summary));
const inPlot = (label, selectors) => `svg[aria-label="${label}"] ${selectors}`;
const numbered = (count) => Array.from({ length: count }, (_, index) => `team ${index}`);
const runOf = (madeUp) => (options) =>
  madeUpRun(options.rules ?? 'sweep', options.names ?? ['x', 'y'], () => madeUp(options));

const PAGES = Object.entries({
  simulation: madeUpSimulation,
  comparison: madeUpComparison,
  'comparison against a field': (options) => madeUpComparison({ ...options, mode: 'field' }),
  'comparison of rulesets, with no test': (options) => ({
    ...madeUpComparison({ ...options, mode: 'rules' }),
    test: null,
  }),
  tournament: (options) => madeUpTournament({ ...options, names: [...(options.names ?? numbered(2)), 'third'] }),
  tuning: madeUpTuning,
  'sweep of simulations': runOf(madeUpSimulation),
  'sweep of comparisons': runOf(madeUpComparison),
  'sweep of tournaments': runOf(madeUpTournament),
  'experiment of one cell': (options) => madeUpRun('sweep', ['x'], () => madeUpComparison(options)),
});

function faultsOf(page) {
  const undrawn = page.find('.plot:not(:has(> svg))').map(() => 'a plot is not drawn');
  return [
    ...page.complaints,
    ...undrawn,
    ...(page.find('main')[0].innerHTML.match(/NaN|Infinity|undefined|\bnull\b/g) ?? []),
  ];
}

describe.each(PAGES)('the report of a %s', (_, madeUp) => {
  it('draws every plot, and keeps names as text', () => {
    const names = [
      `</script><img src=x onerror="alert('&amp;')"><!--`,
      `"><script>alert(1)</script>${'long '.repeat(50)}`,
    ];
    const page = open(madeUp({ names, rules: '</title><img src=x>', pitch: 3, pairs: 40 }));
    expect(faultsOf(page)).toEqual([]);
    expect(page.find('.plot').length).toBeGreaterThan(4);
    expect(page.find('img')).toEqual([]);
    expect(page.find('script')).toHaveLength(3);
    for (const name of names) expect(page.texts('.name').join()).toContain(name);
  });

  it('copes with a single pair in which nothing happened', () => {
    expect(faultsOf(open(madeUp({ pairs: 1, idle: true, pitch: 1 })))).toEqual([]);
  });
});

describe('a report', () => {
  it('refers to nothing outside itself, and allows exactly its own scripts', () => {
    const page = open(madeUpSimulation({ pitch: 1 }));
    const policy = page.find('meta[http-equiv]')[0].getAttribute('content');
    expect(page.find('[src], [href]')).toEqual([]);
    expect(policy).toContain("default-src 'none'");
    expect(policy.match(/(?<=sha256-)[^']+/g)).toEqual(
      page.texts('script').map((script) => hash('sha256', script, 'base64')),
    );
  });

  it('spells out a character that would turn the text round', () => {
    expect(reportOf(madeUpSimulation({ names: ['a\u202eb', 'c'], pitch: 1 }))).not.toContain('a\u202e');
  });

  it('tells the sides of a mirror match apart by name', () => {
    const [heading] = open(madeUpSimulation({ names: ['orc', 'orc'], pitch: 1 })).find('h1');
    expect(heading.textContent).toMatch(/orc \(home\).*orc \(away\)/s);
  });

  it("puts each scoreline in its place, in the winner's colour", () => {
    const summary = madeUpSimulation({ pitch: 1 });
    summary.home.scorelines = [
      { for: 2, against: 0, matches: 3 },
      { for: 0, against: 1, matches: 1 },
    ];
    const [won, lost] = open(summary).find(inPlot('Share of matches by scoreline', 'rect[fill]'));
    expect([won.textContent, won.getAttribute('fill')]).toEqual(['2–0 in 3 matches (75.0%)', 'var(--first)']);
    expect([lost.textContent, lost.getAttribute('fill')]).toEqual(['0–1 in 1 match (25.0%)', 'var(--second)']);
    expect(won.getAttribute('x') - lost.getAttribute('x')).toBeGreaterThan(0);
    expect(won.getAttribute('y') - lost.getAttribute('y')).toBeGreaterThan(0);
  });

  it('shades the square where the ball was', () => {
    const summary = madeUpSimulation({ pitch: 1, idle: true });
    summary.home.ballHeat[0][3] = 5;
    const squares = open(summary).find(inPlot('Heat map of the pitch', '[fill="var(--first)"] rect'));
    // The plot is 480 by 320, and the pitch 4 by 3.
    expect(
      squares.map((square) => [Math.round(square.getAttribute('x') / 120), Math.round(square.getAttribute('y') / 107)]),
    ).toEqual([[3, 0]]);
  });

  it('shows a score head to head, and a lead of twice its excess against a field', () => {
    const headline = (mode) =>
      open({ ...madeUpComparison({ mode, pitch: 1, pairs: 5 }), score: 0.55, scoreInterval: [0.52, 0.58] }).texts(
        '.tiles dd',
      )[0];
    expect(headline('head-to-head')).toBe('55.0%52.0% to 58.0%');
    expect(headline('field')).toBe('+10.0+4.0 to +16.0');
  });

  it("reads a tournament's matrix by rows, and lists the places that each is above", () => {
    const summary = madeUpTournament({ names: numbered(5), pitch: 1, pairs: 50, score: 1 });
    summary.standings[0].above = [1, 3, 4];
    const page = open(summary);
    const cells = page.texts(inPlot('Scores of each pairing', 'title'));
    expect(cells).toHaveLength(20);
    expect(cells[0]).toMatch(/^team 0 v team 1\n100.0%/);
    expect(page.texts('td:last-child').slice(0, 5)).toEqual(['2, 4–5', '3–5', '4–5', '5', 'none']);
  });

  it('counts each match of a tournament once among the scorelines', () => {
    const summary = madeUpTournament({ pitch: 1 });
    const draw = { for: 1, against: 1, matches: 1 };
    summary.standings[0].scorelines = [draw, { for: 0, against: 2, matches: 3 }];
    summary.standings[1].scorelines = [draw, { for: 2, against: 0, matches: 3 }];
    expect(open(summary).texts(inPlot('Share of matches by scoreline', 'title'))).toEqual([
      '1–1 in 1 match (25.0%)',
      '2–0 in 3 matches (75.0%)',
    ]);
  });

  it('sets out a sweep of two variables as a table', () => {
    const run = madeUpRun('race', numbered(4), (index) => ({
      ...madeUpComparison({ pitch: 1, pairs: 5 }),
      score: 0.4 + index / 10,
    }));
    run.variables = ['race', 'style'];
    run.cells.forEach(
      (cell, index) => (cell.values = { race: ['orc', 'dwarf'][index >> 1], style: ['cage', 'bash'][index % 2] }),
    );
    const page = open(run);
    expect(page.texts('.grid .labels li')).toEqual(['orc', 'dwarf']);
    expect(page.texts(inPlot('The result in each cell', 'text'))).toEqual([
      'cage',
      'bash',
      '40.0',
      '50.0',
      '60.0',
      '70.0',
    ]);
  });

  it('gives a sweep over teams a column for each coach', () => {
    const races = ['orc', 'dwarf'];
    const cellOf = (index) => madeUpTournament({ pitch: 1, names: [`cage@${races[index]}`, `bash@${races[index]}`] });
    const page = open(madeUpRun('race', races, cellOf));
    expect(page.texts(inPlot('Ratings in each cell', 'text[transform*="rotate"]'))).toEqual(['cage', 'bash']);
  });
});

describe('writeReport', () => {
  function folderWith(summary) {
    const folder = mkdtempDisposableSync(join(tmpdir(), 'report-'));
    if (summary !== undefined) writeFileSync(join(folder.path, 'summary.json'), summary);
    return folder;
  }

  it('writes the same bytes from the same summary, in any folder', async () => {
    using one = folderWith(JSON.stringify(madeUpComparison()));
    using other = folderWith(JSON.stringify(madeUpComparison()));
    expect(await writeReport(one.path)).toBe(join(one.path, 'report.html'));
    expect(readFileSync(await writeReport(other.path), 'utf8')).toBe(
      readFileSync(join(one.path, 'report.html'), 'utf8'),
    );
  });

  it.each([undefined, '{"version": 1', 'null', '{"version": 99}'])('refuses the summary %j', async (summary) => {
    using folder = folderWith(summary);
    await expect(writeReport(folder.path)).rejects.toThrow(InputError);
  });
});
