import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { Act, ACTION_COUNT } from '../../env/actions/action.ts';
import { IllegalActionError } from '../../env/actions/illegal-action.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { OBSERVATION_SIZE } from '../../env/gym/observation.ts';
import { leagueResult } from '../../env/league-match/result.ts';
import { Env } from './env.ts';
import { VectorEnv } from './vector-env.ts';

const SMALL = { home: 'human', away: 'orc', rules: 'classic', pitch: 1 } as const;
const part = (all, index, size) => Buffer.from(all.subarray(index * size, (index + 1) * size));
const digest = (results) => Object.values(results).map((array) => hash('sha1', Buffer.from(array.buffer)));

function someActions({ legalActions, legalCounts }, step) {
  return Array.from(legalCounts, (count, index) => legalActions[index * ACTION_COUNT + ((7 * step + index) % count)]);
}

function expectFinals(results, index, observation, side, match) {
  expect(part(results.finalObservations, index, OBSERVATION_SIZE).equals(observation)).toBe(true);
  expect([...part(results.finalScores, index, 2)]).toEqual([match.score(0), match.score(1)]);
  expect(results.finalSides[index]).toBe(side);
}

test.each([{}, { opponent: 'random', shaping: true, maxSteps: 30 }, { league: { bonusCards: [2, 2] } }])(
  'steps as separate Envs do, with %j',
  (options) => {
    const envs = new VectorEnv({ ...SMALL, ...options, count: 3 });
    const results = envs.reset({ seed: 4 });
    const singles = [1, 2, 3].map(() => new Env({ ...SMALL, ...options }));
    for (const [index, env] of singles.entries()) env.reset({ seed: matchSeed(4, index + 1) });
    let episodes = 0;

    for (let step = 0; step < 400; step++) {
      const actions = someActions(results, step);
      envs.step(actions);
      for (const [index, env] of singles.entries()) {
        const { reward, terminated, truncated, ...seen } = env.step(actions[index]);
        let { observation, info } = seen;
        expect([results.terminated[index], results.truncated[index]]).toEqual([+terminated, +truncated]);
        expect(results.rewards[index]).toBe(Math.fround(reward));
        expect(results.sideRewards[2 * index + 1]).toBe(Math.fround(info.rewards[1]));
        if (terminated || truncated) {
          expectFinals(results, index, observation, info.side, env.match);
          ({ observation, info } = env.reset());
          episodes++;
        }
        expect(part(results.observations, index, OBSERVATION_SIZE).equals(observation)).toBe(true);
        expect(part(results.masks, index, ACTION_COUNT).equals(env.actionMask())).toBe(true);
        expect(results.sides[index]).toBe(info.side);
      }
    }
    expect(episodes).toBeGreaterThan(3);
    expect(results.observations.buffer).toBeInstanceOf(SharedArrayBuffer);
  },
);

test.each([{}, { maxSteps: 60 }])(
  'gives what each league match left behind, from any thread, with %j',
  async (limit) => {
    const options = { ...SMALL, ...limit, away: 'undead', league: { bonusCards: [3, 3] } };
    using envs = await VectorEnv.start({ ...options, count: 2, workers: 1 });
    const results = envs.reset({ seed: 4 });
    const singles = [1, 2].map(() => new Env(options));
    for (const [index, env] of singles.entries()) env.reset({ seed: matchSeed(4, index + 1) });
    const cardsSeen = [0, 0];

    for (let step = 0; step < 400; step++) {
      const actions = someActions(results, step);
      envs.step(actions);
      for (const [index, env] of singles.entries()) {
        const { terminated, truncated } = env.step(actions[index]);
        const expected = terminated || truncated ? leagueResult(env.match.state) : null;
        expect(envs.finalLeagueResult(index)).toEqual(expected);
        if (!expected) continue;
        cardsSeen[index] += expected[0].cardsPlayed.length;
        env.reset();
      }
    }
    expect(Math.min(...cardsSeen)).toBeGreaterThan(0);
    expect(() => envs.finalLeagueResult(2)).toThrow('index');
    expect(() => new VectorEnv({ count: 1 }).finalLeagueResult(0)).toThrow('not league matches');
  },
);

