import { expect, test } from 'vitest';
import { barePosition, position } from './position.test-kit.ts';

/** `a` fumbles in his square, and so sets the ball bouncing. */
const fumble = (players, dice) => position(players, { ball: 'a' }).throw('12,7', `pass 1, ${dice}`);

test.each(['9,6', '10,6', '11,6', '9,7', '11,7', '9,8', '10,8', '11,8'].map((ball, index) => [index + 1, ball]))(
  'a %i on the D8 bounces from 10,7 to %s',
  (face, ball) => {
    fumble({ a: '10,7' }, `scatter ${face}`).expect({ ball });
  },
);

test('a standing player must try to catch a bounce, and it bounces off one who is down', () => {
  fumble({ a: '10,7', b: '9,7 prone', x: '8,7', c: '7,7 stunned' }, 'scatter W W, catch <4, scatter W W').expect({
    ball: '6,7',
  });
});

test.each([
  ['10,0', 'N', 1, '14,4'],
  ['10,0', 'N', 2, '14,4'],
  ['10,0', 'NE', 3, '10,4'],
  ['10,0', 'NW', 4, '10,4'],
  ['10,0', 'N', 5, '6,4'],
  ['10,0', 'N', 6, '6,4'],
  ['10,14', 'S', 1, '6,10'],
  ['10,14', 'SW', 3, '10,10'],
  ['0,7', 'W', 1, '4,3'],
  ['0,7', 'SW', 3, '4,7'],
  // At a corner the edge crossed counts, and the sideline if both are.
  ['0,0', 'W', 3, '4,0'],
  ['0,0', 'SW', 3, '4,0'],
  ['0,0', 'NE', 3, '0,4'],
  ['0,0', 'NW', 3, '0,4'],
  ['0,14', 'SW', 3, '0,10'],
])('out of %s to the %s, a throw-in of %i and 4 squares lands on %s', (from, exit, face, b) => {
  const [x, y] = from.split(',').map(Number);
  position({ a: from, b }, { ball: 'a' })
    .throw(`${x + 1},${y}`, `pass 1, scatter ${exit}, throw-in-direction ${face}, throw-in-distance 4, catch 4+`)
    .expect({ ball: 'b' });
});

test('a throw-in that leaves the pitch is repeated from where it left', () => {
  const again = 'throw-in-direction 5, throw-in-distance 9, throw-in-direction 3, throw-in-distance 2';
  fumble({ a: '3,0' }, `scatter N, ${again}, scatter E`).expect({ ball: '3,3' });
});

test('a small pitch has a shorter throw-in', () => {
  barePosition({ a: '1,0', x: '3,2' }, { ball: 'a', pitch: 1 })
    .throw('0,0', 'pass 1, scatter N, throw-in-direction 3, throw-in-distance 1, scatter W')
    .expect({ ball: '0,1' });
});

test('after 32 bounces the ball rests beside where it is', () => {
  const game = fumble({ a: '10,7', b: '9,7 prone', c: '8,7 prone' }, `scatter W${' W E'.repeat(15)} W`);
  game.expect({ ball: expect.stringMatching(/^[789],[678]$/), asks: 'away turn' });
});
