import { expect, test } from 'vitest';
import { Match } from '../match.ts';
import { barePosition, LINES, newMatch, position } from '../rules/position.test-kit.ts';
import { Flag, Side } from '../state/terms.ts';

test("Big Guy uses neither the team's re-rolls nor a Leader's, but may use his own skills", () => {
  const start = (a) => position({ a: `10,7 BigGuy ${a}`, b: '5,5 Leader', x: '11,7' }, { rerolls: 1 });
  start('').step('9,7', 'dodge 1, armour 2').expect({ asks: 'away turn', rerolls: '2-1' });
  const pro = start('Pro').step('9,7', 'dodge 1');
  expect([pro.can('ProReroll'), pro.can('TeamReroll')]).toEqual([true, false]);
});

test('Bone Head on a 1 loses his action, and the Blitz if he declared it, with no turnover', () => {
  position({ a: '10,7 BoneHead' }).declare('a', 'Move', 'bone-head 2+').expect({ asks: 'home action' });
  const game = position({ a: '10,7 BoneHead prone' }).declare('a', 'Blitz', 'bone-head <2');
  game.expect({ a: 'prone 10,7', asks: 'home turn' });
  expect([game.offers('DeclareMove'), game.can('DeclareBlitz')]).toEqual([['m'], false]);
});

test('Bone Head has no tackle zone until he passes the roll in a later turn', () => {
  const game = position({ a: '10,7 BoneHead', x: '11,7' }).declare('a', 'Move', 'bone-head 1').endTurns();
  game.declare('x', 'Move').step('11,8').play('EndAction').endTurns(2);
  game.declare('x', 'Move').step('11,7').play('EndAction').endTurns();
  game.declare('a', 'Move', 'bone-head 2').play('EndAction').endTurns().declare('x', 'Move').step('12,7', 'dodge 3');
  game.expect({ x: '12,7', Dodges: '0-1' });
});

test('Bone Head, once failed, cannot catch', () => {
  position({ a: '5,7', b: '8,7 BoneHead' }, { ball: 'a' })
    .declare('b', 'Move', 'bone-head 1')
    .throw('b', 'pass 3, scatter N')
    .expect({ ball: '8,6' });
});

test.each([
  ['nobody', {}, 4],
  ['a team-mate', { b: '9,7' }, 2],
  ['an opponent', { x: '9,7' }, 4],
  ['a Bone Head', { b: '9,7 BoneHead' }, 4],
  ['another like him', { b: '9,7 ReallyStupid' }, 4],
])('Really Stupid beside %s', (_, others, need) => {
  const roll = (die) => position({ a: '10,7 ReallyStupid', ...others }).declare('a', 'Move', `really-stupid ${die}`);
  roll(`${need}+`).expect({ asks: 'home action' });
  roll(`<${need}`).expect({ asks: 'home turn' });
});

test('Really Stupid with Bone Head too rolls once', () => {
  position({ a: '10,7 ReallyStupid BoneHead' })
    .declare('a', 'Move', 'really-stupid 4+')
    .expect({ asks: 'home action' });
});

test('Take Root misses the first half on 1-3, which is known before the choice to kick or receive', () => {
  const start = (die) =>
    newMatch({ ...LINES, d: '5,7 TakeRoot' }, {}, `toss 1, take-root ${die}`)
      .play('Kick')
      .setUp()
      .setUp();
  start('4+').expect({ d: '5,7' });
  const game = start('<4').expect({ d: 'reserve' }).aim('17,3', 'scatter E, kick-distance 1, scatter E');
  game.endTurns(16).setUp().setUp().expect({ half: 2, d: '5,7' });
});

test('Take Root keeps him from a single drive too', () => {
  const rooted = (seed) => {
    const { state } = new Match({ home: 'halfling', away: 'human' }).resetToDrive(seed, Side.Home);
    return state.withFlag(Flag.Rooted) !== 0;
  };
  expect(new Set(Array.from({ length: 20 }, (_, seed) => rooted(seed)))).toEqual(new Set([true, false]));
});

test('Wild Animal acts first, and must block or blitz an adjacent opponent', () => {
  const game = position({ a: '10,7 WildAnimal', b: '5,5', x: '11,7' });
  expect(['DeclareBlock', 'DeclareBlitz', 'DeclareMove', 'EndTurn'].map((kind) => game.offers(kind))).toEqual([
    ['a'],
    ['a'],
    [],
    [],
  ]);
  game.declare('a', 'Blitz', 'block pushed').push('12,7').decline().step('9,7').play('EndAction');
  expect(game.offers('DeclareMove')).toEqual(['b', 'm']);
});

test('Wild Animal who is prone beside an opponent has no choice but to stand up and blitz him', () => {
  barePosition({ a: '10,7 WildAnimal prone', x: '11,7' }, {}, 'block pushed').expect({ a: '10,7', asks: 'home push' });
});

test('Wild Animal with nobody to hit takes any action, still first', () => {
  const game = position({ a: '10,7 WildAnimal', b: '5,5', x: '11,7 prone' });
  expect([game.offers('DeclareMove'), game.offers('DeclareFoul'), game.can('EndTurn')]).toEqual([['a'], ['a'], true]);
  expect(position({ a: '10,7 WildAnimal stunned' }).offers('DeclareMove')).toEqual(['m']);
});

test('Wild Animal receives no assists, blocking or blocked', () => {
  position({ a: '10,7 WildAnimal', b: '12,7', x: '11,7' })
    .declare('a', 'Block', 'block pushed')
    .expect({ asks: 'home push' });
  position({ a: '10,7', x: '11,7 WildAnimal', y: '9,7' }).block('x', 'block pushed').expect({ asks: 'home push' });
});
