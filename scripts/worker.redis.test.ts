import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectNothingLeft, redisServer, until } from '../experiments/queue/queue.test-kit.ts';
import { contentsOf, scratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';
import { SLEEPY_COACH, start } from './command.test-kit.ts';

test('with workers killed and stopped, and the submitter killed and resumed, a run has the bytes of a local one', async () => {
  const server = await redisServer();
  const coach = scratchFile('sleepy.mjs', SLEEPY_COACH);
  const [out, local] = [scratch(), scratch()];
  const job = ['simulate', `${coach}@human`, 'random@orc', '--pitch', '3', '--matches', '400', '--seed', '7'];
  const submit = () => start([...job, '--queue', server.url, '--out', out, '--resume', '--json']);
  const work = (pause) => start(['worker', '--queue', server.url, '--workers', '1', '--module', coach], { pause });
  const read = (file) => (existsSync(join(out, file)) ? readFileSync(join(out, file), 'utf8') : '');
  async function someMoreAreKept() {
    const kept = () => JSON.parse(read('checkpoint.json') || '{"played":0}').played;
    const before = kept();
    await until(() => kept() > before);
  }

  const killedWorker = work(30);
  const killedSubmitter = submit();
  await someMoreAreKept();
  killedSubmitter.child.kill('SIGKILL');
  await expectNothingLeft(server);

  const submitter = submit();
  await someMoreAreKept();
  killedWorker.child.kill('SIGKILL');
  await until(() => submitter.output.stderr.includes('note: No worker is serving this run. Waiting'));

  const stoppedWorker = work(30);
  await someMoreAreKept();
  stoppedWorker.child.kill('SIGTERM');
  expect(await stoppedWorker.result).toMatchObject({ code: 0, stdout: '' });
  // The killed worker's locks have lapsed, so any that is left is for a job that was not handed back.
  expect(await server.ask((redis) => redis.keys('*:lock'))).toEqual([]);

  const lastWorker = work(0);
  const { code, stdout } = await submitter.result;
  expect([code, stdout]).toEqual([0, read('summary.json')]);
  await expectNothingLeft(server);
  await start([...job, '--workers', '1', '--out', local]).result;
  expect(contentsOf(out)).toEqual(contentsOf(local));

  const logs = [killedWorker, killedSubmitter, submitter, stoppedWorker, lastWorker].map(({ output }) => output.stderr);
  expect(logs.join()).not.toContain('s3cret');
});

test.each([
  ['simulate human orc --queue URL', /No Redis server answers at redis:\/\/127.0.0.1:\d+ /],
  ['worker --workers 1 --queue UNESCAPED', /The queue must be a URL/],
  ['simulate human orc URL', /too many arguments/],
  ['tournament human orc URL --workers 1', /no such file/],
  ['train --queue=URL', /unknown option/],
])('%s exits 2 with one message that keeps the password to itself', async (line, message) => {
  const server = await redisServer();
  await server.kill();
  const cwd = scratch();
  const args = line.replace('URL', server.url).replace('UNESCAPED', decodeURIComponent(server.url)).split(' ');
  const { code, stderr } = await start(args, { cwd }).result;
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain('s3cret');
  expect(readdirSync(cwd)).toEqual([]);
});
