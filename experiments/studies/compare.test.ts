import { expect, test } from 'vitest';
import { SMALL, contentsOf, inScratch, rowsOf } from '../runs/runs.test-kit.ts';
import { compare } from './commands.ts';
import { Rigged, byStrength } from './rigged.test-kit.ts';

const HUMAN_V_ORC = { contestants: ['human', 'orc'], ...SMALL };

async function rigged(request, odds, concurrency) {
  const runner = new Rigged(odds, concurrency);
  return { seen: runner.seen, ...(await compare({ ...HUMAN_V_ORC, ...request }, inScratch({ runner }))) };
}
const teamsOf = ({ tie }) => tie.contestants.map(({ team }) => team.name).join(' v ');

test('a pair is one seed from each end, and is counted from matches.csv', async () => {
  const request = { ...HUMAN_V_ORC, contestants: ['quick@human', 'quick@orc'], pairs: 30 };
  const { folder, summary } = await compare(request, inScratch());
  const rows = rowsOf(folder);
  const counts = [0, 0, 0, 0, 0];
  for (let pair = 0; pair < 30; pair++) {
    const [first, second] = rows.slice(2 * pair);
    expect([first.home, first.away, first.seed]).toEqual([second.away, second.home, second.seed]);
    counts[2 + Math.sign(first.home_score - first.away_score) + Math.sign(second.away_score - second.home_score)]++;
  }
  expect(summary).toMatchObject({ pairs: counts, matches: 60, test: null, score: expect.closeTo(summary.a.score) });
  expect(summary.verdict).toMatch(/under classic rules, 3 a side, coached by quick\..*covers the dice only/);
});

test.each([
  [{ human: 0.1 }, 'a', 'human is better than orc'],
  [{ orc: 0.1 }, 'b', 'orc is better than human'],
  [{}, 'level', 'human and orc are level, to within 5 points of an even score'],
])('the sequential test finds the truth of %j, and stops there', async (strengths, outcome, words) => {
  const { summary } = await rigged({}, byStrength(strengths));
  expect(summary).toMatchObject({ outcome, morePairs: null, verdict: expect.stringContaining(words) });
  const { path, bounds } = summary.test;
  const isOpen = ({ forA, forB }) => Math.max(forA, forB) > bounds[0] && Math.max(forA, forB) < bounds[1];
  expect(path.filter((point) => !isOpen(point))).toEqual([path.at(-1)]);
  expect(path.at(-1).pairs).toBe(summary.matches / 2);
});

test('a level verdict says why its interval reaches past the margin, where it does', async () => {
  const allDraws = async (request) => (await rigged(request, () => null)).summary;
  const [stopped, fixed] = [await allDraws({}), await allDraws({ pairs: 100 })];
  expect(stopped.scoreInterval[1]).toBeGreaterThan(0.55);
  expect(stopped.verdict).toMatch(/are level.*one-sided/);
  expect(fixed.verdict).toMatch(/are level[^:]*:[^:]*Elo\. That is from/);
});

test('matches that were played ahead do not change the result', async () => {
  const [one, many] = [
    await rigged({}, byStrength({ human: 0.1 }), 1),
    await rigged({}, byStrength({ human: 0.1 }), 16),
  ];
  expect(many.seen.length).toBeGreaterThan(one.seen.length);
  expect(contentsOf(many.folder)).toEqual(contentsOf(one.folder));
});

test('a long test gives up at its limit, with a short path and a guess at the pairs to go', async () => {
  const { summary } = await rigged({ maxPairs: 1001, margin: 0.5 }, byStrength({}));
  expect(summary).toMatchObject({ outcome: 'undecided', matches: 2002 });
  expect(summary.test.path.length).toBeLessThanOrEqual(400);
  expect(summary.verdict).toContain(`about ${summary.morePairs.toLocaleString('en')} more pairs`);
});

