import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFile } from '../runs/runs.test-kit.ts';
import { Collector } from './collector.ts';

const SMALL = { pitch: 3, rooms: 2, tablesInRoom: 4, seed: 1 };

/** With a weight of 1 it all but always takes the last candidate, and with 0 it draws evenly. */
function playerWith(weight) {
  const source = `export default ([weight]) => ({
    logits: ({ actions }) => Float32Array.from(actions, (_, row) => 100 * weight * row),
  });`;
  return { weights: Float32Array.of(weight), module: pathToFileURL(scratchFile('policy.mjs', source)).href };
}

test('workers play the user’s policy, and a teacher says what he would have done', async () => {
  using collector = new Collector({ ...SMALL, workers: 1 });
  const rollouts = await collector.collect(playerWith(1), { decisions: 30, teacher: 'balanced', opponent: 'quick' });
  expect(rollouts.map(({ choices }) => choices.count)).toEqual([120, 120]);
  const [{ choices, chosen, taught }] = rollouts;
  const lasts = Array.from(chosen, (_, decision) => choices.starts[decision + 1] - choices.starts[decision] - 1);
  expect([...chosen]).toEqual(lasts);
  expect(taught.every((place, decision) => place <= lasts[decision])).toBe(true);
  expect(taught.filter((place) => place >= 0).length).toBeGreaterThan(110);
});

test('matches go on from call to call, the same on any number of workers, even past a failed call', async () => {
  const player = playerWith(0);
  const actionsIn = (rollouts) => rollouts.map(({ choices }) => choices.actions.join());
  using one = new Collector({ ...SMALL, workers: 1 });
  using two = new Collector({ ...SMALL, workers: 2 });
  const inTurn = [await one.collect(player), await one.collect(player)].map(actionsIn);
  await expect(two.collect({ ...player, module: `${player.module}.gone` })).rejects.toThrow('Cannot find');
  expect((await Promise.all([two.collect(player), two.collect(player)])).map(actionsIn)).toEqual(inTurn);
  expect(inTurn[1]).not.toEqual(inTurn[0]);
});

test('shaping changes the advantages, and not the play', async () => {
  const player = playerWith(0);
  using plain = new Collector({ ...SMALL, workers: 1 });
  using shaped = new Collector({ ...SMALL, workers: 1 });
  const [[without], [withIt]] = [await plain.collect(player), await shaped.collect(player, { shaping: 1 })];
  expect(withIt.chosen).toEqual(without.chosen);
  expect(withIt.advantages).not.toEqual(without.advantages);
});

test('bad options are refused with the cause', async () => {
  expect(() => new Collector({ team: ['orc'] })).toThrow('Did you mean "teams"');
  using collector = new Collector({ ...SMALL, workers: 1 });
  await expect(collector.collect(playerWith(0), { teacher: 'balancd' })).rejects.toThrow('Did you mean "balanced"');
});
