import { globSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Network } from '../../agents/neural/network.ts';
import { InputError } from '../../env/input/input-error.ts';
import { contentsOf, inScratch, rowsOf, scratch, SMALL } from '../runs/runs.test-kit.ts';
import { simulate } from '../studies/commands.ts';
import { useBackend } from './backends.ts';
import { loadModel, saveModel } from './load-model.ts';

beforeAll(() => useBackend());

async function saved(seed, folder = join(scratch(), 'model')) {
  using network = Network.create(seed);
  await saveModel(folder, network);
  return folder;
}

const weightsIn = (folder) => globSync(join(folder, '*.bin'))[0];
const editing = (from, to) => (folder) => {
  const path = join(folder, 'model.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
};

test('a saved model takes the place of the last, and loads as it was', async () => {
  const folder = await saved(2, await saved(1));
  using loaded = await loadModel(folder);
  using original = Network.create(2);
  expect(loaded.weights.join()).toBe(original.weights.join());
  expect(readdirSync(folder)).toHaveLength(2);
});

test.each([
  [/holds no model.json/, (folder) => rmSync(join(folder, 'model.json'))],
  [/not valid JSON/, (folder) => truncateSync(join(folder, 'model.json'), 500)],
  [/weights-\w+\.bin is missing/, (folder) => rmSync(weightsIn(folder))],
  [/has 1000 bytes where/, (folder) => truncateSync(weightsIn(folder), 1000)],
  [/checksum/, (folder) => writeFileSync(weightsIn(folder), 'flip', { flag: 'r+' })],
  [/observations version is 0/, editing(/"observations":\d+/, '"observations":0')],
  [/its menu is "tapas"/, editing('"menu":"legal"', '"menu":"tapas"')],
  [/damaged/, editing('"menu":"legal"', '"menu":"shortlist"')],
  [/actions version is 99/, editing(/"actions":\d+/, '"actions":99')],
  [/format version is 99/, editing(/"format":\d+/, '"format":99')],
  [/not a Tacklezone model/, editing('"tacklezone":', '"other":')],
  [/damaged: .*shape/i, editing('"units":24', '"units":25')],
])('a model is refused with the cause: %s', async (cause, damage) => {
  const folder = await saved(1);
  damage(folder);
  const refusal = await simulate({ ...SMALL, contestants: [`${folder}@human`, 'orc'], matches: 1 }, inScratch()).catch(
    (error) => error,
  );
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toMatch(cause);
});

test('a run resumes from its own copy, when the model has changed or gone', async () => {
  const model = await saved(1);
  const request = (coach) => ({ ...SMALL, contestants: [`${coach}@human`, 'random@orc'], matches: 8 });
  const unbroken = await simulate(request(model), inScratch());

  const out = scratch();
  const stopped = async (coach, resume) => {
    const stop = new AbortController();
    const onProgress = ({ fresh }) => fresh > 0 && stop.abort(new Error('Stopped'));
    await expect(simulate(request(coach), inScratch({ out, resume, onProgress, signal: stop.signal }))).rejects.toThrow(
      'Stopped',
    );
  };
  await stopped(model, false);
  expect(rowsOf(out).length).toBeLessThan(8);

  await saved(2, model);
  const notes = [];
  await simulate(request(model), inScratch({ out, resume: true, onStart: (run) => notes.push(...run.notes) }));
  expect(notes).toEqual([expect.stringContaining('has changed')]);
  expect(contentsOf(out)).toEqual(contentsOf(unbroken.folder));

  rmSync(model, { recursive: true });
  const [copy] = globSync(join(out, 'coaches/*/*'));
  expect((await simulate(request(copy), inScratch({ out, resume: true }))).summary).toEqual(unbroken.summary);
  await expect(simulate(request(await saved(3)), inScratch({ out, resume: true }))).rejects.toThrow('different job');
});