test('workers change no result, and an illegal action in any of them steps nothing', async () => {
  const options = { ...SMALL, opponent: 'random', count: 5, league: true, hands: [['Pit Trap'], ['Time Warp']] };
  using threaded = await VectorEnv.start({ ...options, workers: 2 });
  const alone = new VectorEnv(options);
  const [results, expected] = [threaded.reset({ seed: 1 }), alone.reset({ seed: 1 })];
  for (let step = 0; step < 200; step++) {
    const actions = someActions(expected, step);
    const index = step % 5;
    expect(() => threaded.step(actions.with(index, Act.Spare))).toThrow(
      `Environment ${index}: Action ${Act.Spare} (spare 0)`,
    );
    expect(() => threaded.step(actions.with(index, 0.5))).toThrow(IllegalActionError);
    threaded.step(actions);
    alone.step(actions);
  }
  expect(digest(results)).toEqual(digest(expected));
  threaded.close();
  expect(() => threaded.reset()).toThrow(/closed/);
});

test.each([
  ["throw new Error('no idea')", /no idea/],
  ['process.exit(1)', /ended its thread/],
])("an opponent that does %s in a worker is an error in the caller's thread", async (deed, message) => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));
  const opponent = join(folder.path, 'coach.mjs');
  writeFileSync(
    opponent,
    `import { threadId } from 'node:worker_threads';
     export default { decide(view) { if (threadId !== ${threadId}) ${deed}; return view.legalActions()[0]; } };`,
  );
  using envs = await VectorEnv.start({ opponent, count: 2, workers: 1 });
  expect(() => {
    for (let step = 0, results = envs.reset({ seed: 1 }); step < 50; step++) envs.step(someActions(results, step));
  }).toThrow(message);
});

test("a worker's failure closes the environments even if this thread's share fails too", async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));
  const opponent = join(folder.path, 'coach.mjs');
  writeFileSync(opponent, "export function decide(view) { throw new Error('no idea'); }");
  using envs = await VectorEnv.start({ opponent, count: 16, workers: 1 });
  expect(() => envs.reset({ seed: 1 })).toThrow('no idea');
  expect(() => envs.reset({ seed: 1 })).toThrow(/closed/);
});

test('a clone of the exported Env is one too', () => {
  expect(new Env({ ...SMALL, opponent: 'random' }).clone()).toBeInstanceOf(Env);
});

test('workers that are never closed let the process end', () => {
  const program = `
    const { VectorEnv } = await import(${JSON.stringify(new URL('vector-env.ts', import.meta.url))});
    const envs = await VectorEnv.start({ count: 2, workers: 1 });
    console.log(envs.reset().legalCounts[1]);`;
  using folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));
  writeFileSync(join(folder.path, 'main.mjs'), program);
  expect(execFileSync(process.execPath, [join(folder.path, 'main.mjs')], { encoding: 'utf8', timeout: 60_000 })).toBe(
    '2\n',
  );
});

test('bad options and calls are refused', async () => {
  expect(() => new VectorEnv({ count: 0 })).toThrow(/count must be a whole number from 1/);
  expect(() => new VectorEnv({ count: 2, workers: 1 })).toThrow(/VectorEnv.start/);
  expect(() => new VectorEnv({ count: 2 }).step([0, 0])).toThrow(/Call reset/);
  expect(() => new Env({ opponent: 'randon' })).toThrow(/Did you mean "random"/);
  await expect(VectorEnv.start({ count: 2, opponent: { decide: () => 0 } })).rejects.toThrow(/name or path/);
  await expect(VectorEnv.start({ count: 2, opponent: join(import.meta.dirname, 'line.ts') })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(/line.ts could not be loaded: it must export decide/),
  });
  const envs = new VectorEnv({ count: 2 });
  envs.reset();
  expect(() => envs.step([Act.Kick])).toThrow(/takes 2 actions/);
});
