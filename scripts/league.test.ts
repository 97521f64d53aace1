import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { contentsOf, scratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';
import { SLEEPY_COACH, start } from './command.test-kit.ts';

test('killed, and resumed on other workers with more seasons, it gives the bytes of an unbroken run', async () => {
  const cwd = scratch();
  scratchFile('sleepy.mjs', SLEEPY_COACH, cwd);
  const teams = ['sleepy.mjs@human', 'quick@orc', 'quick@undead', '--pitch', '3', '--seed', '1', '--no-replays'];
  const league = (out, seasons, workers, pause = 0) =>
    start(['league', ...teams, '--out', out, '--seasons', seasons, '--workers', workers, '--resume'], { cwd, pause });

  const killed = league('broken', '2', '2', 500);
  await vi.waitUntil(() => existsSync(join(cwd, 'broken/checkpoint.json')), { timeout: 60_000, interval: 10 });
  killed.child.kill('SIGKILL');
  await killed.result;
  expect(existsSync(join(cwd, 'broken/summary.json'))).toBe(false);

  const [resumed] = await Promise.all(['broken', 'whole'].map((out) => league(out, '3', '1').result));
  expect(resumed.stdout).toMatch(/Season 3: Chaos Cup[^]*Champion[^]*won season 3/);
  expect(contentsOf(join(cwd, 'broken'))).toEqual(contentsOf(join(cwd, 'whole')));
});
