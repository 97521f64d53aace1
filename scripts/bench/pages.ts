/** Times the built pages in headless Chromium: opening a replay, seeking in it, and showing where a player can go. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { LAPTOP, launchChromium } from '../../experiments/replay/launch.test-kit.ts';

const COMMAND = join(import.meta.dirname, '../../dist/tacklezone.js');
const REPLAYS = 5;
const SEEKS = 12;
const TURNS = 3;
/** Before each sample, so that the browser has finished with the last. */
const REST_MILLISECONDS = 250;

/** In milliseconds: by the clock, and of the page's own thread, which other work on the machine does not swell. */
type Sample = readonly [elapsed: number, busy: number];

const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

await using browser = await launchChromium();
using folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));

/** A page, and a function that runs a script there and times it until the next frame has been drawn. */
async function newPage(): Promise<[Page, (script: string, prelude?: () => Promise<unknown>) => Promise<Sample>]> {
  const page = await browser.newPage({ ...LAPTOP, reducedMotion: 'reduce' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  async function time(script: string, prelude?: () => Promise<unknown>): Promise<Sample> {
    await page.waitForTimeout(REST_MILLISECONDS);
    const before = await busy();
    await prelude?.();
    const timed = `(async () => { let start = performance.now(); ${script}; await ${PAINTED}; return performance.now() - start; })()`;
    return [await page.evaluate<number>(timed), (await busy()) - before];
  }
  return [page, time];
}

function report(what: string, samples: readonly Sample[]): void {
  const [elapsed, busy] = [0, 1].map((column) => {
    const sorted = samples.map((sample) => Math.round(sample[column])).toSorted((a, b) => a - b);
    return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
  });
  console.log(`${what}, ${samples.length} times. Elapsed: ${elapsed}. Busy: ${busy}.`);
}

async function timeReplays(): Promise<void> {
  const run = (...args: string[]) =>
    String(execFileSync(process.execPath, [COMMAND, ...args], { stdio: 'pipe' })).trim();
  const out = join(folder.path, 'run');
  run('simulate', 'wood-elf', 'orc', '--rules', 'classic', '--seed', '1', '--matches', `${REPLAYS}`, '--out', out);
  const [sizes, openings, seeks]: [number[], Sample[], Sample[]] = [[], [], []];
  for (let match = 1; match <= REPLAYS; match++) {
    const path = run('replay', out, '--match', `${match}`);
    sizes.push(statSync(path).size);
    const [page, time] = await newPage();
    const waiting = `start = 0; while (!document.querySelector('.pitch')) await ${PAINTED}`;
    openings.push(await time(waiting, () => page.goto(`file://${path}`)));
    for (let seek = 1; seek <= SEEKS; seek++) {
      // Steps of the golden ratio scatter the jumps over the whole match.
      const jump = `const bar = document.querySelector('.timeline input'); bar.value = bar.max * ${(seek * 0.618) % 1}`;
      seeks.push(await time(`${jump}; bar.dispatchEvent(new Event('input'))`));
    }
    await page.close();
  }
  console.log(`A replay is ${Math.round(Math.min(...sizes) / 1000)} to ${Math.round(Math.max(...sizes) / 1000)} KB.`);
  report('Opening', openings);
  report('Seeking', seeks);
}

async function timeClicks(): Promise<void> {
  const args = [
    'wood-elf',
    'orc',
    '--rules',
    'classic',
    '--seed',
    '2',
    '--no-clock',
    '--out',
    join(folder.path, 'play'),
  ];
  using server = spawn(process.execPath, [COMMAND, 'play', ...args], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [page, time] = await newPage();
  await page.goto(String(await once(server.stdout, 'data')).trim());
  await page.getByLabel('Speed').selectOption('At once');
  const clicks: Sample[] = [];
  for (let turn = 0; turn < TURNS;) {
    await page.waitForSelector('.hint');
    if (await page.getByText('End the turn').isVisible()) {
      turn++;
      for (const token of await page.locator('.figure .home:not(.down)').all()) {
        const { x, y, width, height } = (await token.boundingBox())!;
        const click = `new MouseEvent('click', { clientX: ${x + width / 2}, clientY: ${y + height / 2} })`;
        clicks.push(await time(`document.querySelector('.pitch').dispatchEvent(${click})`));
        await page.locator('.back').click();
      }
    }
    const buttons = page.locator('.choices button:not(.hint)');
    if ((await buttons.count()) > 0) await buttons.first().click();
    else await page.locator('.figure .away').first().click();
  }
  report('Showing where a player can go', clicks);
}

await timeReplays();
await timeClicks();
