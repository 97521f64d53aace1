import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { sign } from '../matches/signature.ts';
import { inScratch, InThread, rowsOf } from '../runs/runs.test-kit.ts';
import { simulate } from '../studies/commands.ts';
import { HOSTILE_NAME, PATIENTLY, PHONE, positionOn, useChromium } from './chromium.test-kit.ts';
import { storyOf } from './retell.ts';
import { writeReplay } from './write.ts';

const open = useChromium();

const players = [
  { position: 'Blitzer', count: 4 },
  { position: 'Thrower', name: HOSTILE_NAME },
  { position: 'Lineman', count: 6 },
];
const contestants = [{ team: { name: HOSTILE_NAME, race: 'human', rerolls: 3, players } }, 'skaven'];

async function replay(options = {}) {
  const signature = { engine: await sign('engine'), balanced: await sign('balanced') };
  const runner = Object.assign(new InThread(), { signature });
  const { folder } = await simulate({ contestants, matches: 2, rules: 'classic' }, inScratch({ runner }));
  const path = join(folder, 'match.html');
  await writeReplay(path, await storyOf(folder, 2));
  return { page: await open(`file://${path}`, { ...options, offline: true }), path, row: rowsOf(folder)[1] };
}

test('a replay needs no network, is small, and ends on the score in matches.csv', async () => {
  const { page, path, row } = await replay();
  expect(statSync(path).size).toBeLessThan(500_000);
  await page.keyboard.press('End');
  expect(await page.textContent('.score')).toBe(`${row.home_score}–${row.away_score}`);
  expect(await page.textContent('.middle')).toContain('Full time');
  const marks = async (kind) => page.locator(`.marks .${kind}`).count();
  expect(await marks('touchdown')).toBe(Number(row.home_score) + Number(row.away_score));
  expect(await marks('turnover')).toBe(Number(row.home_turnovers) + Number(row.away_turnovers));

  // The log is drawn as it is scrolled to.
  const lines = () => page.locator('.log li').count();
  for (const _ of ['once', 'again']) {
    const before = await lines();
    await page.locator('.log').evaluate((log) => log.scrollTo(0, 0));
    await expect.poll(lines, PATIENTLY).toBeGreaterThan(before);
  }
});

test('stepping back and forward gives the same position, by action and by turn', async () => {
  const { page } = await replay();
  const keys = async (key, times) => {
    for (let left = times; left > 0; left--) await page.keyboard.press(key);
    return positionOn(page);
  };
  const atTurn = await keys('Shift+ArrowRight', 9);
  expect(await keys('Shift+ArrowLeft', 4)).not.toEqual(atTurn);
  expect(await keys('Shift+ArrowRight', 4)).toEqual(atTurn);
  expect(await keys('ArrowLeft', 12)).not.toEqual(atTurn);
  expect(await keys('ArrowRight', 12)).toEqual(atTurn);

  await page.getByLabel('Next action').click();
  await page.getByLabel('Previous action').click();
  expect(await positionOn(page)).toEqual(atTurn);
  await page.keyboard.press('Space');
  await expect.poll(() => positionOn(page), PATIENTLY).not.toEqual(atTurn);
});

test('names stay text, and the sides differ in shape', async () => {
  const { page } = await replay();
  await page.locator('.figure[data-player="4"]').hover();
  expect(await page.locator('.banner.home h1 bdi, .card h2 bdi').allTextContents()).toEqual([
    HOSTILE_NAME,
    'balanced',
    HOSTILE_NAME,
  ]);
  expect(await page.title()).toContain(HOSTILE_NAME);
  expect(await page.locator('.figure .home circle.body').count()).toBe(11);
  expect(await page.locator('.figure .away rect.body').count()).toBe(11);
});

test('on a phone it shows zones and what was weighed, and saves the position as a scenario', async () => {
  const { page } = await replay(PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.getByLabel('Next turn').tap();
  await page.getByLabel('Next action').tap();
  expect(await page.locator('.weighed li').count()).toBeGreaterThan(0);
  await page.getByText('Tackle zones', { exact: true }).tap();
  expect(await page.locator('.zone').count()).toBeGreaterThan(50);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save position').tap()]);
  const { cast } = scenarioOf(JSON.parse(readFileSync(await download.path(), 'utf8')));
  expect(cast).toHaveLength(await page.locator('.figure').count());
});
