import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkTeam } from '../../env/teams/check.ts';
import { teamOf, teamToJson } from '../../env/teams/team.ts';
import { loadFormation, loadRuleset, loadTeam } from './load.ts';
import { MOST_FILE_BYTES } from './user-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'tacklezone-'));
afterAll(() => rmSync(folder, { recursive: true }));

const example = (name) => join(import.meta.dirname, '../../examples/teams', name);
function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test.each(['reavers.json', 'bog-runners.csv'])('the example %s is legal', (name) => {
  expect(checkTeam(loadTeam(example(name)), loadRuleset(example('open-play.json'))).faults).toEqual([]);
});

test('formations are found beside the team, which then holds them', () => {
  const team = loadTeam(example('reavers.json'));
  expect(team.formations.defence).toEqual([loadFormation(example('screen.txt'))]);
  expect(teamOf(teamToJson(team))).toEqual(team);
});

test('a CSV may name formations, and is named after its file', () => {
  file('solo.txt', '\uFEFF--\r\n-x\r\n--\r\n\r\n');
  const team = loadTeam(file('Mob.CSV', '\uFEFF"race";position;attack;defense\r\norc;Blitzer;solo.txt;centre\r\n'));
  expect(team).toMatchObject({
    name: 'Mob',
    formations: { attack: [{ name: 'solo' }], defence: [{ name: 'centre' }] },
  });
});

test.each([
  [join(folder, 'none.json'), 'There is no such file.'],
  [folder, 'This is a folder, not a file.'],
  [file('large.csv', ' '.repeat(MOST_FILE_BYTES + 1)), 'The file is over the limit of 1 MB.'],
  [file('latin.csv', Buffer.from('race,name\norc,Zoë', 'latin1')), 'The file is not UTF-8 text.'],
  [file('cut.json', '{"race": '), 'The file is not valid JSON.'],
])('a file that cannot be read is named, with the cause (%#)', (path, message) => {
  for (const load of [loadTeam, loadFormation, loadRuleset]) expect(() => load(path)).toThrow(`${path}: ${message}`);
});
