import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coach, playOut } from '../../agents/play.test-kit.ts';
import { Match } from '../../env/match.ts';
import { loadCoach } from '../gym/opponent.ts';
import { readCoach } from '../matches/coach-spec.ts';
import { inScratch } from '../runs/runs.test-kit.ts';
import { compare } from '../studies/commands.ts';

test('the shipped model is under 2 MB', () => {
  const sizes = globSync(join(readCoach('Neural').path, '*')).map((file) => statSync(file).size);
  expect(sizes).toHaveLength(2);
  expect(sizes[0] + sizes[1]).toBeLessThan(2e6);
});

test('neural beats balanced', async () => {
  const request = { contestants: ['neural@human', 'human'], rules: 'classic', pairs: 24 };
  const { summary } = await compare(request, inScratch({ workers: 1 }));
  expect(summary.a.name).toBe('neural@human');
  expect(summary.score).toBeGreaterThan(0.5);
});

test.each(['neural', 'search'])('what %s weighed begins with what it plays', async (name) => {
  const weigher = await loadCoach(name);
  const match = new Match({ home: 'human', away: 'orc', pitch: 3, seed: 1 });
  const pairs = [];
  const watched = {
    decide(view) {
      const weighing = pairs.length < 8 && weigher.weigh(match.clone().view(view.side));
      const action = (pairs.length < 8 ? weigher : coach('quick')).decide(view);
      if (weighing) pairs.push([weighing.options[0].action, action, weighing.options.length > 1]);
      return action;
    },
  };
  playOut(match, [watched, coach('quick')]);
  expect(pairs).toHaveLength(8);
  expect(pairs).toEqual(pairs.map(([, action]) => [action, action, true]));
});
