import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../env/input/input-error.ts';
import { READY_TEAMS } from '../env/teams/ready-teams.ts';
import { teamOf } from '../env/teams/team.ts';
import { loadTeam } from '../experiments/files/load.ts';
import { addTeams } from './teams.ts';

const folder = mkdtempSync(join(tmpdir(), 'tacklezone-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const example = (name) => join(import.meta.dirname, '../examples/teams', name);

/** What the command printed, and the message with which it refused, if it did. */
async function teams(...args) {
  const log = vi.spyOn(console, 'log').mockReset().mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  const program = new Command().exitOverride();
  addTeams(program);
  let refusal;
  try {
    await program.parseAsync(['teams', ...args], { from: 'user' });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error.message;
  }
  return { out: log.mock.calls.join('\n'), refusal };
}

test('teams lists the ready teams', async () => {
  expect((await teams()).out).toMatch(/chaos-dwarf.*6 Hobgoblin/);
  expect(JSON.parse((await teams('--json')).out)).toHaveLength(READY_TEAMS.length);
});

test('show gives the roster as it plays', async () => {
  const { out } = await teams('show', example('bog-runners.csv'));
  expect(out).toContain('bog-runners (Skaven): cost 980,000, rating 110');
  expect(out).toMatch(/Flicker\W+Gutter Runner\W+10\W+2\W+4\W+7\W+Dodge, Block\W+19/);
});

test("check reports on each team, and fails if one breaks the ruleset's limits", async () => {
  expect(await teams('check', 'orc')).toEqual({ out: 'orc: legal. Cost 1,000,000, budget 1,000,000, rating 100.' });
  const rules = join(folder, 'cheap.json');
  writeFileSync(rules, '{ "budget": 950000 }');
  const { out, refusal } = await teams('check', example('reavers.json'), 'orc', '--rules', rules, '--json');
  expect(JSON.parse(out)).toMatchObject([
    { name: 'Reavers', legal: true },
    { name: 'orc', legal: false },
  ]);
  expect(refusal).toBe('Not legal under the cheap rules: orc.');
});

test.each(['json', 'csv'])('export writes %s that reads back, and never overwrites', async (format) => {
  const out = join(folder, 'new', `team.${format}`);
  await teams('export', 'halfling', '--out', out);
  expect(readFileSync(out, 'utf8').startsWith('{')).toBe(format === 'json');
  expect((await teams('export', 'orc', '--out', out)).refusal).toContain('The file exists already.');
  expect(loadTeam(out)).toEqual(teamOf('halfling'));
});

test('export refuses a format that the name of the file belies', async () => {
  const { refusal } = await teams('export', 'orc', '--format', 'csv', '--out', join(folder, 'orc.json'));
  expect(refusal).toBe("--format is csv, but the file's name ends in .json.");
  expect((await teams('export', 'orc', '--out', join(folder, 'orc.xlsx'))).refusal).toContain(
    'cannot be written as .xlsx',
  );
});

test('formations draws who stands where', async () => {
  const { out } = await teams('formations', example('deep-pass.json'), '--team', example('reavers.json'));
  expect(out).toContain(' -  -  -  -  -  7  -  - 11  -  -  -  8');
  expect((await teams('formations', '--pitch', '3')).out).toMatch(/^attack\s+balanced +spread[^]*defence\s+zone +deep/);
});
