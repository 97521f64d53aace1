import { expect, test } from 'vitest';
import { position } from '../rules/position.test-kit.ts';

const holding = (a, players = {}, settings = {}) => position({ a: `5,7 ${a}`, ...players }, { ball: 'a', ...settings });

test('Accurate is +1 to pass', () => {
  holding('Accurate', { b: '11,7' }).throw('b', 'pass 3+, catch 3+').expect({ ball: 'b' });
});

const blocked = (players = {}, settings = {}) =>
  position({ a: '10,7', x: '11,7 DumpOff', y: '14,7', ...players }, { ball: 'x', ...settings }).block('x');

test('Dump-Off throws a Quick pass before the dice, and the block goes ahead', () => {
  const game = blocked().expect({ asks: 'away dump off' });
  expect(['14,7', '15,7'].map((square) => game.offers('Square').includes(square))).toEqual([true, false]);
  game.aim('y', 'pass 4+, catch 3+, block pushed').expect({ ball: 'y', asks: 'home push' });
  blocked().decline('block pushed').expect({ ball: 'x', asks: 'home push' });
  position({ a: '10,7', x: '11,7 DumpOff' }).block('x', 'block pushed').expect({ asks: 'home push' });
});

test('Dump-Off has no team re-roll, no turnover and no Pass Block', () => {
  blocked({ b: '13,10 PassBlock' }, { rerolls: 1 })
    .aim('y', 'pass 1, scatter N, block pushed')
    .decline()
    .expect({ ball: '11,6', asks: 'home push', Turnovers: '0-0' });
});

test('Dump-Off can be intercepted', () => {
  blocked({ b: '13,7' })
    .aim('y')
    .expect({ asks: 'home interceptor' })
    .choose('b', 'interception 6, block pushed')
    .expect({ ball: 'b' });
});

test('Dump-Off that scores stops the block, and costs the scorer a turn', () => {
  position({ a: '4,7', x: '3,7 DumpOff', y: '0,7' }, { ball: 'x', playOn: true })
    .block('x')
    .aim('y', 'pass 4, catch 3')
    .expect({ score: '0-1', turns: '1-1', Blocks: '0-0', asks: 'away set up' });
});

test('Dump-Off is thrown once in an action, however often Frenzy blocks', () => {
  blocked({ a: '10,7 Frenzy' })
    .aim('y', 'pass 1, scatter W, catch 1, scatter E, catch 6, block pushed')
    .expect({ ball: 'x' })
    .push('12,6', 'block pushed')
    .expect({ asks: 'home push' });
});

test('Dump-Off nests the skills of a pass inside a block', () => {
  blocked({ x: '11,7 DumpOff SafeThrow Pass', y: '14,7 DivingCatch Catch', b: '12,6 ag6' })
    .aim('y')
    .choose('b', 'interception 6, safe-throw 2, pass 1 4, scatter S E W')
    .step('14,8', 'catch 1 4, block pushed pushed')
    .expect({ ball: 'y', y: '14,8', asks: 'home push' });
});

test('Dump-Off does not let the other target of a Multiple Block dive out of it', () => {
  blocked({ a: '10,7 st6 MultipleBlock', y: '11,8 DivingCatch' })
    .block('y')
    .aim('y', 'pass 3, scatter E E W E, block pushed')
    .expect({ y: '11,8', asks: 'home push' });
});

test('Dump-Off aimed at the blocker does not let him dive away from his own block', () => {
  blocked({ a: '10,7 DivingCatch' })
    .aim('a', 'pass 3, scatter W W E N, block pushed')
    .expect({ a: '10,7', ball: '9,6', asks: 'home push' });
});

test('Hail Mary Pass goes anywhere, is never accurate, and cannot be intercepted or blocked', () => {
  const thrown = (dice) =>
    holding('HailMaryPass', { b: '24,7', x: '6,7 PassBlock' }).declare('a', 'Pass').play('HailMary').aim('b', dice);
  thrown('hail-mary 2+, scatter N E SW, catch 4+').expect({ ball: 'b', asks: 'home turn', Completions: '0-0' });
  thrown('hail-mary <2, scatter N').expect({ ball: '5,6', asks: 'away turn' });
});

test('Hail Mary Pass is not thrown in a Blizzard', () => {
  expect(holding('HailMaryPass', {}, { weather: 'blizzard' }).declare('a', 'Pass').can('HailMary')).toBe(false);
});

test('Pass re-rolls a fumble, and an inaccurate pass if the coach wishes', () => {
  holding('Pass', { b: '11,7' }).throw('b', 'pass 1 4, catch 3').expect({ ball: 'b' });
  const inaccurate = () => holding('Pass', { b: '11,7' }).throw('b', 'pass 3');
  inaccurate().play('SkillReroll', 'pass 4+, catch 3').expect({ ball: 'b' });
  inaccurate().decline('scatter N N N N').expect({ ball: '11,3' });
});

test('Safe Throw cancels an interception on 2+', () => {
  const intercepted = (dice) =>
    holding('SafeThrow', { b: '11,7', x: '8,7' }).throw('b').choose('x', `interception 6, ${dice}`);
  intercepted('safe-throw 2+, pass 4, catch 3').expect({ ball: 'b', Interceptions: '0-0' });
  intercepted('safe-throw <2').expect({ ball: 'x', asks: 'away turn' });
});

test.each([
  ['8,7', 3],
  ['11,7', 3],
  ['15,7', 4],
  ['18,7', 5],
])('Strong Arm throws to %s on %i+', (b, need) => {
  holding('StrongArm', { b }).throw('b', `pass ${need}+, catch 3`).expect({ ball: 'b' });
});

test('Strong Arm reaches no further', () => {
  expect(holding('StrongArm').declare('a', 'Pass').play('Throw').offers('Square')).not.toContain('19,7');
});
