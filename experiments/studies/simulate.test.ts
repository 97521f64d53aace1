import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Match } from '../../env/match.ts';
import { SMALL, inScratch, rowsOf, scratchFile } from '../runs/runs.test-kit.ts';
import { simulate } from './commands.ts';

const REQUEST = { contestants: ['quick@human', 'random@orc'], matches: 40, ...SMALL };
const total = (rows, column) => rows.reduce((sum, row) => sum + Number(row[column]), 0);

test('matches.csv, players.csv and the summary tell one story', async () => {
  const { folder, summary } = await simulate(REQUEST, inScratch());
  const rows = rowsOf(folder);
  expect(Object.keys(rows[0]).slice(0, 6).join()).toBe('match,seed,home,away,home_score,away_score');
  expect(rows.map(({ match }) => Number(match))).toEqual(Array.from({ length: 40 }, (_, index) => index + 1));
  expect(new Set(rows.map(({ seed }) => seed)).size).toBe(40);
  expect(JSON.parse(readFileSync(join(folder, 'summary.json'), 'utf8'))).toEqual(summary);

  for (const [end, other] of [
    ['home', 'away'],
    ['away', 'home'],
  ]) {
    const side = summary[end];
    const players = rowsOf(folder, 'players.csv').filter((row) => row.side === end);
    expect(side.wins).toBe(rows.filter((row) => Number(row[`${end}_score`]) > Number(row[`${other}_score`])).length);
    expect(side.touchdowns.value).toBe(total(rows, `${end}_score`) / 40);
    expect(side.casualtiesSuffered.value).toBe(total(rows, `${end}_casualties_suffered`) / 40);
    expect(total(rows, `${end}_blocks`)).toBeGreaterThan(0);
    expect(total(players, 'blocks')).toBe(total(rows, `${end}_blocks`));
    expect(total(players, 'touchdowns')).toBe(total(rows, `${end}_score`));
    expect(Object.values(side.turnovers).reduce((a, b) => a + b)).toBeCloseTo(total(rows, `${end}_turnovers`) / 40);
    expect(side.ballHeat.flat().reduce((a, b) => a + b)).toBeGreaterThan(40);
  }
});

test('match K alone is match K of a batch', async () => {
  const batch = await simulate(REQUEST, inScratch());
  const alone = await simulate({ ...REQUEST, first: 33, matches: 1 }, inScratch());
  for (const file of ['matches.csv', 'players.csv']) {
    expect(rowsOf(alone.folder, file)).toEqual(rowsOf(batch.folder, file).filter(({ match }) => match === '33'));
  }
});

test("a run's folder alone is enough to replay its recorded matches", async () => {
  const { folder } = await simulate({ ...REQUEST, matches: 10, record: true, overtime: true }, inScratch());
  const { job } = JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'));
  const [home, away] = job.contestants.map(({ team }) => team);
  const replayed = readFileSync(join(folder, 'actions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const { seed, actions } = JSON.parse(line);
      const match = new Match({ home, away, rules: job.rules, pitch: job.pitch, overtime: job.overtime, seed });
      for (const action of actions) match.apply(action, 'path');
      return [match.over, match.score(0), match.score(1)];
    });
  expect(replayed).toEqual(rowsOf(folder).map((row) => [true, Number(row.home_score), Number(row.away_score)]));
});

test("users' names stay text in the CSV files", async () => {
  const names = ['=1+1', 'Zoë "the Ox", Jr', '@SUM(A1)'];
  const players = names.map((name) => ({ position: 'Lineman', name }));
  const team = scratchFile('a@b.json', { name: '-2,3', race: 'human', players });
  const { folder } = await simulate({ ...REQUEST, contestants: [team, `random@${team}`], matches: 1 }, inScratch());
  expect(rowsOf(folder)).toMatchObject([{ home: "'-2,3", away: 'random@-2,3', rules: 'classic' }]);
  const written = rowsOf(folder, 'players.csv').map(({ name }) => name);
  expect(written.slice(0, 3)).toEqual(["'=1+1", 'Zoë "the Ox", Jr', "'@SUM(A1)"]);
});

test('a team that is over the budget plays, with a note', async () => {
  const starts = [];
  const request = { contestants: ['random@human', 'random@human'], matches: 1, rules: { budget: 900_000 } };
  await simulate(request, inScratch({ onStart: (start) => starts.push(start) }));
  expect(starts).toMatchObject([{ notes: [expect.stringMatching(/^human plays, but .* over the budget/)] }]);
});

test('a team that gives no re-rolls plays, with a note', async () => {
  const starts = [];
  const team = { name: 'Forgetful', race: 'orc', players: ['11 Linemen'] };
  const request = { contestants: [{ coach: 'random', team }, 'random@human'], matches: 1 };
  await simulate(request, inScratch({ onStart: (start) => starts.push(start) }));
  expect(starts).toMatchObject([{ notes: [expect.stringMatching(/^Forgetful has no team re-rolls/)] }]);
});

test.each([
  [{ contestants: ['humna', 'orc'] }, 'Unknown team "humna". Did you mean "human"?'],
  [{ contestants: ['quikc@human', 'orc'] }, 'Unknown coach "quikc". Did you mean "quick"?'],
  [{ contestants: ['./absent.mjs@human', 'orc'] }, './absent.mjs: There is no such file.'],
  [{ contestants: ['team.csv@human', 'orc'] }, 'team.csv: A coach is a built-in name'],
  [{ contestants: ['cage', 'orc'] }, '"cage" is a coach, not a team. A contestant is COACH@TEAM, as in cage@human.'],
  [{ contestants: ['human@cage', 'orc'] }, '"cage" is a coach, not a team.'],
  [
    { contestants: ['orc', { coach: { defence: ['zoen'] }, team: 'human' }] },
    'Coach custom-balanced, with human: Unknown defence formation "zoen". Did you mean "zone"?',
  ],
  [{ contestants: ['human'] }, 'contestants must have at least 2 entries'],
  [{ rules: 'clasic' }, 'Did you mean "classic"?'],
  [{ matches: 0 }, 'matches must be at least 1'],
  [{ pitch: 4 }, 'There is no pitch for 4 a side'],
  [{ matchs: 4 }, 'Did you mean "matches"?'],
])('%j is refused', async (change, message) => {
  const refusal = { name: 'InputError', message: expect.stringContaining(message) };
  await expect(simulate({ ...REQUEST, ...change }, inScratch())).rejects.toMatchObject(refusal);
});

test.each([
  [{ sede: 1 }, 'Unknown simulate option "sede". Did you mean "seed"?'],
  [{ runner: undefined, hangSeconds: -1 }, 'hangSeconds must be a number above 0, not -1.'],
])('the options %j are refused', async (options, message) => {
  await expect(simulate(REQUEST, inScratch(options))).rejects.toThrow(message);
});

test('a number may be a name', async () => {
  const contestants = [{ name: 3, coach: 'random', team: 'human' }, 'random@orc'];
  expect((await simulate({ ...REQUEST, contestants, matches: 1 }, inScratch())).summary.home.name).toBe('3');
});
