import { expect, test } from 'vitest';
import { PlayerTally } from '../state/tallies.ts';
import { position } from './position.test-kit.ts';

const fell = (dice) => position({ a: '10,7', x: '11,7' }).block('x', 'block down').push('12,7').decline(dice);
const casualtiesBy = (game, id) => game.match.state.playerTally(game.player(id), PlayerTally.Casualties);

test('armour must be beaten, not tied', () => {
  fell('armour 8').expect({ x: 'prone 12,7' });
  fell('armour 9, injury 2').expect({ x: 'stunned 12,7' });
});

test.each([
  [7, 'stunned 12,7'],
  [8, 'knocked out'],
  [9, 'knocked out'],
  [10, 'casualty'],
  [12, 'casualty'],
])('an injury roll of %i leaves him %s', (injury, x) => {
  fell(`armour 12, injury ${injury}`).expect({ x });
});

test('either party to a block is credited with a casualty, but not a fouler or the crowd', () => {
  expect(casualtiesBy(fell('armour 9, injury 10'), 'a')).toBe(1);
  const backfired = position({ a: '10,7', x: '11,7' }).block('x', 'block attacker-down, armour 9, injury 10');
  expect(casualtiesBy(backfired, 'x')).toBe(1);
  expect(casualtiesBy(position({ a: '10,7', x: '11,7 prone' }).foul('x', 'foul 4 5, injury 10'), 'a')).toBe(0);
  expect(casualtiesBy(position({ a: '10,1', x: '10,0' }).block('x', 'block down').decline('injury 10'), 'a')).toBe(0);
});

test("a stunned player turns face up at the end of his side's next turn", () => {
  const game = fell('armour 9, injury 2').endTurns().expect({ x: 'stunned 12,7' });
  expect(game.offers('DeclareMove')).toEqual(['n']);
  game.endTurns().expect({ x: 'prone 12,7' });
});

test('stunned in his own turn, he misses the next one too', () => {
  const game = position({ a: '10,7', x: '11,7' }).step('9,7', 'dodge 1, armour 9, injury 2');
  game.endTurns().expect({ a: 'stunned 9,7', asks: 'home turn' }).endTurns().expect({ a: 'prone 9,7' });
});

test('a turnover does not stop him turning over', () => {
  position({ a: '10,7', b: '5,5 stunned', x: '11,7' }).step('9,7', 'dodge 1, armour 2').expect({ b: 'prone 5,5' });
});

const FOUL = { a: '10,7', x: '11,7 prone' };

test('a foul comes after any move, has a prone or stunned victim, and ends the action', () => {
  const game = position({ a: '9,7', x: '11,7 prone', y: '11,8 stunned', z: '11,6', b: '10,8 prone' });
  expect(game.declare('a', 'Foul').step('10,7').offers('Foul')).toEqual(['11,7', '11,8']);
  game.foul('y', 'foul 4 5, injury 8').expect({ y: 'knocked out', asks: 'home turn' });
});

test('a foul has no bonus but its assists, and none count against it', () => {
  position(FOUL).foul('x', 'foul 3 5').expect({ x: 'prone 11,7' });
  const helped = { ...FOUL, b: '12,7', c: '12,6', y: '9,7' };
  position(helped).foul('x', 'foul 3 4, injury 7').expect({ x: 'stunned 11,7' });
  position(helped).foul('x', 'foul 2 4').expect({ x: 'prone 11,7' });
  position({ ...FOUL, b: '12,7', y: '13,7' })
    .foul('x', 'foul 3 5')
    .expect({ x: 'prone 11,7' });
});

test('a double sends the fouler off for a turnover; the injury stands, and his ball bounces', () => {
  position(FOUL).foul('x', 'foul 1 1').expect({ a: 'sent off', x: 'prone 11,7', asks: 'away turn' });
  position(FOUL, { ball: 'a' })
    .foul('x', 'foul 5 5, injury 10, scatter W')
    .expect({ a: 'sent off', x: 'casualty', ball: '9,7', SendingsOff: '1-0' });
});

test('the injury dice send nobody off', () => {
  position(FOUL).foul('x', 'foul 4 5, injury 12').expect({ a: '10,7', asks: 'home turn' });
});
