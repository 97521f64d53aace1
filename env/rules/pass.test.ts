import { expect, test } from 'vitest';
import { position } from './position.test-kit.ts';

const holding = (players) => position({ a: '5,7', ...players }, { ball: 'a' });

test.each([
  ['Quick', '8,7', 3],
  ['Quick', '7,9', 3],
  ['Short', '9,7', 4],
  ['Short', '8,9', 4],
  ['Short', '11,10', 4],
  ['Long', '12,7', 5],
  ['Long', '10,12', 5],
  ['Long', '15,9', 5],
  ['Long Bomb', '15,10', 6],
  ['Long Bomb', '18,8', 6],
])('a %s pass from 5,7 to %s needs %i+, and the catch is +1', (_, b, need) => {
  holding({ b }).throw('b', `pass ${need}+, catch 3+`).expect({ ball: 'b', asks: 'home turn', Completions: '1-0' });
});

test("a throw reaches as far as the ruler, and not the thrower's own square", () => {
  const squares = position({ a: '0,0' }, { ball: 'a' }).declare('a', 'Pass').play('Throw').offers('Square');
  const furthest = (y) => Math.max(-1, ...squares.filter((at) => at.endsWith(`,${y}`)).map((at) => parseInt(at)));
  expect(Array.from({ length: 15 }, (_, y) => furthest(y))).toEqual([
    13, 13, 12, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 1, -1,
  ]);
  expect(squares).not.toContain('0,0');
});

test('only the carrier throws, on a Pass action, and he may fetch the ball first', () => {
  expect(holding({}).declare('a', 'Move').can('Throw')).toBe(false);
  const game = position({ a: '5,7', b: '8,7' }, { ball: '6,7' }).declare('a', 'Pass');
  expect(game.can('Throw')).toBe(false);
  game.step('6,7', 'pick-up 3').throw('b', 'pass 3, catch 3').expect({ ball: 'b' });
});

test('tackle zones hinder the thrower and the catcher', () => {
  holding({ b: '8,7', x: '4,7', y: '9,7', z: '9,8' }).throw('b', 'pass 4+, catch 5+').expect({ ball: 'b' });
});

test('a natural 1 is a fumble, which is a turnover even if a team-mate catches it', () => {
  holding({ a: '5,7 ag6', b: '8,7' }).throw('b', 'pass 1, scatter N').expect({ ball: '5,6', asks: 'away turn' });
  holding({ b: '8,7', c: '5,6' }).throw('b', 'pass 1, scatter N, catch 4+').expect({ ball: 'c', asks: 'away turn' });
});

test('a modified 1 or less fumbles, unless it meets the target', () => {
  holding({}).throw('18,7', 'pass 3, scatter N').expect({ ball: '5,6' });
  holding({}).throw('18,7', 'pass 4, scatter N N N N').expect({ ball: '18,3' });
  holding({ a: '5,7 ag6', b: '18,7' }).throw('b', 'pass 3+, catch 3').expect({ ball: 'b' });
});

test('an inaccurate pass scatters three times, and only the last square counts', () => {
  holding({ b: '8,7', c: '9,7', d: '11,7' })
    .throw('b', 'pass <3, scatter E E E, catch 4+')
    .expect({ ball: 'd', asks: 'home turn', Completions: '0-0' });
});

test('a pass that scatters off the pitch is thrown in at once', () => {
  holding({ a: '5,2' })
    .throw('5,0', 'pass 2, scatter E N, throw-in-direction 4, throw-in-distance 6, scatter S')
    .expect({ ball: '6,7', asks: 'away turn' });
});

test('it is a turnover unless the side holds the ball when it rests', () => {
  const players = { b: '8,7', c: '8,8', x: '10,7' };
  holding(players).throw('b', 'pass 3, catch <3, scatter N').expect({ ball: '8,6', asks: 'away turn' });
  holding(players).throw('b', 'pass 3, catch <3, scatter S, catch 4+').expect({ ball: 'c', asks: 'home turn' });
  holding(players).throw('9,7', 'pass 4, scatter E, catch 4+').expect({ ball: 'x', asks: 'away turn' });
});

test('the catcher may still act, and the thrower may not', () => {
  const game = holding({ b: '8,7' }).throw('b', 'pass 3, catch 3');
  expect(game.offers('DeclareMove')).toEqual(['b', 'm']);
});

test('the defending coach picks one interceptor from those under the ruler, with tackle zones', () => {
  const under = { o: '8,7', p: '8,8', q: '6,6' };
  const notUnder = { r: '8,9', s: '4,7', t: '12,7', u: '5,8', v: '11,6', w: '9,7 prone' };
  const game = holding({ b: '11,7', ...under, ...notUnder }).throw('b');
  expect(game.expect({ asks: 'away interceptor' }).offers('Player')).toEqual(['o', 'p', 'q']);
});

test('an interception is -2, less tackle zones, and comes before the pass roll', () => {
  const players = { b: '11,7', x: '8,7 ag5' };
  holding(players)
    .throw('b')
    .choose('x', 'interception 4+')
    .expect({ ball: 'x', asks: 'away turn', Interceptions: '0-1' });
  holding({ ...players, c: '8,8' })
    .throw('b')
    .choose('x', 'interception <5, pass 4, catch 3')
    .expect({ ball: 'b' });
  holding(players).throw('b').decline('pass 4, catch 3').expect({ ball: 'b' });
});

test('a hand-off goes to an adjacent team-mate who can catch, at +1, and ends the action', () => {
  const game = holding({ b: '6,7', c: '4,7 prone', d: '7,7' }).declare('a', 'HandOff');
  expect(game.offers('HandOff')).toEqual(['6,7']);
  game.handOff('b', 'catch 3+').expect({ ball: 'b', asks: 'home turn', Completions: '0-0', HandOffs: '1-0' });
});

test('a dropped hand-off is a turnover unless the side catches the bounce', () => {
  holding({ b: '6,7' }).handOff('b', 'catch <3, scatter E').expect({ ball: '7,7', asks: 'away turn' });
  holding({ b: '6,7' }).handOff('b', 'catch <3, scatter W, catch 4+').expect({ ball: 'a', asks: 'home turn' });
});
