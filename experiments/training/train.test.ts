import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, mkdtempDisposableSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../env/input/input-error.ts';
import { contentsOf, inScratch, rowsOf, scratch } from '../runs/runs.test-kit.ts';
import { readCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { DivergedError } from './learner.ts';
import { readModel } from './model-folder.ts';
import { train } from './train.ts';

const TINY = { pitch: 1, fromScratch: true, evaluationPairs: 2, updates: 2 };
const trained = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));

beforeAll(() => train(TINY, inScratch({ out: trained.path, workers: 1 })));
afterAll(() => trained.remove());

function copyOfRun() {
  const out = scratch();
  cpSync(trained.path, out, { recursive: true });
  return out;
}

const resume = (out, updates) => train({ ...TINY, updates }, inScratch({ out, resume: true, workers: 1 }));
const modelIn = (folder) => readModel(join(folder, 'model')).digest;

test('a seed gives the same model on any number of workers', async () => {
  const { folder } = await train(TINY, inScratch({ workers: 2 }));
  expect(modelIn(folder)).toBe(modelIn(trained.path));
});

test('after a kill, resuming mends the log and the model, and carries on with the optimiser', async () => {
  const out = copyOfRun();
  appendFileSync(join(out, 'training.csv'), '3,0.5,122');
  rmSync(join(out, 'model'), { recursive: true });
  const before = readCheckpoint(out);

  const { summary } = await resume(out, 3);
  const rows = rowsOf(out, 'training.csv');
  const after = readCheckpoint(out);
  expect(rows.map(({ updates }) => updates)).toEqual(['1', '2', '3']);
  expect(rows.map(({ random_win_rate }) => random_win_rate !== '')).toEqual([false, true, true]);
  expect(new Set(rows.map(({ tensors }) => tensors)).size).toBe(1);
  expect(after.optimiser.steps).toBeGreaterThan(before.optimiser.steps * 1.4);
  expect(after.best.merit).toBeGreaterThanOrEqual(before.best.merit);
  expect(summary.bestUpdate).toBe(after.best.update);
  expect(new Float32Array(readModel(join(out, 'model')).artifacts.weightData).join()).toBe(after.best.weights.join());
});

test('a resumed run learns the same weights as an unbroken one', async () => {
  const { folder: resumed } = await resume(copyOfRun(), 3);
  const { folder: unbroken } = await train({ ...TINY, updates: 3 }, inScratch({ workers: 1 }));
  const [after, expected] = [resumed, unbroken].map(readCheckpoint);
  for (const part of ['weights', 'optimiser', 'pastNetworks']) expect(after[part]).toEqual(expected[part]);
});

test('a run ends with a report of its curves', () => {
  const { curves } = JSON.parse(readFileSync(join(trained.path, 'summary.json'), 'utf8'));
  const rows = rowsOf(trained.path, 'training.csv');
  expect(curves.value_loss).toEqual(rows.map(({ seconds, value_loss }) => [Number(seconds), Number(value_loss)]));
  expect(curves.random_score).toHaveLength(1);
  expect(curves).not.toHaveProperty('scout_loss');
  expect(readFileSync(join(trained.path, 'report.html'), 'utf8')).toMatch(/Learning curves.*Against random.*Entropy/s);
});

test('the default recipe imitates the script, and then learns from looking ahead', async () => {
  const { folder, summary } = await train({ pitch: 1, evaluationPairs: 8, updates: 3 }, inScratch({ workers: 1 }));
  const rows = rowsOf(folder, 'training.csv');
  expect(rows.map(({ scout_loss }) => scout_loss !== '')).toEqual([false, false, true]);
  expect(summary.results[0].score.value).toBeGreaterThan(0.85);
  expect(readModel(join(folder, 'model')).artifacts.userDefinedMetadata.tacklezone.menu).toBe('shortlist');
});

test('a loss that is not finite stops the run and keeps the last good model', async () => {
  const out = copyOfRun();
  const checkpoint = readCheckpoint(out);
  await writeCheckpoint(out, { ...checkpoint, weights: checkpoint.weights.map((weight) => weight * 1e30) });
  await expect(resume(out, 3)).rejects.toThrow(DivergedError);
  expect(modelIn(out)).toBe(modelIn(trained.path));
});

test.each([
  [/holds results already/, {}, false, () => {}],
  [/different job \(rules changed\)/, { rules: 'classic' }, true, () => {}],
  [/checkpoint.bin is damaged/, {}, true, (out) => truncateSync(join(out, 'checkpoint.bin'), 999)],
  [/checkpoint.bin is missing/, {}, true, (out) => rmSync(join(out, 'checkpoint.bin'))],
  [/minutes must be more than 0/, { minutes: 0 }, true, () => {}],
  [/npm install @tensorflow\/tfjs-node/, { backend: 'tensorflow' }, true, () => {}],
  [/backend/, { backend: 'webgl' }, true, () => {}],
  [/Did you mean "human"/, { teams: ['humna'] }, true, () => {}],
])('refuses, and changes nothing: %s', async (cause, request, resuming, spoil) => {
  const out = copyOfRun();
  spoil(out);
  const before = contentsOf(out);
  const refusal = await train({ ...TINY, ...request }, inScratch({ out, resume: resuming, workers: 1 })).catch(
    (error) => error,
  );
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toMatch(cause);
  expect(contentsOf(out)).toEqual(before);
});

test('a folder that holds only a model is not trained into', async () => {
  const out = scratch();
  mkdirSync(join(out, 'model'));
  await expect(train(TINY, inScratch({ out }))).rejects.toThrow('holds model already');
});

test('a misspelt option leaves no thread behind', async () => {
  // Node announces a thread a tick after it starts, so earlier tests' threads are let pass first.
  await setImmediate();
  const endings = [];
  const watch = (worker) => endings.push(once(worker, 'exit'));
  process.on('worker', watch);
  onTestFinished(() => void process.off('worker', watch));
  await expect(train(TINY, { sede: 1 })).rejects.toThrow('Did you mean "seed"');
  await setImmediate();
  expect(await Promise.all(endings)).toHaveLength(1);
});
