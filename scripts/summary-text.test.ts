import { expect, test } from 'vitest';
import { madeUpTuning } from '../experiments/reports/summaries.test-kit.ts';
import { SMALL, inScratch, scratchFile } from '../experiments/runs/runs.test-kit.ts';
import { runExperiment } from '../experiments/studies/commands.ts';
import { Rigged, byStrength } from '../experiments/studies/rigged.test-kit.ts';
import { summaryText } from './summary-text.ts';

const REVERSES_TEXT = '\u202e';
const contestants = [{ name: `Tricksters${REVERSES_TEXT}`, team: 'human' }, 'orc', 'dwarf'];

test.each([
  [
    { command: 'simulate', contestants: contestants.slice(0, 2), matches: 10 },
    /Wins +│ 10: 100.0% \(72.2% to 100.0%\)/,
  ],
  [{ command: 'compare', contestants: contestants.slice(0, 2), pairs: 10 }, /Pairs, worst to best +0, 0, 0, 0, 10/],
  [{ command: 'compare', contestants: contestants.slice(0, 2), pairs: 100 }, /superiority +>99.9%/],
  [{ command: 'compare', contestants: contestants.slice(0, 2), pairs: 4, drive: 'attack' }, /means a drive/],
  [{ command: 'tournament', contestants, pairs: 30 }, /│ 1 │ Tricksters.* 120-0-0 │ +2–3 │/],
])("%j shows its figures, alone and in a sweep, and users' names as text", async (request, figures) => {
  async function shown(file) {
    const options = inScratch({ runner: new Rigged(byStrength({ human: 1 })) });
    return summaryText(
      (await runExperiment(scratchFile('x.json', { ...request, ...SMALL, ...file }), options)).summary,
    );
  }
  const alone = await shown({});
  const swept = await shown({ rules: '{rules}', sweep: { rules: ['standard', 'classic'] } });
  expect(alone).toMatch(figures);
  expect(alone).toContain('Tricksters\\u202e');
  expect(swept).toMatch(/│ standard │.*\n│ classic +│/);
  expect(swept.includes('Brackets hold')).toBe(swept.includes(' to +') || swept.includes('% to '));
  expect(alone + swept).not.toContain(REVERSES_TEXT);
});

test('a tuning shows what changed, and ends with its own verdict', () => {
  const text = summaryText(madeUpTuning({ names: [`wedge${REVERSES_TEXT}`, 'orc'] }));
  expect(text).toMatch(/│ risk +│ +0.5 │ +0.7 │\n│ attack +│ +cage │ +wedge\\u202e │/);
  expect(text).toMatch(/\nTuned\.$/);
});
