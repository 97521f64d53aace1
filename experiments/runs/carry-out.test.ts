import { appendFileSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { compare, runExperiment, simulate, tournament } from '../studies/commands.ts';
import { InThread, SMALL, contentsOf, inScratch, rowsOf, scratchFile } from './runs.test-kit.ts';

const contestants = ['random@human', 'random@orc'];
const REQUEST = { contestants, matches: 60, record: true, ...SMALL };
const SWEEP = { command: 'compare', contestants, pairs: '{n}', sweep: { n: [3, 20, 21] }, ...SMALL };

const RUNS = {
  simulate: (options) => simulate(REQUEST, options),
  compare: (options) => compare({ contestants, against: ['random@dwarf'], maxPairs: 30, ...SMALL }, options),
  tournament: (options) => tournament({ contestants: [...contestants, 'random@dwarf'], pairs: 10, ...SMALL }, options),
  run: (options) => runExperiment(scratchFile('sweep.json', SWEEP), options),
};

/** Runs until some matches have been written. */
async function interrupted(run, options = inScratch()) {
  const stop = new AbortController();
  const onProgress = ({ fresh }) => fresh > 0 && stop.abort(new Error('Stopped'));
  await expect(run({ ...options, signal: stop.signal, onProgress })).rejects.toThrow('Stopped');
  return options.out;
}

const resuming = (out, options) => inScratch({ out, resume: true, seed: undefined, ...options });

test.each(Object.keys(RUNS))('%s, stopped again and again, ends with the bytes of an unbroken run', async (command) => {
  const run = RUNS[command];
  const out = await interrupted(run);
  for (let again = 0; again < 3; again++) await interrupted(run, resuming(out));
  expect(contentsOf(out)).not.toHaveProperty(['summary.json']);

  const reports = [];
  await run(resuming(out, { runner: new InThread(3), onProgress: (progress) => reports.push(progress) }));
  const unbroken = await run(inScratch());
  expect(contentsOf(out)).toEqual(contentsOf(unbroken.folder));
  expect(reports.reduce((sum, { fresh }) => sum + fresh, 0)).toBeLessThan(unbroken.summary.matches);
  expect(reports.at(-1)).toMatchObject({ played: unbroken.summary.matches, expected: unbroken.summary.matches });
});

test.each([
  ['a torn line', (at) => appendFileSync(at('players.csv'), '5,home,hu')],
  ['a file that has lost its end', (at) => truncateSync(at('matches.csv'), 100)],
  ['a lost file', (at) => rmSync(at('actions.jsonl'))],
  ['no checkpoint yet', (at) => rmSync(at('checkpoint.json'))],
  ['a checkpoint that is not one', (at) => writeFileSync(at('checkpoint.json'), '{}')],
  ['half a checkpoint', (at) => writeFileSync(at('checkpoint.json.draft'), '{"played":')],
])('resuming mends %s', async (_, damage) => {
  const out = await interrupted(RUNS.simulate);
  damage((file) => join(out, file));
  await RUNS.simulate(resuming(out));
  expect(contentsOf(out)).toEqual(contentsOf((await RUNS.simulate(inScratch())).folder));
});

test('a checkpoint that the system will not read stops the run, and no match is lost', async () => {
  const out = await interrupted(RUNS.simulate);
  rmSync(join(out, 'checkpoint.json'));
  mkdirSync(join(out, 'checkpoint.json'));
  const before = contentsOf(out);
  await expect(RUNS.simulate(resuming(out))).rejects.toThrow('EISDIR');
  expect(contentsOf(out)).toEqual(before);
});

test('a folder that holds results is never overwritten, nor resumed with another job', async () => {
  const out = await interrupted(RUNS.simulate);
  const before = contentsOf(out);
  const otherRelease = Object.assign(new InThread(), { signature: { engine: 'other' } });

  await expect(RUNS.simulate(inScratch({ out }))).rejects.toThrow('holds results already');
  await expect(RUNS.simulate(resuming(out, { seed: 2 }))).rejects.toThrow('(seed changed)');
  await expect(simulate({ ...REQUEST, matches: 61 }, resuming(out))).rejects.toThrow('(matches changed)');
  await expect(simulate({ ...REQUEST, rules: { name: 'classic', fouls: false } }, resuming(out))).rejects.toThrow(
    '(rules changed)',
  );
  await expect(RUNS.compare(resuming(out))).rejects.toThrow('(command changed)');
  await expect(RUNS.simulate(resuming(out, { runner: otherRelease }))).rejects.toThrow('another signature (engine)');
  expect(contentsOf(out)).toEqual(before);
});

test("someone else's matches.csv, or an edited one, is left alone", async () => {
  const theirs = scratchFile('matches.csv', 'mine\n');
  await expect(RUNS.simulate(resuming(dirname(theirs)))).rejects.toThrow('holds matches.csv already');
  expect(readFileSync(theirs, 'utf8')).toBe('mine\n');

  const out = await interrupted(RUNS.simulate);
  const path = join(out, 'matches.csv');
  writeFileSync(path, readFileSync(path, 'utf8').replace('match,', 'game #,'));
  await expect(RUNS.simulate(resuming(out))).rejects.toThrow('has been edited');
  expect(rowsOf(out)[0]).toHaveProperty('game #', '1');
});

test('resuming a finished run changes nothing, and spares a file that was cut down since', async () => {
  const { folder } = await RUNS.simulate(inScratch());
  const before = contentsOf(folder);
  await RUNS.simulate(resuming(folder));
  expect(contentsOf(folder)).toEqual(before);

  scratchFile('players.csv', 'my best players', folder);
  await expect(RUNS.simulate(resuming(folder))).rejects.toThrow('players.csv has been edited');
  expect(readFileSync(join(folder, 'players.csv'), 'utf8')).toBe('my best players');
});

test('two runs cannot write to one folder at once', async () => {
  const first = inScratch();
  const results = await Promise.allSettled([RUNS.simulate(first), RUNS.simulate(resuming(first.out))]);
  expect(results).toMatchObject([
    { status: 'fulfilled' },
    { reason: { message: expect.stringContaining('Another run is writing') } },
  ]);
  expect(rowsOf(first.out)).toHaveLength(60);
});
