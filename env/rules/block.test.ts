import { expect, test } from 'vitest';
import { position } from './position.test-kit.ts';

const DUEL = { a: '10,7', x: '11,7' };

test.each([
  [3, 3, 'pushed', 'home push'],
  [4, 3, 'pushed down', 'home block die'],
  [6, 3, 'pushed down', 'home block die'],
  [7, 3, 'pushed down down', 'home block die'],
  [3, 4, 'pushed down', 'away block die'],
  [3, 6, 'pushed down', 'away block die'],
  [3, 7, 'pushed down down', 'away block die'],
])('ST %i against ST %i rolls %s, and asks %s', (attack, defence, dice, asks) => {
  position({ a: `10,7 st${attack}`, x: `11,7 st${defence}` })
    .block('x', `block ${dice}`)
    .expect({ asks });
});

test('the coach picks among the faces shown', () => {
  const game = position({ ...DUEL, a: '10,7 st4' }).block('x', 'block 1 6');
  expect(game.offers('Die')).toEqual(['die attacker down', 'die defender down']);
  game.pick('AttackerDown', 'armour 2').expect({ a: 'prone 10,7', x: '11,7' });
});

test.each([
  ['a team-mate beside the target assists', { b: '12,7' }, 'pushed down', 'home block die'],
  ['an opponent beside the blocker assists', { y: '9,7' }, 'pushed down', 'away block die'],
  ['assists on both sides cancel', { b: '12,6', y: '9,7' }, 'pushed', 'home push'],
  [
    'four assists make three dice',
    { b: '12,6', c: '12,8', d: '11,6', e: '11,8' },
    'pushed down down',
    'home block die',
  ],
  ['one beside the blocker alone does not', { b: '9,7' }, 'pushed', 'home push'],
  ['nor does a prone one', { b: '12,6 prone' }, 'pushed', 'home push'],
  ['nor one in another tackle zone', { b: '12,6', y: '13,5' }, 'pushed', 'home push'],
  ['nor an opponent in another tackle zone', { y: '9,7', b: '8,7' }, 'pushed', 'home push'],
  ['a prone opponent engages nobody', { b: '12,6', y: '13,5 prone' }, 'pushed down', 'home block die'],
])('assists: %s', (_, others, dice, asks) => {
  position({ ...DUEL, ...others })
    .block('x', `block ${dice}`)
    .expect({ asks });
});

test('Attacker Down fells the blocker, for a turnover', () => {
  position(DUEL).block('x', 'block 1, armour 2').expect({ a: 'prone 10,7', x: '11,7', asks: 'away turn' });
});

test("Both Down fells both where they stand, and the target's armour is rolled first", () => {
  position({ a: '10,7 av9', x: '11,7 av7' })
    .block('x', 'block 2, armour 8+, injury 2, armour <10')
    .expect({ a: 'prone 10,7', x: 'stunned 11,7', asks: 'away turn' });
});

test.each([3, 4])('a %i is Pushed, which ends a Block action', (face) => {
  position(DUEL).block('x', `block ${face}`).push('12,7').decline().expect({ a: '10,7', x: '12,7', asks: 'home turn' });
});

test.each([5, 6])('a %i pushes and fells, with armour after the follow-up', (face) => {
  position(DUEL)
    .block('x', `block ${face}`)
    .push('12,8')
    .expect({ asks: 'home follow up' })
    .step('11,7', 'armour 2')
    .expect({ a: '11,7', x: 'prone 12,8', asks: 'home turn', Blocks: '1-0' });
});

test('following up takes no dodge', () => {
  position({ ...DUEL, y: '9,7', b: '8,7' })
    .block('x', 'block pushed')
    .push('12,7')
    .step('11,7')
    .expect({ a: '11,7' });
});

test('a Block action has no movement, and only standing opponents as targets', () => {
  const game = position({ ...DUEL, y: '11,8 prone', b: '10,8' }).declare('a', 'Block');
  expect([game.offers('Block'), game.offers('Step')]).toEqual([['11,7'], []]);
  expect(position({ a: '10,7', x: '11,7 prone' }).can('DeclareBlock')).toBe(false);
  expect(position(DUEL).declare('a', 'Move').can('Block')).toBe(false);
});

test('a Blitz has one block at any point, for a square; the follow-up is free', () => {
  const game = position({ a: '9,7 ma3', x: '11,7' }).declare('a', 'Blitz').step('10,7');
  game.block('x', 'block pushed').push('12,7').step('11,7');
  expect(game.can('Block')).toBe(false);
  game.step('10,7', 'dodge 3').step('9,7', 'go-for-it 4');
});

test("a Blitz's block may be paid for by going for it, which is rolled first", () => {
  const start = () => position({ a: '9,7 ma1', x: '11,7' }).declare('a', 'Blitz').step('10,7');
  start().block('x', 'go-for-it 4+, block pushed').expect({ asks: 'home push' });
  start().block('x', 'go-for-it <4, armour 2').expect({ a: 'prone 10,7', x: '11,7', asks: 'away turn', Blocks: '0-0' });
});

test('with no square left, a Blitz has no block', () => {
  position({ a: '7,7 ma1', x: '11,7' })
    .declare('a', 'Blitz')
    .step('8,7')
    .step('9,7', 'go-for-it 6')
    .step('10,7', 'go-for-it 6')
    .expect({ asks: 'home turn' });
});
