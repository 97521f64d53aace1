import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { league } from '../../league/league.ts';
import { inScratch, SMALL } from '../../runs/runs.test-kit.ts';
import { openReport } from '../browser.test-kit.ts';

const HOSTILE = '</script><img src=x onerror=alert(1)>';
const team = { name: HOSTILE, race: 'orc', players: [{ position: 'Blitzer', name: HOSTILE, count: 4, spp: 300 }] };
const contestants = [{ coach: 'quick', team }, 'quick@human'];

test.each([
  ['one league', {}, 2],
  ['repeats under two rulesets', { repeats: 3, versusRules: { name: HOSTILE } }, 3],
])('the report of %s has standings, ratings, leaders and rosters, and names stay text', async (_, request, plots) => {
  const { folder, summary } = await league({ contestants, seasons: 2, ...SMALL, ...request }, inScratch());
  const report = openReport(readFileSync(join(folder, 'report.html'), 'utf8'));
  expect(report.complaints).toEqual([]);
  expect(report.find('img')).toEqual([]);
  expect(report.find('.plot > svg')).toHaveLength(plots);
  const headings = ['Standings', 'Rating by season', 'Leaders: Star Player Points', 'Rosters'];
  expect(report.texts('h2')).toEqual(expect.arrayContaining(headings));
  expect(report.texts('summary')).toContain(`quick@${HOSTILE}: Orc, rated ${summary.rosters[0].rating}`);
  expect(report.texts('td')).toContain(String(summary.leaders.spp[0].spp));
});
