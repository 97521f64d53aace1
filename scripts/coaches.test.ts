import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { COACHES } from '../agents/coaches.ts';
import { coach, playTurn, series } from '../agents/play.test-kit.ts';
import { InputError } from '../env/input/input-error.ts';
import { Tally } from '../env/state/tallies.ts';
import { Side } from '../env/state/terms.ts';
import { loadCoach } from '../experiments/gym/opponent.ts';
import { scratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';
import { addCoaches } from './coaches.ts';

afterEach(() => vi.restoreAllMocks());

const example = (name) => join(import.meta.dirname, '../examples/coaches', name);

/** What the command printed. */
async function coaches(...args) {
  const log = vi.spyOn(console, 'log').mockReset().mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  const program = new Command().exitOverride();
  addCoaches(program);
  await program.parseAsync(['coaches', ...args], { from: 'user' });
  return log.mock.calls.join('\n');
}

test('coaches lists the built-in coaches', async () => {
  expect(await coaches()).toMatch(/bash.*Seeks contact/);
  expect(JSON.parse(await coaches('--json')).map(({ name }) => name)).toEqual([
    ...COACHES.map(({ name }) => name),
    'neural',
  ]);
});

test('a style written to a file plays as the style does, and is never overwritten', async () => {
  const path = join(scratch(), 'mine.json');
  await coaches('passing', '--out', path);
  const blocksOf = (home) => series(home, coach('quick'), 6).mean(Side.Home, Tally.Blocks);
  expect(blocksOf(await loadCoach(path))).toBe(blocksOf(coach('passing')));
  await expect(coaches('cage', '--out', path)).rejects.toThrow(InputError);
  expect(JSON.parse(readFileSync(path, 'utf8')).style).toBe('passing');
});

test('a file is spelled out in full', async () => {
  expect(JSON.parse(await coaches(example('grinder.json')))).toMatchObject({ version: 1, risk: 0.2, cage: 3 });
});

test.each([
  [() => ['random'], /"random" has no settings/],
  [() => ['cgae'], /cage/],
  [() => ['--out', 'mine.json'], /Say which coach/],
  [() => ['cage', '--out', 'mine.txt'], /must end in \.json/],
  [() => [scratchFile('bad.json', { risk: 2 })], /bad\.json.*risk/s],
])('bad input %# is refused', async (args, message) => {
  await expect(coaches(...args())).rejects.toThrow(message);
});

test('the example file beats random', async () => {
  expect(series(await loadCoach(example('grinder.json')), coach('random'), 4).wins).toBe(1);
});

test('the example module scores where balanced would wait, and plays whole matches', async () => {
  // It imports the package, which here is to be the source and not a build.
  const source = import.meta.resolve('../index.ts');
  const hooks = registerHooks({
    resolve: (name, context, next) => next(name === 'tacklezone' ? source : name, context),
  });
  onTestFinished(() => hooks.deregister());
  const daredevil = await loadCoach(example('daredevil.mjs'));

  const turnOf = (home) => playTurn({ a: '22,7', z: '3,7' }, { ball: 'a', turn: 6, coach: home }).game;
  turnOf(daredevil).expect({ score: '1-0' });
  turnOf(coach('balanced')).expect({ score: '0-0' });
  expect(series(daredevil, coach('random'), 4).wins).toBe(1);
});
