import { expect, test } from 'vitest';
import { rulesetOf } from '../rulesets/ruleset-of.ts';
import { checkTeam } from './check.ts';
import { readTeam } from './team.ts';

/** Ten linemen, for 510,000 with the fan factor, and `players`. */
function check(players, fields = {}, rules = {}) {
  const team = readTeam({ race: 'human', players: [...players, { position: 'Lineman', count: 10 }], ...fields });
  return checkTeam(team, rulesetOf(rules));
}
const lineman = (fields) => [{ position: 'Lineman', name: 'Al', ...fields }];

test('cost and rating count players, re-rolls, staff, treasury and experience', () => {
  const fields = { rerolls: 2, fanFactor: 3, cheerleaders: 1, assistantCoaches: 2, apothecary: true, treasury: 25_000 };
  expect(check(lineman({ spp: 14 }), fields)).toMatchObject({ legal: true, cost: 760_000, rating: 78 + 2 });
});

test.each([
  [[], {}, 'A new team needs 11 players, but this has 10.'],
  [[{ position: 'Blitzer', count: 5 }], {}, 'Blitzer: the team has 5, but the limit is 4.'],
  [[{ position: 'Ogre', count: 2 }], {}, 'Big guys: the team has 2, but the limit is 1.'],
  [[{ position: 'Morg', count: 2 }], {}, 'Morg: the team has 2, but the limit is 1.'],
  [
    [{ position: 'Morg', skills: ['Pro'] }],
    {},
    'Number 1 (Morg 1) is a star, and stars gain no Star Player Points or skills.',
  ],
  [lineman(), { fanFactor: 10 }, "A new team's fan factor is at most 9, not 10."],
  [
    lineman(),
    { rerolls: 8, apothecary: true },
    'The team costs 1,010,000, which is 10,000 over the budget of 1,000,000.',
  ],
  [lineman({ skills: ['Claw'] }), {}, 'Number 1 (Al) cannot have Claw: Human players gain no Physical abilities.'],
  [lineman({ skills: ['Right Stuff'] }), {}, 'Number 1 (Al) cannot have Right Stuff: it needs Stunty.'],
  [lineman({ skills: ['Throw Team-mate'] }), {}, 'Number 1 (Al) cannot have Throw Teammate: it needs ST 5.'],
  [lineman({ st: 6 }), {}, 'Number 1 (Al) has ST 6, but can only have from 1 to 5.'],
])('a fault is named: %j %j', (players, fields, fault) => {
  expect(check(players, fields)).toMatchObject({ legal: false, faults: [fault] });
});

test("the budget is the ruleset's, and binds only a new team", () => {
  expect(check(lineman(), {}, { budget: 560_000 }).legal).toBe(true);
  expect(check(lineman(), {}, { budget: 550_000 }).legal).toBe(false);
  expect(check(lineman({ spp: 3 }), {}, { budget: 550_000 }).legal).toBe(true);
});

test('a banned skill is a fault if it was gained, and a note if it came with the position', () => {
  const rules = { bannedSkills: ['Block'] };
  expect(check(lineman({ skills: ['Block'] }), {}, rules).faults).toEqual([
    'Number 1 (Al) cannot have Block: the ruleset bans it.',
  ]);
  const { legal, notes } = check([{ position: 'Blitzer' }], {}, rules);
  expect(legal).toBe(true);
  expect(notes).toContain('Block is banned, so the team plays without it.');
});
