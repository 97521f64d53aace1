import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { league } from '../league/league.ts';
import { writeReport } from '../reports/report.ts';
import { readTelling } from '../reports/telling.ts';
import { inScratch, rowsOf, scratchFile, SMALL } from '../runs/runs.test-kit.ts';
import { runExperiment, simulate } from '../studies/commands.ts';
import { STORY_TAG } from './page.ts';

const withReplays = () => inScratch({ replays: undefined });
const reportIn = (folder) => readFileSync(join(folder, 'report.html'), 'utf8');

function storyIn(path) {
  const [packed] = readFileSync(path, 'utf8').split(STORY_TAG)[1].split('<');
  return JSON.parse(String(gunzipSync(Uint8Array.fromBase64(packed))));
}

/** Each link of the report leads to a replay that ends on the score beside it. */
function expectLinks(folder) {
  const { matches } = readTelling(folder);
  const links = Array.from(reportIn(folder).matchAll(/<a href="\.\/(replays.*?)"/g), ([, path]) => path);
  const scores = links.map(
    (path) => storyIn(join(folder, path)).moments.findLast(({ change }) => change?.score).change.score,
  );
  expect(scores).toEqual(matches.map(({ score }) => score));
  expect(new Set(matches.map(({ cell, match }) => `${cell} ${match}`)).size).toBe(3);
  return matches;
}

test('a report links to the widest win for each side, and keeps its links when it is written again', async () => {
  const contestants = [{ name: '<script>', team: 'human' }, 'orc'];
  const { folder } = await simulate({ contestants, matches: 20, ...SMALL }, withReplays());
  const leads = rowsOf(folder).map((row) => row.home_score - row.away_score);
  const [first, second] = expectLinks(folder).map(({ score }) => score[0] - score[1]);
  expect(new Set([first, second])).toEqual(new Set([Math.max(...leads), Math.min(...leads)]));

  const report = reportIn(folder);
  expect(report).toContain('<bdi>&lt;script&gt;</bdi>');
  await writeReport(folder);
  expect(reportIn(folder)).toBe(report);
});

test('an experiment’s come from several cells', async () => {
  const sweep = { race: ['human', 'dwarf', 'skaven', 'goblin'] };
  const file = scratchFile('sweep.json', {
    command: 'simulate',
    contestants: ['{race}', 'orc'],
    matches: 6,
    sweep,
    ...SMALL,
  });
  expect(expectLinks((await runExperiment(file, withReplays())).folder).map(({ cell }) => cell)).toEqual([1, 2, 4]);
});

test('a league’s begin with a final, whose replay has the cards and the staff', async () => {
  const { folder } = await league({ contestants: ['human', 'orc', 'dwarf', 'undead'], ...SMALL }, withReplays());
  const [{ match, page }] = expectLinks(folder);
  expect(rowsOf(folder)[match - 1].stage).toBe('final');
  const { teams, moments } = storyIn(join(folder, page));
  const plays = moments.flatMap(({ line }) => (line?.card ? line : []));
  expect(plays.length).toBeGreaterThan(0);
  for (const { side, card } of plays) expect(teams[side].cards.map(({ name }) => name)).toContain(card);
  expect(teams[0].staff).toBeInstanceOf(Array);
});

test('a user’s module is not run again unasked, so the report gives the command instead', async () => {
  const coach = scratchFile('last.mjs', 'export const decide = (view) => view.legalActions().at(-1);');
  const request = { contestants: [`${coach}@human`, 'orc'], matches: 6, ...SMALL };
  const { folder } = await simulate(request, withReplays());
  expect(reportIn(folder)).toContain(`tacklezone replay . --match ${readTelling(folder).matches[0].match}`);
  expectLinks((await simulate({ ...request, record: true }, withReplays())).folder);
  expect(existsSync(join((await simulate(request, inScratch({ replays: false }))).folder, 'replays'))).toBe(false);
});
