import { expect, test } from 'vitest';
import { SMALL, inScratch } from '../runs/runs.test-kit.ts';
import { tournament } from './commands.ts';
import { Rigged, byStrength } from './rigged.test-kit.ts';

test('a round robin finds the order, and claims none between equals', async () => {
  const runner = new Rigged(byStrength({ dwarf: 0.2, goblin: -0.2 }));
  const request = { contestants: ['goblin', 'human', 'dwarf', 'human'], pairs: 200, ...SMALL };
  const { standings, matrix, matches, verdict } = (await tournament(request, inScratch({ runner }))).summary;

  expect(matches).toBe(6 * 400);
  expect(new Set(runner.seen.map(({ seed }) => seed)).size).toBe(6 * 200);
  expect(standings.map(({ team, above }) => [team, above])).toEqual([
    ['dwarf', [1, 2, 3]],
    ['human', [3]],
    ['human', [3]],
    ['goblin', []],
  ]);
  expect(new Set(standings.map(({ name }) => name)).size).toBe(4);
  expect(matrix[0][3].score).toBeCloseTo(0.9, 1);
  expect(matrix[3][0].pairs).toEqual(matrix[0][3].pairs.toReversed());
  expect(standings[0].score).toBeCloseTo((matrix[0][1].score + matrix[0][2].score + matrix[0][3].score) / 3);
  expect(verdict).toContain('dwarf is the strongest, allowing for all 6 comparisons.');
});

test('a lead that may be luck is not called a win', async () => {
  const runner = new Rigged(byStrength({ orc: 1 }));
  const { summary } = await tournament({ contestants: ['human', 'orc'], pairs: 1, ...SMALL }, inScratch({ runner }));
  expect(summary.verdict).toContain('orc is rated highest, but is not clearly ahead of human.');
});
