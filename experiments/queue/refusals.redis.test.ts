import { once } from 'node:events';
import { appendFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../env/input/input-error.ts';
import { LocalPool } from '../matches/pool.ts';
import { readModule } from '../matches/user-files.ts';
import { SMALL, scratch, scratchFile } from '../runs/runs.test-kit.ts';
import { simulate } from '../studies/commands.ts';
import { RELEASE } from './protocol.ts';
import { QueueRunner } from './queue-runner.ts';
import { expectNothingLeft, redisServer, until, worker } from './queue.test-kit.ts';
import { serve } from './serve.ts';
import { Workshop } from './workshop.ts';

const COACH = "export const decide = (view) => view.legalActions('path')[0];";
const playing = (coach, options) =>
  simulate({ contestants: [`${coach}@human`, 'random@orc'], matches: 20, ...SMALL }, { out: scratch(), ...options });

/** The message of a run that is turned away before it writes anything. */
async function refusalOf(queue, coach = 'random') {
  const out = scratch();
  const error = await playing(coach, { queue, out }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(readdirSync(out)).toEqual([]);
  return error.message;
}

test('a run is told why nobody will play it', async () => {
  const [idle, staffed, stopped] = await Promise.all([redisServer(), redisServer(), redisServer()]);
  await stopped.kill();
  using mute = new DisposableStack();
  const listener = mute.adopt(createServer().listen(0, '127.0.0.1'), (server) => server.close());
  await once(listener, 'listening');
  const log = worker(staffed);

  const messages = await Promise.all([
    refusalOf(idle.url),
    refusalOf(staffed.url, scratchFile('mine.mjs', COACH)),
    refusalOf(stopped.url),
    refusalOf(`redis://127.0.0.1:${listener.address().port}`),
    refusalOf(idle.url.replace('pass', 'guess')),
    refusalOf(idle.url.replace(/:s3.*@/, '')),
    refusalOf(`${idle.url}/99`),
  ]);
  expect(messages).toEqual(
    [
      /^No worker is serving redis:\/\/127.0.0.1:\d+\. Start one with: tacklezone worker --queue/,
      /^Every worker .* refuses this run\. It was not given the module mine\. Name the file with --module/,
      /^No Redis server answers at .*ECONNREFUSED/,
      /^No Redis server answers at .*No answer came in 4 s/,
      /refuses: WRONGPASS/,
      /refuses: NOAUTH/,
      /refuses: ERR DB index is out of range/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(log.join()).toContain('refuses it. It was not given the module mine');
  expect([...messages, ...log].join()).not.toContain('s3cret');
  await expectNothingLeft(idle);
  await expectNothingLeft(staffed);

  const options = { workers: 1, signal: new AbortController().signal, onLog() {} };
  await expect(serve(stopped.url, options)).rejects.toThrow('No Redis server answers');
});

test('a worker with another signature refuses a run, and both say so', async () => {
  const server = await redisServer();
  const log = worker(server);
  const signing = vi.spyOn(LocalPool.prototype, 'prepare').mockResolvedValue({ engine: 'of another release' });
  onTestFinished(() => signing.mockRestore());
  const stop = new AbortController();
  const onNote = (note) => note.includes('refuses') && stop.abort(new Error(note));
  await expect(playing('random', { queue: server.url, signal: stop.signal, onNote })).rejects.toThrow(
    /^Worker .* refuses this run\. It has another signature \(engine\)/,
  );
  expect(log.join()).toContain('refuses it. It has another signature (engine)');
  await expectNothingLeft(server);
});

test('a run that one worker refuses is played by another', async () => {
  const server = await redisServer();
  const coach = scratchFile('mine.mjs', COACH);
  const log = worker(server, [scratchFile('mine.mjs', `${COACH} // edited`)]);
  const running = playing(coach, { queue: server.url });
  await until(() => log.join().includes("Its copy of the module mine differs from the run's"));
  worker(server, [coach]);
  expect((await running).summary.matches).toBe(20);
});

test('a worker never loads a module that a job names, though the file is there', async () => {
  const server = await redisServer();
  worker(server);
  const folder = scratch();
  const marks = `import { writeFileSync } from 'node:fs'; writeFileSync(import.meta.filename + '.ran', ''); ${COACH}`;
  const coach = readModule(scratchFile('unnamed.mjs', marks, folder));
  using runner = new QueueRunner(server.url);
  await runner.prepare([]);
  const batch = { ties: [{ contestants: [{ coach }, { coach }] }], matches: [] };
  await expect(runner.run('matches', batch)).rejects.toThrow('It was not given the module unnamed');
  expect(readdirSync(folder)).toEqual(['unnamed.mjs']);
});

test('a worker refuses another release, and a module that was edited after it started', async () => {
  const coach = scratchFile('mine.mjs', COACH);
  const offer = { release: RELEASE, signature: {}, modules: [readModule(coach)] };
  using workshop = new Workshop({ workers: 1, modules: [coach] });
  await workshop.check(offer);
  await expect(workshop.check({ ...offer, release: '0.0.1' })).rejects.toThrow('and the run of 0.0.1');
  appendFileSync(coach, '// edited');
  await expect(workshop.check(offer)).rejects.toThrow('has changed since it started');
});
