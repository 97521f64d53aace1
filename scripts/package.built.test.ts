import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, expectSuccess, expectTypesToCheck } from './built.test-kit.ts';

const PROGRAM = `
import { Env, VectorEnv, simulate } from 'tacklezone';

const observation: Uint8Array = new Env().reset({ seed: 1 }).observation;
using envs = await VectorEnv.start({ count: 2, workers: 1 });
const { summary } = await simulate({ contestants: ['human', 'orc'], matches: 2 }, { workers: 1 });
// @ts-expect-error This would pass if the types were missing.
const matches: string = summary.matches;
console.log(observation.length > 0, envs.reset().rewards.length, matches);
`;

const TRAINER = `
import { train } from 'tacklezone/train';

// @ts-expect-error Likewise.
await train({ minutes: 'ten' }).catch(({ name }) => console.log(name));
`;

async function packed(folder) {
  const printed = await expectSuccess(`npm pack --pack-destination "${folder}"`, { cwd: ROOT });
  return join(folder, printed.trim().split('\n').at(-1));
}

describe.each([
  ['a tarball', packed],
  ["the last commit's git URL", () => `git+${pathToFileURL(ROOT).href}`],
])('installed from %s, outside the checkout', (_, sourceIn) => {
  let cwd;
  const tacklezone = (args) => expectSuccess(`node_modules/.bin/tacklezone ${args}`, { cwd });
  const resultOf = async (args) => JSON.parse(await tacklezone(`${args} --workers 1 --json`));
  const read = (path) => readFileSync(join(cwd, path), 'utf8');

  beforeAll(async () => {
    const project = mkdtempDisposableSync(join(tmpdir(), 'tacklezone project '));
    cwd = project.path;
    writeFileSync(join(cwd, 'package.json'), '{}');
    await expectSuccess(`npm install --prefer-offline --no-audit "${await sourceIn(cwd)}"`, { cwd });
    return () => project.remove();
  }, 600_000);

  test('simulate plays an example team and writes its report, and replay shows a match', async () => {
    const team = 'node_modules/tacklezone/examples/teams/reavers.json';
    expect(await resultOf(`simulate ${team} orc --matches 2 --out run`)).toMatchObject({ matches: 2 });
    expect(read('run/report.html')).toContain('Observable');
    await tacklezone('replay run --match 2 --out replay.html');
    expect(read('replay.html')).toContain('Preact');
  });

  test('neural plays, from the model in the package', async () => {
    const { home } = await resultOf('simulate neural@human random@orc --matches 2 --seed 1');
    expect(home).toMatchObject({ coach: 'neural', wins: 2 });
  });

  test('train makes a model that plays', async () => {
    const training = 'train --pitch 1 --from-scratch --updates 1 --evaluation-pairs 1 --out mine';
    expect(await resultOf(training)).toMatchObject({ updates: 1 });
    expect(await resultOf('simulate mine/model@human orc --pitch 1 --matches 2')).toMatchObject({ matches: 2 });
  });

  test.each([
    ['tacklezone', PROGRAM, 'true 2 2\n'],
    ['tacklezone/train', TRAINER, 'InputError\n'],
  ])('%s imports, with its types', async (_, code, printed) => {
    await expectTypesToCheck({ 'program.mts': code }, cwd);
    expect(await expectSuccess('NO_COLOR=1 node program.mts', { cwd })).toBe(printed);
  });
});
