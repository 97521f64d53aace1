import { expect, test } from 'vitest';
import { barePosition, position } from './position.test-kit.ts';

const DUEL = { a: '10,7', x: '11,7' };
/** Prone, so that they assist nobody. */
const WALL = { u: '12,6 prone', v: '12,7 prone', w: '12,8 prone' };

test.each([
  ['11,7', ['12,6', '12,7', '12,8']],
  ['11,8', ['12,8', '11,9', '12,9']],
  ['10,6', ['9,5', '10,5', '11,5']],
  ['9,6', ['8,5', '9,5', '8,6']],
])('a push from 10,7 on %s has three squares', (x, squares) => {
  expect(position({ a: '10,7', x }).block('x', 'block pushed').offers('Push')).toEqual(squares);
});

test('empty squares come first; the ball is no obstacle, and bounces with no turnover', () => {
  position({ ...DUEL, u: WALL.u, v: WALL.v }, { ball: '12,8' })
    .block('x', 'block pushed')
    .decline('scatter E')
    .expect({ x: '12,8', ball: '13,8', asks: 'home turn' });
});

test('with none empty, the blocking coach picks each link of a chain, and only the target falls', () => {
  const game = position({ ...DUEL, ...WALL, b: '13,7', y: '13,6', z: '13,8' }).block('x', 'block down');
  expect(game.offers('Push')).toEqual(['12,6', '12,7', '12,8']);
  game.push('12,7').expect({ asks: 'home push' }).push('13,8');
  expect(game.offers('Push')).toEqual(['14,8', '13,9', '14,9']);
  game.push('14,9').step('11,7', 'armour 2');
  game.expect({ a: '11,7', x: 'prone 12,7', v: 'prone 13,8', z: '14,9', asks: 'home turn' });
});

test('a chain cannot turn back on a player who is already in it', () => {
  const ring = '12,6 12,7 12,8 13,8 13,9 12,9 13,10 12,10 11,10 11,11 10,11 10,10 9,11 9,10 9,9 8,9 8,8 9,8 8,7 9,7';
  const players = ring.split(' ').map((square, index) => ['bcdefghijknopqrstuvw'[index], `${square} prone`]);
  const game = barePosition({ ...DUEL, ...Object.fromEntries(players) }).block('x', 'block pushed');
  for (const square of ['12,8', '12,9', '11,10', '10,10', '9,9', '9,8']) game.push(square);
  // The third square away from the last push is the blocker's.
  expect(game.offers('Push')).toEqual(['8,7', '9,7']);
});

test('an empty square comes before the crowd', () => {
  const game = position({ a: '10,0', x: '11,0' }).block('x', 'block pushed');
  expect(game.offers('Push')).toEqual(['12,0', '12,1']);
});

test('the crowd comes before a chain', () => {
  position({ a: '10,0', x: '11,0', y: '12,0', z: '12,1' })
    .block('x', 'block pushed')
    .decline('injury 7')
    .expect({ x: 'reserve', y: '12,0', z: '12,1' });
});

test.each([
  [7, 'reserve'],
  [8, 'knocked out'],
  [10, 'casualty'],
])('the crowd rolls no armour, and an injury of %i leaves him %s', (injury, x) => {
  position({ a: '10,1', x: '10,0' })
    .block('x', 'block down')
    .step('10,0', `injury ${injury}`)
    .expect({ a: '10,0', x, asks: 'home turn' });
});

test.each([
  ['24,7', '25,7'],
  ['1,7', '0,7'],
  ['10,13', '10,14'],
  ['1,1', '0,0'],
  ['24,13', '25,14'],
])('a push from %s on %s goes into the crowd', (a, x) => {
  position({ a, x }).block('x', 'block pushed').decline('injury 2').expect({ x: 'reserve' });
});

test("a carrier's ball is thrown in from his last square", () => {
  position({ a: '10,1', x: '10,0' }, { ball: 'x' })
    .block('x', 'block pushed')
    .decline('injury 2, throw-in-direction 3, throw-in-distance 5, scatter E')
    .expect({ ball: '11,5', asks: 'home turn' });
});

test('chaining a team-mate into the crowd is a turnover only if he has the ball', () => {
  const players = { a: '10,2', x: '10,1', b: '10,0', y: '9,0', z: '11,0' };
  const chain = (settings) => position(players, settings).block('x', 'block pushed').push('10,0');
  chain({}).decline('injury 2').expect({ b: 'reserve', x: '10,0', asks: 'home turn' });
  chain({ ball: 'b' })
    .decline('injury 2, throw-in-direction 3, throw-in-distance 5, scatter E')
    .expect({ asks: 'away turn' });
});

test.each([
  ['24,14', 'the end line', '21,14'],
  ['25,13', 'the sideline', '25,10'],
  ['24,13', 'the sideline', '25,10'],
])('pushed out of a corner from %s, a carrier has his ball thrown in from %s', (a, _, b) => {
  position({ a, b, x: '25,14' }, { ball: 'x' })
    .block('x', 'block pushed')
    .decline('injury 2, throw-in-direction 3, throw-in-distance 4, catch 4+')
    .expect({ ball: 'b' });
});
