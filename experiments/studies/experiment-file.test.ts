import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SMALL, contentsOf, inScratch, rowsOf, scratchFile } from '../runs/runs.test-kit.ts';
import { runExperiment, simulate } from './commands.ts';
import { readExperiment } from './experiment-file.ts';

const PLAIN = { command: 'simulate', contestants: ['random@human', 'random@orc'], matches: 3, ...SMALL };

test('a sweep plays each combination, and each cell is what its command gives alone', async () => {
  const path = scratchFile('sweep.json', {
    ...PLAIN,
    seed: 5,
    contestants: ['random@mine.json', 'random@{race}'],
    rules: { name: '={roll}', extends: 'classic', goForIt: '{roll}' },
    sweep: { race: ['orc', 'dwarf'], roll: [2, 6] },
  });
  const mine = scratchFile('mine.json', { race: 'human', players: [{ position: 'Blitzer', count: 4 }] }, dirname(path));
  const { folder, summary } = await runExperiment(path, inScratch({ seed: undefined }));

  expect(summary).toMatchObject({ name: 'sweep', seed: 5, matches: 12, variables: ['race', 'roll'] });
  const swept = rowsOf(folder, 'sweep.csv').map((row) => [row.sweep_race, row.sweep_roll, row.away].join(' '));
  expect(swept).toEqual(['orc 2 random@orc', 'orc 6 random@orc', 'dwarf 2 random@dwarf', 'dwarf 6 random@dwarf']);

  const { command: _, ...request } = PLAIN;
  const last = {
    ...request,
    contestants: [`random@${mine}`, 'random@dwarf'],
    rules: { name: '=6', extends: 'classic', goForIt: 6 },
  };
  const alone = await simulate(last, inScratch({ seed: 5 }));
  expect(contentsOf(alone.folder)).toMatchObject(contentsOf(join(folder, summary.cells[3].folder)));
  expect(summary.cells[3].summary).toEqual(alone.summary);
});

test('a team may be written in the file, and swept', () => {
  const team = { race: 'human', rerolls: '{rerolls}', players: [{ position: 'Lineman', count: 11 }] };
  const contestants = [{ name: '{rerolls} re-rolls', coach: 'quick', team }, 'orc'];
  const { job } = readExperiment(scratchFile('x.json', { ...PLAIN, contestants, Sweep: { rerolls: [0, 4] } }));
  expect(job.cells.map((cell) => cell.job.contestants[0])).toMatchObject([
    { name: '0 re-rolls', coach: { name: 'quick' }, team: { rerolls: 0 } },
    { name: '4 re-rolls', coach: { name: 'quick' }, team: { rerolls: 4 } },
  ]);
});

const TEN = Array.from({ length: 10 }, (_, index) => index + 1);

test.each([
  [{ command: 'simulat' }, 'Did you mean "simulate"?'],
  [{ command: undefined }, 'command is missing'],
  [{ version: 2 }, 'Upgrade Tacklezone'],
  [{ pairs: 5 }, 'Unknown key "pairs"'],
  [{ contestants: ['human', 7] }, 'A contestant is'],
  [{ contestants: ['human', { coach: 'quick' }] }, 'team is missing'],
  [{ rules: '{rules}' }, '"{rules}" needs a "sweep"'],
  [{ rules: '{rule}', sweep: { rules: ['classic'] } }, 'Unknown variable "rule". Did you mean "rules"?'],
  [{ sweep: { race: ['orc'] } }, '"{race}" is used nowhere'],
  [{ matches: '{n}', sweep: { n: [] } }, 'sweep.n must have at least 1 entry'],
  [{ sweep: { a: TEN, b: TEN, c: TEN } }, '1000 cells, but the limit is 500'],
  [{ contestants: ['human', '{race}'], sweep: { race: ['orc', 'dwarv'] } }, 'Where race = "dwarv": Unknown team'],
])('%j is refused', (change, message) => {
  const path = scratchFile('x.json', { ...PLAIN, ...change });
  expect(() => readExperiment(path)).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
  );
});

test('the ready-made experiments are sound, and repeat', () => {
  const experiments = globSync(join(import.meta.dirname, '../*.json')).map((path) => readExperiment(path));
  expect(experiments.map(({ seed }) => seed)).toEqual([1, 1, 1]);
});
