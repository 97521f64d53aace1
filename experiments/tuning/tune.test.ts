import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BALANCED } from '../../agents/styles.ts';
import { InputError } from '../../env/input/input-error.ts';
import { InThread, SMALL, contentsOf, inScratch, rowsOf, scratch, scratchFile } from '../runs/runs.test-kit.ts';
import { compare, tune } from '../studies/commands.ts';
import { Rigged } from '../studies/rigged.test-kit.ts';
import { tuneJob } from './request.ts';

const TINY = { contestant: 'orc', matches: 100, ...SMALL };
const START = { contestant: { coach: { pace: 1, toss: 'receive' }, team: 'orc' }, vary: ['pace', 'toss'] };

/** Odds by what each side's coach is worth. Built-in coaches are worth nothing. */
function byCoach(worthOf) {
  const worth = ({ coach }) => (coach.kind === 'file' ? worthOf(coach.file, coach.name) : 0);
  return new Rigged(({ contestants: [home, away] }) => 0.5 + worth(home) - worth(away));
}

test('finds the settings that are better, changes no others, and says what they gain against a field', async () => {
  const runner = byCoach(({ pace, toss }) => 0.2 - 0.1 * Math.abs(pace - 3) + (toss === 'kick' ? 0.1 : 0));
  const request = { ...TINY, ...START, against: ['human', 'dwarf'], matches: 4000 };
  const { summary, folder } = await tune(request, inScratch({ runner }));

  const coach = JSON.parse(readFileSync(join(folder, 'coach.json'), 'utf8'));
  expect(coach).toEqual({ version: 1, style: 'balanced', ...BALANCED, toss: 'kick', pace: expect.closeTo(3, 0) });
  expect(summary.history.at(-1).values).toEqual([coach.pace, 'kick']);
  expect(summary.verdict).toMatch(/^The tuned coach is better than the starting one against human and dwarf: /);
  const [low, high] = summary.confirmation.differences[0].difference.interval;
  const truth = 0.3 - 0.1 * Math.abs(coach.pace - 3);
  expect([low < truth, truth < high]).toEqual([true, true]);
});

test.each([
  [-0.3, /^The tuned coach is worse than the starting one, so do not use it: /],
  [0, /^The tuned coach was not shown to be better than the starting one: /],
])('reports the confirmation alone, where a search that looked good is worth %d', async (worth, verdict) => {
  const runner = byCoach(({ pace }, name) => (name === 'trial' ? 0.3 * pace - 0.2 : worth));
  const { summary } = await tune({ ...TINY, vary: ['pace'], matches: 1000 }, inScratch({ runner }));
  expect(summary.history.at(-1).trialScore).toBeGreaterThan(0.7);
  expect(summary.verdict).toMatch(verdict);
});

test('says so where it changes nothing', async () => {
  const { summary } = await tune(TINY, inScratch({ runner: new Rigged(() => null) }));
  expect(summary.coach).toMatchObject(BALANCED);
  expect(summary.verdict).toMatch(/^The search found nothing to change in balanced@orc/);
});

test.each([10, 11, 333])('keeps a fifth of %d matches for seeds that the search never saw', async (matches) => {
  const runner = new Rigged(() => 0.5);
  const { summary } = await tune({ ...TINY, matches }, inScratch({ runner }));
  const seeds = runner.seen.map(({ seed }) => seed);
  const searched = summary.history.at(-1).matches;
  expect([seeds.length, searched + summary.confirmation.matches]).toEqual([summary.matches, matches - (matches % 2)]);
  expect(summary.confirmation.matches).toBeGreaterThanOrEqual(summary.matches / 5);
  expect(new Set(seeds.slice(0, searched)).isDisjointFrom(new Set(seeds.slice(searched)))).toBe(true);
});

test('writes the very coach that was confirmed', async () => {
  const { summary, folder } = await tune(TINY, inScratch());
  const { matches, pairs, a } = summary.confirmation;
  const contestants = [`${join(folder, 'coach.json')}@orc`, 'orc'];
  const again = await compare({ contestants, pairs: matches / 2, ...SMALL }, inScratch());
  expect(again.summary).toMatchObject({ pairs, a: { perMatch: a.perMatch } });
  expect(rowsOf(folder).map(({ home }) => home)).toEqual(expect.arrayContaining(['trial-1a@orc', 'tuned@orc']));
});

test('gives the same bytes with more workers, stopped in the search and again in the confirmation', async () => {
  const { folder } = await tune(TINY, inScratch());
  const out = scratch();
  for (const stopAt of [30, 82]) {
    const stop = new AbortController();
    const onProgress = ({ played }) => played >= stopAt && stop.abort(new Error('Stopped.'));
    const options = inScratch({ out, resume: true, signal: stop.signal, onProgress });
    await expect(tune(TINY, options)).rejects.toThrow('Stopped.');
  }
  await tune(TINY, inScratch({ out, resume: true, runner: new InThread(5) }));
  expect(contentsOf(out)).toEqual(contentsOf(folder));
});

test("never replaces a user's coach file", async () => {
  const out = scratch();
  const path = scratchFile('coach.json', { risk: 1 }, out);
  await expect(tune({ ...TINY, contestant: `${path}@orc` }, inScratch({ out }))).rejects.toThrow('holds coach.json');

  const { folder } = await tune({ ...TINY, matches: 10 }, inScratch());
  const edited = scratchFile('coach.json', 'edited', folder);
  await tune({ ...TINY, matches: 10 }, inScratch({ out: folder, resume: true }));
  expect([path, edited].map((file) => readFileSync(file, 'utf8'))).toEqual(['{"risk":1}', 'edited']);
});

test('searches every setting, or those named in any order, case or list', () => {
  const names = (vary) => tuneJob({ contestant: 'cage@orc', vary }).knobs.map(({ name }) => name);
  expect(names(undefined).toSorted()).toEqual(Object.keys(BALANCED).toSorted());
  expect(names(['Toss, RISK', 'risk'])).toEqual(['risk', 'toss']);
});

test.each([
  [{ contestant: 'random@orc' }, /"random" has no settings to tune/],
  [{ contestant: 'search@orc' }, /too slow to tune/],
  [{ vary: ['riks'] }, /Did you mean "risk"/],
  [{ vary: [] }, /at least one setting/],
  [{ matches: 9 }, /matches/],
  [{ against: ['nobody'] }, /nobody/],
])('refuses %j before it writes anything', async (changes, message) => {
  const options = inScratch();
  const error = await tune({ ...TINY, ...changes }, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(readdirSync(options.out)).toEqual([]);
});