test('against a field, A and B meet each opponent from each end on the same seeds', async () => {
  const { summary, seen } = await rigged(
    { against: ['dwarf', 'goblin'], pairs: 2000 },
    byStrength({ human: 0.1, goblin: -0.1 }),
  );
  expect(seen.slice(0, 8).map(teamsOf).join(', ')).toBe(
    'human v dwarf, orc v dwarf, human v goblin, orc v goblin, dwarf v human, dwarf v orc, goblin v human, goblin v orc',
  );
  expect(seen[0].seed).toBe(seen[1].seed);
  expect(summary).toMatchObject({ mode: 'field', outcome: 'a' });
  expect(summary.opponents).toEqual([
    { name: 'dwarf', pairs: 1000, a: expect.closeTo(0.6, 1), b: expect.closeTo(0.5, 1) },
    { name: 'goblin', pairs: 1000, a: expect.closeTo(0.7, 1), b: expect.closeTo(0.6, 1) },
  ]);
  // Scores of 65% and 55% against the same opponents lie 73 Elo apart.
  expect(summary.eloInterval[0]).toBeLessThan(73);
  expect(summary.eloInterval[1]).toBeGreaterThan(73);
  expect(summary.differences.slice(0, 2)).toMatchObject(
    ['score', 'touchdowns'].map((measure) => ({
      measure,
      difference: { value: expect.closeTo(summary.a.score - summary.b.score) },
    })),
  );
});

test('two rulesets are compared for one pairing, even if they share a name', async () => {
  const odds = (tie) => byStrength({ human: tie.rules.goForIt === 4 ? 0.2 : 0 })(tie);
  const { summary } = await rigged({ versusRules: { name: 'classic', goForIt: 4 } }, odds);
  expect(summary).toMatchObject({ mode: 'rules', outcome: 'b', rules: 'classic', versusRules: 'classic (2)' });
  expect(summary.verdict).toContain('human does better against orc under classic (2) than under classic');
});

test.each([
  ['attack', 'human orc human orc'],
  ['defence', 'human human orc orc'],
])('over single drives, A and B are both in %s, against both teams', async (drive, receivers) => {
  const { seen, summary } = await rigged({ drive, pairs: 2 }, byStrength({}));
  expect(summary.verdict).toContain(`is better in ${drive} against human and orc`);
  expect(seen.map(teamsOf).join(', ')).toBe('human v human, orc v human, human v orc, orc v orc');
  expect(seen.map(({ tie }) => tie.contestants[tie.receiver].team.name).join(' ')).toBe(receivers);
});

test('a real drive ends with at most one touchdown', async () => {
  const request = { ...HUMAN_V_ORC, contestants: ['quick@human', 'quick@orc'], drive: 'attack', pairs: 30 };
  const scores = rowsOf((await compare(request, inScratch())).folder).map((row) => +row.home_score + +row.away_score);
  expect(Math.max(...scores)).toBe(1);
});

test.each([
  ['a clean sweep', {}, byStrength({ human: 1 })],
  ['a clean sweep of a field', { against: ['dwarf'] }, byStrength({ human: 1, orc: -1 })],
  ['all draws', {}, () => null],
  ['a single pair', { pairs: 1 }, byStrength({ human: 1 })],
  ['a single pair against a larger field', { pairs: 1, against: ['dwarf', 'goblin'] }, byStrength({ human: 1 })],
])('%s gives finite figures, inside intervals of some width', async (_, request, odds) => {
  const { summary } = await rigged(request, odds);
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
  for (const [value, [low, high]] of [
    [summary.score, summary.scoreInterval],
    [summary.elo, summary.eloInterval],
  ]) {
    expect([low <= value, value <= high, low < high]).toEqual([true, true, true]);
  }
  expect(summary.outcome === 'undecided').toBe(request.pairs === 1);
});

test.each([
  [{ pairs: 5, maxPairs: 5 }, 'not both'],
  [{ against: ['dwarf'], versusRules: 'standard' }, 'cannot also be against a field'],
  [{ margin: 50 }, 'margin must be at most 40'],
])('%j is refused', async (change, message) => {
  await expect(rigged(change, byStrength({}))).rejects.toThrow(message);
});
