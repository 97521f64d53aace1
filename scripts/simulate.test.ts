import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { contentsOf, scratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';
import { SLEEPY_COACH, start } from './command.test-kit.ts';

test('after a kill and a Ctrl-C, --resume ends with the bytes of an unbroken run on other workers', async () => {
  const coach = scratchFile('sleepy.mjs', SLEEPY_COACH);
  const args = ['simulate', `${coach}@human`, 'random@orc', '--pitch', '3', '--matches', '300', '--seed', '7'];
  const unbroken = scratch();
  const { code, stdout, stderr } = await start([...args, '--workers', '2', '--out', unbroken, '--json']).result;
  expect([code, stdout]).toEqual([0, readFileSync(join(unbroken, 'summary.json'), 'utf8')]);
  expect(stderr).toMatch(/300\/300 matches, [\d,.]+\/s/);

  const cwd = scratch();
  const again = [...args, '--workers', '1', '--resume'];
  const folder = () =>
    join(cwd, 'results', ...(existsSync(join(cwd, 'results')) ? readdirSync(join(cwd, 'results')) : []));
  const read = (file) => (existsSync(join(folder(), file)) ? readFileSync(join(folder(), file), 'utf8') : '');
  const written = () => read('matches.csv').split('\n').length - 2;
  const vouchedFor = () => JSON.parse(read('checkpoint.json') || '{"played":0}').played;
  async function stopped(signal, isTime) {
    const { child, result } = start(again, { cwd, pause: 30 });
    while (!isTime() && child.exitCode === null) await setTimeout(10);
    child.kill(signal);
    return result;
  }

  const killed = await stopped('SIGKILL', () => vouchedFor() > 0 && written() > vouchedFor());
  expect(killed.signal).toBe('SIGKILL');
  const atKill = written();
  const interrupted = await stopped('SIGINT', () => written() > atKill);
  expect(interrupted).toMatchObject({ code: 130, stdout: '' });
  expect(interrupted.stderr).toContain(`Stopped. ${written()} finished matches are kept`);

  const resumed = await start(again, { cwd }).result;
  expect(resumed).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/300 matches.*Wins.*Draws.*Touchdowns.*Casualties/s),
  });
  expect(contentsOf(folder())).toEqual(contentsOf(unbroken));
});

test.each([
  [['simulate', 'humna', 'orc'], 'error: Unknown team "humna". Did you mean "human"?\n'],
  [
    ['compare', 'human', 'orc', '--pairs', '1\u001b[2J'],
    expect.stringMatching(/^error: .*1\\u001b\[2J.*whole number.*\n$/),
  ],
])('%j exits 2 with one message, and makes no folder', async (args, stderr) => {
  const cwd = scratch();
  expect(await start(args, { cwd }).result).toMatchObject({ code: 2, stdout: '', stderr });
  expect(readdirSync(cwd)).toEqual([]);
});
