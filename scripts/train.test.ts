import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { rowsOf, scratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';

const CLI = join(import.meta.dirname, 'tacklezone.ts');
const node = (...args) => promisify(execFile)(process.execPath, args);

test('train stops at Ctrl-C, resumes, and leaves a model that beats random in simulate', async () => {
  const out = scratch();
  const conditions = ['--pitch', '1', '--workers', '1', '--seed', '1', '--json'];
  const args = [CLI, 'train', '--from-scratch', ...conditions, '--evaluation-pairs', '4', '--out', out];
  const updates = () => (existsSync(join(out, 'model')) ? rowsOf(out, 'training.csv').length : 0);

  const running = node(...args);
  const ended = running.catch((error) => error);
  while (updates() === 0 && running.child.exitCode === null) await setTimeout(20);
  running.child.kill('SIGINT');
  const { code, stdout, stderr } = await ended;
  expect([code, stdout]).toEqual([130, '']);
  expect(stderr).toMatch('The best model so far is kept');

  const total = updates() + 3;
  const resumed = await node(...args, '--resume', '--updates', String(total));
  expect(resumed.stdout).toBe(readFileSync(join(out, 'summary.json'), 'utf8'));
  expect([JSON.parse(resumed.stdout).updates, updates()]).toEqual([total, total]);

  const contestants = [`${join(out, 'model')}@human`, 'random@human'];
  const played = await node(CLI, 'simulate', ...contestants, ...conditions, '--matches', '40', '--out', scratch());
  expect(JSON.parse(played.stdout).home.wins).toBeGreaterThan(28);
});

test('only training and models load TensorFlow.js', async () => {
  const guard = scratchFile(
    'guard.mjs',
    `import { registerHooks } from 'node:module';
     registerHooks({ resolve(name, context, next) {
       if (name.startsWith('@tensorflow')) throw new Error('Loaded TensorFlow.js');
       return next(name, context);
     } });`,
  );
  const guarded = (...args) => node('--import', guard, ...args);
  await guarded(join(import.meta.dirname, '../index.ts'));
  await guarded(CLI, 'train', '--help');
  await guarded(
    CLI,
    'simulate',
    'human',
    'orc',
    '--pitch',
    '1',
    '--matches',
    '1',
    '--workers',
    '1',
    '--out',
    scratch(),
  );
  await expect(guarded(join(import.meta.dirname, '../train.ts'))).rejects.toThrow('Loaded TensorFlow.js');
});
