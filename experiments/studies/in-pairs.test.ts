import { expect, test } from 'vitest';
import { readContestant, readRules } from '../matches/contestant.ts';
import { carryOut } from '../runs/carry-out.ts';
import { inScratch } from '../runs/runs.test-kit.ts';
import { playStudy } from '../runs/study.ts';
import { fromEachEnd, inPairs } from './in-pairs.ts';
import { Rigged, byStrength } from './rigged.test-kit.ts';

test('a study in stages plans each from the results of the last', async () => {
  const [first, ...challengers] = ['goblin', 'human', 'dwarf', 'orc'].map((team) => readContestant(team));
  const conditions = { rules: readRules('classic'), pitch: 3, overtime: false };
  const PAIRS = 5;
  const winnerStaysOn = inPairs({
    total: PAIRS * challengers.length,
    start: () => ({ holder: first, stage: 0, points: 0 }),
    planned: ({ stage }) => PAIRS * Math.min(stage + 1, challengers.length),
    pairAt: (index, { holder, stage }) => ({ seed: index, bouts: fromEachEnd(challengers[stage], holder, conditions) }),
    add(state, outcomes, index) {
      for (const { own } of outcomes) state.points += own.points;
      if ((index + 1) % PAIRS > 0) return;
      if (state.points > PAIRS) state.holder = challengers[state.stage];
      state.stage++;
      state.points = 0;
    },
    summarise: ({ holder }) => holder.name,
  });

  const runner = new Rigged(byStrength({ human: 1, dwarf: 3, orc: 2 }), 8);
  const work = {
    job: { command: 'ladder', record: false },
    coaches: [],
    play: (session) => playStudy(winnerStaysOn, session),
  };
  expect((await carryOut(work, inScratch({ runner }))).summary).toBe('dwarf');
  const met = runner.seen.map(({ tie }) =>
    tie.contestants
      .map(({ name }) => name)
      .toSorted()
      .join(' v '),
  );
  expect(met).toEqual(
    ['goblin v human', 'dwarf v human', 'dwarf v orc'].flatMap((names) => Array(2 * PAIRS).fill(names)),
  );
});
