import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../env/checks/random.ts';
import { HOSTILE_NAME, PATIENTLY, PHONE, positionOn, useChromium } from '../experiments/replay/chromium.test-kit.ts';
import { scratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';
import { start } from './command.test-kit.ts';

const open = useChromium();

async function serve(args, options) {
  const out = scratch();
  const { output } = start(['play', ...args, '--seed', '2', '--out', out]);
  await expect.poll(() => output.stdout, PATIENTLY).toContain('http');
  const page = await open(output.stdout.trim(), options);
  await page.getByLabel('Speed').selectOption('At once');
  await page.evaluate(() => scrollTo(0, 0));
  return { page, out, output };
}

/** Runs in the page: the prompt, and where each button and each shaded square is. False while nothing is asked. */
function readDesk() {
  if (document.querySelector('a[download]')) return { over: true };
  if (!document.querySelector('.hint')) return false;
  const matrix = document.querySelector('.pitch').getScreenCTM();
  const squares = [...document.querySelectorAll('.shading path')].flatMap((path) =>
    Array.from(path.getAttribute('d').matchAll(/M(\S+) ([\d.]+)m/g), ([, across, down]) => {
      const { x, y } = new DOMPoint(Number(across), Number(down)).matrixTransform(matrix);
      return { name: path.getAttribute('class'), x, y };
    }),
  );
  const buttons = Array.from(document.querySelectorAll('.choices button:not(.hint)'), (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { name: button.textContent, x: x + width / 2, y: y + height / 2 };
  });
  return { squares, buttons };
}

const deskOn = async (page) => (await page.waitForFunction(readDesk)).jsonValue();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const named = (places, ...names) => places.filter(({ name }) => names.includes(name));

/** Under `standard` rules and this seed, that takes the person to his first turn. */
async function receive(page) {
  for (let desk = await deskOn(page); named(desk.buttons, 'End the turn').length === 0; desk = await deskOn(page)) {
    const { x, y } = named(desk.buttons, 'Receive', 'Ready')[0] ?? desk.squares[0];
    await page.mouse.click(x, y);
  }
}

test('a whole match is played by clicks, and saved as a replay', async () => {
  const team = scratchFile('team.json', {
    name: HOSTILE_NAME,
    race: 'human',
    rerolls: 3,
    players: [
      { position: 'Blitzer', count: 4 },
      { position: 'Lineman', count: 8 },
    ],
  });
  const { page, out, output } = await serve([team, 'quick@orc', '--rules', 'classic']);
  const random = new Random(1, 0);
  const clicked = new Set();
  for (let desk = await deskOn(page), acted = 0; !desk.over; desk = await deskOn(page)) {
    const { squares, buttons } = desk;
    const end = named(buttons, 'End the turn');
    if (end.length > 0) acted = (acted + 1) % 3;
    const preferences = [
      named(buttons, 'Ready', 'End his action'),
      acted === 0 ? end : [],
      acted === 1 ? named(squares, 'target') : [],
      named(squares, 'certain', 'likely', 'fair', 'even', 'slim'),
      squares,
      buttons,
    ];
    const { name, x, y } = random.pick(preferences.find(({ length }) => length > 0));
    clicked.add(name);
    await page.mouse.click(x, y);
  }

  expect([...clicked]).toEqual(expect.arrayContaining(['Ready', 'pick', 'certain', 'target', 'End the turn']));
  const score = await page.textContent('.score');
  await expect.poll(() => output.stdout, PATIENTLY).toContain(score);
  const { sides } = JSON.parse(readFileSync(join(out, 'summary.json'), 'utf8'));
  expect(sides.map((side) => side.score).join('–')).toBe(score);
  expect(await page.textContent('.banner.home h1 bdi')).toBe(HOSTILE_NAME);

  const replay = await open(`file://${join(out, 'replays/match-1.html')}`);
  await replay.keyboard.press('End');
  await expect.poll(() => positionOn(replay), PATIENTLY).toEqual(await positionOn(page));
});

test('a set-up by hand, a chosen player and the match itself all outlast a reload', async () => {
  const { page } = await serve(['human', 'search@orc']);
  if (named((await deskOn(page)).buttons, 'Receive').length > 0) await press(page, 'Receive');
  const mover = page.locator('.figure[data-player="4"]');
  await mover.click();
  const { x, y } = named((await deskOn(page)).squares, 'area')[0];
  await page.mouse.click(x, y);
  await page.reload();
  await expect.poll(() => mover.getAttribute('style'), PATIENTLY).toContain('0.5px 0.5px');
  await receive(page);
  expect(await page.textContent('.log')).toContain('Set up by hand');

  await page.locator('.figure[data-player="0"]').click();
  await page.waitForSelector('.shading .certain');
  const before = [await positionOn(page), await deskOn(page)];
  await page.reload();
  await deskOn(page);
  expect([await positionOn(page), await deskOn(page)]).toEqual(before);

  const risky = named(before[1].squares, 'even', 'slim')[0];
  await page.mouse.move(risky.x, risky.y);
  expect(await page.textContent('.forecast')).toMatch(/^\d+%.* \d\+/);
  await press(page, 'Hint');
  await page.waitForSelector('.weighed li');
  await page.waitForSelector('.clock.running');
  await page.click('.clock');
  await page.getByText('No clock').waitFor();
});

test('two people share a phone, where a first tap only shows the route', async () => {
  const { page } = await serve(['human', 'me@orc', '--pitch', '7'], PHONE);
  await receive(page);
  const first = await page.textContent('.prompt .team');
  const tap = async (...names) => {
    const { x, y } = named((await deskOn(page)).squares, ...names)[0];
    await page.touchscreen.tap(x, y);
  };
  await tap('pick');
  const before = await positionOn(page);
  await tap('certain', 'fair');
  await page.waitForSelector('.forecast');
  expect(await positionOn(page)).toEqual(before);
  await press(page, 'Back');
  await press(page, 'End the turn');
  await expect.poll(() => page.textContent('.prompt .team'), PATIENTLY).toBe(first === 'human' ? 'orc' : 'human');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
