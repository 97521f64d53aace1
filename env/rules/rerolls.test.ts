import { expect, test } from 'vitest';
import { kickOff, LINES, position } from './position.test-kit.ts';
import { rerollChance } from './question.ts';

const DUEL = { a: '10,7', x: '11,7' };

test('a team re-roll repeats a failed roll, for a counter', () => {
  const failed = () => position(DUEL, { rerolls: 2 }).step('9,7', 'dodge 1').expect({ asks: 'home reroll' });
  failed().play('TeamReroll', 'dodge 3+').expect({ a: '9,7', rerolls: '1-2', RerollsUsed: '1-0', Dodges: '1-0' });
  failed().decline('armour 2').expect({ a: 'prone 9,7', rerolls: '2-2' });
});

test('the second result stands, and armour and injury are never re-rolled', () => {
  position(DUEL, { rerolls: 2 })
    .step('9,7', 'dodge 1')
    .play('TeamReroll', 'dodge 1, armour 9, injury 10')
    .expect({ a: 'casualty', asks: 'away turn', rerolls: '1-2' });
  position({ ...DUEL, x: '11,7 prone' }, { rerolls: 1 })
    .foul('x', 'foul 1 1')
    .expect({ asks: 'away turn' });
});

test("a skill's re-roll and the team's do not chain", () => {
  position({ ...DUEL, a: '10,7 Dodge' }, { rerolls: 1 })
    .step('9,7', 'dodge 1 1, armour 2')
    .expect({ asks: 'away turn', rerolls: '1-1' });
});

test('block dice are re-rolled together, by the blocking coach, before the stronger side picks', () => {
  const game = position({ ...DUEL, x: '11,7 st4' }, { rerolls: 1 }).block('x', 'block attacker-down down');
  game.expect({ asks: 'home reroll' }).play('TeamReroll', 'block pushed stumbles').expect({ asks: 'away block die' });
  expect(game.offers('Die')).toEqual(['die pushed', 'die defender stumbles']);
});

test.each([
  ['standard', 'standard', 3],
  ['classic', 'classic', 1],
  ['a limit of 2', { rerollsPerTurn: 2 }, 2],
  ['a limit of 0', { rerollsPerTurn: 0 }, 0],
])('%s allows its number of team re-rolls in a turn', (_, rules, allowed) => {
  const game = position({ a: '10,7', x: '11,7', y: '11,9', z: '11,11' }, { rules, rerolls: 3 });
  for (let used = 0; used < allowed; used++) game.step(`10,${8 + used}`, 'dodge 1').play('TeamReroll', 'dodge 6');
  game.step(`9,${7 + allowed}`, 'dodge 1, armour 2').expect({ asks: 'away turn', rerolls: `${3 - allowed}-3` });
});

test('the limit is fresh each turn', () => {
  const game = position(DUEL, { rules: 'classic', rerolls: 2 }).step('10,8', 'dodge 1').play('TeamReroll', 'dodge 6');
  game.play('EndAction').endTurns(2).step('9,8', 'dodge 1').expect({ asks: 'home reroll' });
});

test("in the other side's turn, skills re-roll and the team does not", () => {
  const pass = (x) => position({ a: '5,7', b: '11,7', x }, { ball: 'a', rerolls: 1 }).throw('b');
  pass('8,7').choose('x', 'interception 1, pass 4, catch 3').expect({ ball: 'b' });
  pass('8,7 Catch').choose('x', 'interception 1 6').expect({ ball: 'x' });
});

test('there is no team re-roll during a kick-off', () => {
  kickOff(LINES, { rerolls: 1 })
    .aim('19,7', 'scatter E, kick-distance 1, catch 1, scatter E')
    .expect({ ball: '21,7', asks: 'away turn', Turnovers: '0-0' });
});

test("a re-roll's chance follows the kind of roll", () => {
  const duel = (a, x) => position({ a: `10,7 ${a}`, x: `11,7 ${x}` }, { rerolls: 1 });
  const chance = (game) => rerollChance(game.match.state);
  expect(chance(duel('', ''))).toBe(0);
  expect(chance(duel('', '').step('9,7', 'dodge 1'))).toBeCloseTo(4 / 6);
  expect(chance(duel('', 'Tentacles').step('9,7', 'tentacles 3'))).toBeCloseTo(2 / 6);
  expect(chance(duel('Dauntless', 'st5').block('x', 'dauntless 5'))).toBeCloseTo(26 / 36);
});
