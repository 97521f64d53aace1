import { expect, test } from 'vitest';
import { expectNothingLeft, redisServer, worker } from '../queue/queue.test-kit.ts';
import { contentsOf, scratch, scratchFile, SMALL } from '../runs/runs.test-kit.ts';
import { league } from './league.ts';

const MISER = 'export const buy = () => null;';

function leagues(module) {
  const contestants = ['quick@human', 'quick@undead', 'random@orc', 'quick@skaven'];
  const managers = ['default', 'random', { reserve: 0 }, module];
  return { contestants, managers, versusRules: { league: { awards: { mvps: 1 } } }, seasons: 2, repeats: 4, ...SMALL };
}

test('repeated leagues on two workers give the bytes of a local run, and leave nothing', async () => {
  const server = await redisServer();
  for (const name of ['theirs.mjs', 'others.mjs']) worker(server, [scratchFile(name, MISER)]);
  const request = leagues(scratchFile('miser.mjs', MISER));
  const queued = await league(request, { seed: 1, out: scratch(), queue: server.url });
  const local = await league(request, { seed: 1, out: scratch(), workers: 1 });
  expect(contentsOf(queued.folder)).toEqual(contentsOf(local.folder));
  await expectNothingLeft(server);
});

test('a manager’s code does not travel, so a worker that was not given it refuses the run', async () => {
  const server = await redisServer();
  worker(server);
  const stop = new AbortController();
  const options = {
    out: scratch(),
    queue: server.url,
    signal: stop.signal,
    onNote: (note) => /refuses/.test(note) && stop.abort(new Error(note)),
  };
  await expect(league(leagues(scratchFile('miser.mjs', MISER)), options)).rejects.toThrow('not given the module miser');
});
