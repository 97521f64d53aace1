import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { LocalPool } from '../matches/pool.ts';
import { SMALL, contentsOf, scratch, scratchFile } from '../runs/runs.test-kit.ts';
import { compare, runExperiment, simulate, tournament, tune } from '../studies/commands.ts';
import { QueueRunner } from './queue-runner.ts';
import { expectNothingLeft, redisServer, until, worker } from './queue.test-kit.ts';

const contestants = ['random@human', 'quick@orc'];
const SWEEP = { command: 'compare', contestants, pairs: '{n}', sweep: { n: [3, 20] }, ...SMALL };
const simulating = (request) => (options) => simulate({ contestants, matches: 200, ...SMALL, ...request }, options);

// Starting a thread costs more than these runs do, so the local ones share a pool.
const pool = new LocalPool({ workers: 1 });
afterAll(() => pool[Symbol.dispose]());
const locally = { concurrency: 1, prepare: pool.prepare.bind(pool), run: pool.run.bind(pool), [Symbol.dispose]() {} };

async function expectSameBytes(run, options, seed = 1) {
  const { folder } = await run({ seed, out: scratch(), ...options });
  const local = await run({ seed, out: scratch(), runner: locally });
  expect(contentsOf(folder)).toEqual(contentsOf(local.folder));
}

test('runs of every kind share a queue and two workers, give the bytes of local runs, and leave nothing', async () => {
  const server = await redisServer();
  const logs = [worker(server), worker(server)];
  const runs = [
    simulating({ record: true }),
    simulating({ record: true }),
    (options) => compare({ contestants, ...SMALL }, options),
    (options) => tournament({ contestants: [...contestants, 'dwarf'], pairs: 10, ...SMALL }, options),
    (options) => tune({ contestant: 'orc', matches: 100, ...SMALL }, options),
    (options) => runExperiment(scratchFile('sweep.json', SWEEP), options),
  ];
  await Promise.all(runs.map((run, seed) => expectSameBytes(run, { queue: server.url }, seed)));
  await expectNothingLeft(server);
  for (const log of logs) expect(log.join()).toMatch(/left after [1-9]/);
});

test('a model travels once, however many batches play it', async () => {
  const server = await redisServer();
  worker(server);
  const commands = await server.watch();
  await expectSameBytes(simulating({ contestants: ['neural@human', 'orc'], matches: 12 }), { queue: server.url });
  const onModels = commands.filter(([name, key]) => name !== 'unlink' && key?.includes(':model:'));
  expect(onModels.map(([name]) => name)).toEqual(['hset', 'hgetall']);
  await expectNothingLeft(server);
});

test("a worker plays its own copy of a module, and a fault in it is the user's", async () => {
  const server = await redisServer();
  const coach = scratchFile(
    'mine.mjs',
    `export function decide(view) {
       if (view.state.half === 2 && import.meta.url.includes('theirs')) throw new Error('Out of ideas');
       return view.legalActions('path')[0];
     }`,
  );
  const theirs = join(scratch(), 'theirs.mjs');
  copyFileSync(coach, theirs);
  worker(server, [theirs]);
  await expect(
    simulating({ contestants: [`${coach}@human`, 'orc'] })({ queue: server.url, out: scratch() }),
  ).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(/theirs.mjs threw.*match 1 .*ideas/) });
  await expectNothingLeft(server);
});

test("a module that hangs on a worker is stopped by the run's own limit, and the worker carries on", async () => {
  const server = await redisServer();
  const sleeps = 'export function decide(view) { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }';
  const coach = scratchFile('asleep.mjs', sleeps);
  worker(server, [coach]);
  const hanging = simulating({ contestants: [`${coach}@human`, 'orc'] });
  await expect(hanging({ queue: server.url, hangSeconds: 1, out: scratch() })).rejects.toThrow('hung for 1 s');
  await expectSameBytes(simulating(), { queue: server.url });
});

/** Plays a run while `mishaps` befall its server, each just as the task of its number is sent. Returns the run's notes. */
async function notesThrough(server, mishaps) {
  const notes = [];
  const runner = new QueueRunner(server.url, { onNote: (note) => notes.push(note) });
  const run = runner.run.bind(runner);
  let tasks = 0;
  vi.spyOn(runner, 'run').mockImplementation(async (...task) => {
    const [result] = await Promise.all([run(...task), mishaps[++tasks]?.(notes)]);
    return result;
  });
  worker(server);
  await expectSameBytes(simulating(), { runner });
  await expectNothingLeft(server);
  return notes;
}

test.each([
  ['that remembers nothing', (redis) => redis.ping()],
  ['from an old snapshot', (redis) => redis.save()],
])('a run outlasts a restart of Redis %s', async (_, prepare) => {
  const server = await redisServer();
  async function restart(notes) {
    await server.kill();
    await until(() => notes.join().includes('Lost'));
    await server.start();
  }
  const notes = await notesThrough(server, { 1: () => server.ask(prepare), 5: restart });
  expect(notes).toContainEqual(expect.stringMatching(/^Lost redis:\/\/127.0.0.1:\d+ \(.*\)\. Trying again\.$/));
});

test('a run outlasts the emptying of its database', async () => {
  const server = await redisServer();
  const notes = await notesThrough(server, { 1: () => server.ask((redis) => redis.flushall()) });
  expect(notes.join()).toContain('forgotten the run');
});
