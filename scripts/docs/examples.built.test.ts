import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { redisServer, until } from '../../experiments/queue/queue.test-kit.ts';
import { scratch } from '../../experiments/runs/runs.test-kit.ts';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT, expectSuccess, expectTypesToCheck } from '../built.test-kit.ts';
import { examplesIn } from './examples.ts';
import { shortCommand, shortExperiment, shortProgram } from './scale-down.ts';

/** The files that examples take the reader to have, and how to make each. */
const READERS_FILES = {
  'my-team.csv': 'tacklezone teams export human --out my-team.csv',
  'my-team.json': 'tacklezone teams export human --out my-team.json',
  'my-defence.txt': 'cp examples/teams/screen.txt my-defence.txt',
  'my-scenario.json': 'cp examples/scenarios/block-and-pick-up.json my-scenario.json',
  'results/my-run': 'tacklezone simulate human orc --matches 2 --out results/my-run',
};

/** The commands that go on until they are stopped, and what each prints once it is ready. */
const LASTING = { 'tacklezone worker': ' is serving ', 'tacklezone play': 'http://' };
const REDIS_URL = /rediss?:\/\/[^\s'"`]*/g;

const pages = globSync(['README.md', '{docs,results}/*.md'], { cwd: ROOT })
  .map((name) => [name, examplesIn(readFileSync(join(ROOT, name), 'utf8'))])
  .filter(([, examples]) => examples.length > 0);

/** A folder that has what a reader's checkout has. */
function readersFolder() {
  const cwd = scratch();
  const write = (path, text) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text, { mode: 0o755 });
  };
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  for (const path of globSync('experiments/*.json', { cwd: ROOT })) {
    write(path, shortExperiment(readFileSync(join(ROOT, path), 'utf8')));
  }
  write('node_modules/.bin/tacklezone', `#!/bin/sh\nexec node "${join(ROOT, manifest.bin.tacklezone)}" "$@"`);
  symlinkSync(ROOT, join(cwd, 'node_modules/tacklezone'));
  return { cwd, env: { ...process.env, PATH: join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH } };
}

async function expectToGetReady(command, sign, place) {
  const child = spawn('bash', ['-c', command.replace(/&$/, '')], place);
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  await until(() => printed.includes(sign) || child.exitCode !== null);
  expect(printed, command).toContain(sign);
}

/** Benchmarks and the like are not run: they take minutes, and some write to the checkout. */
function expectScriptToExist(script) {
  expect(Object.keys(manifest.scripts)).toContain(script);
}

async function expectToRun(command, place) {
  const [, script] = /^npm run (\S+)/.exec(command) ?? [];
  const [, sign] = Object.entries(LASTING).find(([words]) => command.includes(words)) ?? [];
  if (script) return expectScriptToExist(script);
  return sign ? expectToGetReady(command, sign, place) : expectSuccess(shortCommand(command), place);
}

test.each(pages)('the examples in %s work', { timeout: 300_000 }, async (_, examples) => {
  const place = readersFolder();
  let server;
  for (const { command, file, code } of examples) {
    let text = command ?? code;
    if (text.match(REDIS_URL)) text = text.replaceAll(REDIS_URL, (server ??= await redisServer()).url);
    for (const [name, making] of Object.entries(READERS_FILES)) {
      const isRead = text.replace(`--out ${name}`, '').includes(name);
      if (isRead && !existsSync(join(place.cwd, name))) await expectSuccess(making, place);
    }
    if (command) {
      await expectToRun(text, place);
    } else {
      writeFileSync(join(place.cwd, file), shortProgram(text));
      const isCoach = /^export (default|function decide)\b/m.test(code) && code.includes('decide(');
      await expectToRun(isCoach ? `tacklezone simulate ./${file}@human orc` : `node ${file}`, place);
    }
  }
});

test('the TypeScript examples have no type errors', async () => {
  const { cwd } = readersFolder();
  const programs = pages.flatMap(([page, examples]) =>
    examples
      .filter(({ file }) => file?.endsWith('ts'))
      .map(({ file, code }) => [`${page.replace('/', '-')}-${file}`, code]),
  );
  await expectTypesToCheck(Object.fromEntries(programs), cwd);
});

test('the example of training with an algorithm of your own beats random', async () => {
  const command = 'node examples/training/linear.mjs --pitch 3 --rounds 8 --pairs 20';
  const place = readersFolder();
  await expectSuccess(command, place);
  const [summary] = globSync(join(place.cwd, 'results/linear/*/comparison/summary.json'));
  expect(JSON.parse(readFileSync(summary, 'utf8')).score).toBeGreaterThan(0.7);
});
