import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTeam } from '../../env/teams/team.ts';
import { readTeamCsv, teamToCsv } from './team-csv.ts';

const ROWS = [
  ['race', 'number', 'name', 'position', 'skills', 'st', 'rerolls'],
  ['orc', '1', 'Grö "the Wall"', 'Black Orc', 'Block, Guard', '5', '3'],
  ['orc', '2', '', 'Thrower', '', '', ''],
];
const quote = (cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (rows, separator = ',', end = '\n') => rows.map((row) => row.map(quote).join(separator)).join(end);
const withColumn = (...cells) => csv(ROWS.map((row, index) => [...row, cells[index]]));
const PLAYERS_ALONE = ROWS.map((row) => row.slice(1, -1));

const TEAM = readTeam({
  race: 'orc',
  rerolls: 3,
  players: [
    { number: 1, name: 'Grö "the Wall"', position: 'Black Orc', skills: ['Block', 'Guard'], st: 5 },
    { number: 2, position: 'Thrower' },
  ],
});

test.each([
  ['as it is', csv(ROWS)],
  ['with semicolons and CRLF', csv(ROWS, ';', '\r\n')],
  ['with tabs', csv(ROWS, '\t')],
  ['with a number in scientific form', csv(ROWS).replace(',5,', ',5.00E+00,')],
  ['with spaces after commas', csv(ROWS, ', ')],
  ['with a title and empty rows', csv([['My team, 2nd season', ''], [], ['', ''], ...ROWS, [], ['', '', '']], ';')],
  [
    'with an empty first column',
    csv(
      ROWS.map((row) => ['', ...row]),
      '\t',
    ),
  ],
  [
    'with other headings',
    csv([['RACE', '#', 'Player Name', ' Pos. ', 'Skills', 'Strength', 'Re-rolls'], ...ROWS.slice(1)]),
  ],
  ['with a column of remarks', withColumn('Remarks', 'slow', '')],
  ['with dashes for nothing', csv([...ROWS.slice(0, 2), ['orc', '2', '', 'Thrower', '-', '–', '-']])],
  ['with unfilled rows and a total', csv([...ROWS, ['orc', '3'], ['Total', '', '', '', '', '8']])],
  [
    'with labelled values above',
    csv([['Coach:', 'Ann', 'Race:', '', 'Orcs'], ['Re-rolls', '3', 'x 60,000'], ...PLAYERS_ALONE]),
  ],
  ['with labelled values below', csv([...PLAYERS_ALONE, [], ['Race: Orc'], ['', '', 'Team re-rolls', '3']], ';')],
  [
    'with labels left blank',
    csv([['Apothecary:', '', 'Coach:', 'Ann'], ['Wizard', '-'], ['Team', '', 'Stats'], ...ROWS]),
  ],
  ['with positions in the plural', csv(ROWS).replace('Black Orc', 'Black Orcs')],
  ['with quotes left unescaped', csv(ROWS).replace('"Grö ""the Wall"""', 'Grö "the Wall"')],
])('a CSV %s gives the same team as JSON', (_, text) => {
  expect(readTeamCsv(text)).toEqual(TEAM);
});

test.each([
  [csv([['Title'], [], ...ROWS, ['orc', '3', '', 'Lineman', 'Fend']]), 'Row 6: skills[0]: Unknown skill "Fend".'],
  [csv([...ROWS, [], ['orc', '3', '', 'Thrall']]), 'Row 5: Unknown position "Thrall".'],
  [csv([...ROWS, ['orc', '3', 'Nob']]), 'Row 4: position is missing.'],
  [csv([...ROWS, ['human', '3', '', 'Lineman']]), 'Row 4: race is "Human", but an earlier row has "Orc".'],
  [withColumn('Upgrades', 'Pro', ''), 'Row 1: Unknown column "Upgrades".'],
  [withColumn('Skill', 'Pro', ''), 'There are two columns for "skills".'],
  ['race,position,skills\norc,Blitzer,Guard,Pro', 'Row 2: "Pro" is under no heading.'],
  ['race,position\norc,"Blitzer', 'The file is not valid CSV.'],
  [csv([['Re-rolls: 2'], ...ROWS]), 'Row 3: rerolls is 3, but an earlier row has 2.'],
  [csv([['Re-rolls:', 'three'], ...ROWS]), 'Row 1: rerolls must be a number, not "three".'],
  [csv(PLAYERS_ALONE), 'The race is missing.'],
  [csv(ROWS.slice(1)), 'No row has a "position" column.'],
  [csv(ROWS.slice(0, 1)), 'There are no players below the header.'],
  [csv(ROWS) + '\n'.repeat(5000), 'The file is over the limit of 5000 rows.'],
])('a bad CSV is refused with the cause (%#)', (text, message) => {
  expect(() => readTeamCsv(text)).toThrow(message);
});

test('a player may be named like a label', () => {
  const { players, wizard } = readTeamCsv('Race: Orc\nname,position,qty\nWizard,Linemen,2');
  expect([players.map(({ name }) => name), wizard]).toEqual([['Wizard', 'Wizard'], false]);
});

test('any name stays text in a CSV, and reads back as it was', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'=+-@\'",;| \téa1–＝'.split('')), maxLength: 5 });
  const examples = [['=1+1'], ["'=1+1"], ['-'], ['Total'], ['position'], ['a;=1']];
  const property = fc.property(name, (text) => {
    const players = [{ name: text, position: 'Blitzer', skills: ['Guard', '+1 MA'], injuries: ['-1 AV', 'N'] }];
    const team = readTeam({ name: text, race: 'orc', apothecary: true, treasury: 20_000, players });
    const written = teamToCsv(team);
    expect(
      parse(written, { bom: true })
        .flat()
        .filter((cell) => /^[=+\-@＝]/.test(cell)),
    ).toEqual([]);
    expect(readTeamCsv(written)).toEqual(team);
  });
  await fc.assert(property, { seed: 1, numRuns: 300, examples });
});
