import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { plainText } from '../../env/story/words.ts';
import { sign } from '../matches/signature.ts';
import { inScratch, InThread, rowsOf, scratch, scratchFile, SMALL } from '../runs/runs.test-kit.ts';
import { compare, runExperiment, simulate, tournament, tune } from '../studies/commands.ts';
import { rowsIn } from './results.ts';
import { storyOf } from './retell.ts';
import { checkRoomForReplay, writeReplay } from './write.ts';

const contestants = ['human', 'orc'];
/** It never forgets, so a second match goes differently from the first. */
const FICKLE = `let calls = 1;
export function decide(view) {
  const legal = view.legalActions();
  return legal[(calls = (calls * 7) % 1009) % legal.length];
}`;

let signature;
beforeAll(async () => (signature = { engine: await sign('engine'), balanced: await sign('balanced') }));

const signed = (signatureOfRun = signature) =>
  inScratch({ runner: Object.assign(new InThread(), { signature: signatureOfRun }) });

function scoreOf({ moments }) {
  return moments.findLast(({ change }) => change?.score).change.score;
}

async function expectToReplay(folder, places, options, rowsFolder = folder) {
  const rows = rowsOf(rowsFolder);
  for (const { match, home_score, away_score } of places.map((place) => rows.at(place))) {
    expect(scoreOf(await storyOf(folder, Number(match), options))).toEqual([Number(home_score), Number(away_score)]);
  }
}

describe('a match ends on its score in matches.csv', () => {
  test('from simulate, whichever match the run began with', async () => {
    const { folder } = await simulate({ contestants, matches: 3, first: 40, ...SMALL }, signed());
    await expectToReplay(folder, [0, 2]);
  });

  test('from a comparison of drives, and from a tournament', async () => {
    await expectToReplay(
      (await compare({ contestants, pairs: 2, drive: 'defence', ...SMALL }, signed())).folder,
      [0, 3],
    );
    const three = [...contestants, 'dwarf'];
    await expectToReplay((await tournament({ contestants: three, pairs: 1, ...SMALL }, signed())).folder, [-1]);
  });

  test('from each stage of a search over settings', async () => {
    const { folder } = await tune({ contestant: 'human', matches: 100, ...SMALL }, signed());
    await expectToReplay(folder, [70, -1]);
  });

  test('from a cell of an experiment, by its number or its folder', async () => {
    const file = { command: 'simulate', contestants: ['{race}', 'orc'], matches: 2, ...SMALL };
    const { folder } = await runExperiment(
      scratchFile('sweep.json', { ...file, sweep: { race: ['human', 'dwarf'] } }),
      signed(),
    );
    const cell = join(folder, 'cells/2');
    await expectToReplay(folder, [1], { cell: 2 }, cell);
    await expectToReplay(cell, [0]);
    await expect(storyOf(folder, 1)).rejects.toThrow('Say which of its cells with --cell, from 1 to 2.');
  });

  test('where a team has a semicolon in its name', async () => {
    const team = scratchFile('pair.json', { name: 'Ann; Bob', race: 'human', players: ['11 Linemen'] });
    const { folder } = await simulate({ contestants: [team, 'orc'], matches: 1, ...SMALL }, signed());
    await expectToReplay(folder, [0]);
    expect(await Array.fromAsync(rowsIn(folder))).toMatchObject([{ home: 'Ann; Bob' }]);
  });

  test('after a spreadsheet has saved matches.csv its own way', async () => {
    const { folder } = await simulate({ contestants, matches: 2, ...SMALL }, signed());
    const story = await storyOf(folder, 2);
    const path = join(folder, 'matches.csv');
    writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll(',', ';').replaceAll('\n', '\r\n\r\n')}`);
    expect(await storyOf(folder, 2)).toEqual(story);
  });
});

test('the script says what it weighed, with its choice first', async () => {
  const { folder } = await simulate({ contestants, matches: 1, ...SMALL }, signed());
  const story = await storyOf(folder, 1);
  const picks = story.moments.filter(({ line, thought }) => thought && line?.words.includes('picks'));
  expect(picks.length).toBeGreaterThan(0);
  for (const { line, thought } of picks) expect(plainText(line.words, story)).toContain(thought.candidates[0].words[0]);
  expect(story.moments.filter(({ thought }) => thought?.candidates[0].player >= 0).length).toBeGreaterThan(20);
});

describe('a user’s module', () => {
  test('is played from the run’s copy once the original has changed', async () => {
    const coach = scratchFile('last.mjs', 'export const decide = (view) => view.legalActions().at(-1);');
    const { folder } = await simulate({ contestants: [`${coach}@human`, 'orc'], matches: 1, ...SMALL }, signed());
    appendFileSync(coach, 'throw new Error("edited");');
    await expectToReplay(folder, [0]);
  });

  test('that does not repeat is replayed from its record, and refused without one', async () => {
    const coach = scratchFile('fickle.mjs', FICKLE);
    const request = { contestants: [`${coach}@human`, 'orc'], matches: 1, record: true, ...SMALL };
    const { folder } = await simulate(request, signed());
    await expectToReplay(folder, [0]);
    rmSync(join(folder, 'actions.jsonl'));
    await expect(storyOf(folder, 1)).rejects.toThrow(/does not play out again as it did.*add --record/);
  });
});

describe('refusals', () => {
  test('a match that the run does not have, and a folder that is no run', async () => {
    const { folder } = await simulate({ contestants, matches: 2, ...SMALL }, signed());
    await expect(storyOf(folder, 3)).rejects.toThrow(/no match 3 .* goes from match 1 to match 2/);
    await expect(storyOf(folder, 1, { cell: 1 })).rejects.toThrow('is not an experiment');
    await expect(storyOf(scratch(), 1)).rejects.toThrow("is not a run's folder");
    renameSync(join(folder, 'matches.csv'), join(folder, 'moved.csv'));
    await expect(storyOf(folder, 1)).rejects.toThrow('holds no matches.csv');
  });

  test('another signature, unless only a coach’s has changed and the actions were recorded', async () => {
    const play = async (changed, record) =>
      (await simulate({ contestants, matches: 1, record, ...SMALL }, signed({ ...signature, [changed]: 'old' })))
        .folder;
    await expect(storyOf(await play('engine', true), 1)).rejects.toThrow('another signature (engine)');
    await expect(storyOf(await play('balanced', false), 1)).rejects.toThrow('another signature (balanced)');
    expect((await storyOf(await play('balanced', true), 1)).moments.some(({ thought }) => thought)).toBe(false);
  });

  test('a page replaces a replay, and no other file', async () => {
    const { folder } = await simulate({ contestants, matches: 1, ...SMALL }, signed());
    const page = join(folder, 'new/match.html');
    await writeReplay(page, await storyOf(folder, 1));
    expect(() => checkRoomForReplay(page)).not.toThrow();
    expect(() => checkRoomForReplay(join(folder, 'matches.csv'))).toThrow('exists already, and is not a replay');
    expect(() => checkRoomForReplay(folder)).toThrow('This is a folder');
  });
});
