import { expect, test } from 'vitest';
import { matchesFrom } from '../runs/study.ts';
import { playInOrder } from './in-order.ts';

const tie = { contestants: [{ coach: { name: 'a' } }, { coach: { name: 'b' } }] };

async function batchSizes(matches, concurrency) {
  const run = async (_, batch) => ({ outcomes: batch.matches.map(() => ({})), milliseconds: 0, interleaved: false });
  const plan = matchesFrom(0, matches, (index) => ({ number: index + 1, seed: 0, tie }));
  const batches = await Array.fromAsync(playInOrder({ concurrency, run }, plan));
  expect(batches.flat().map(({ number }) => number)).toEqual([...plan].map(({ number }) => number));
  return batches.map(({ length }) => length);
}

test('batches are single matches until one has been timed, and then as large as they may be', async () => {
  expect(await batchSizes(600, 1)).toEqual([1, 1, 1, 1, 256, 256, 84]);
});

test('batches shrink towards the end where several workers share them', async () => {
  expect((await batchSizes(1032, 2)).slice(8)).toEqual([256, 256, 256, 128, 64, 32, 16, 8, 4, 2, 1, 1]);
});
