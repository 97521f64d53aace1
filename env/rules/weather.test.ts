import { expect, test } from 'vitest';
import { barePosition, LINES, newMatch, position } from './position.test-kit.ts';

test.each([
  [2, 'sweltering heat'],
  [3, 'very sunny'],
  [4, 'nice'],
  [10, 'nice'],
  [11, 'pouring rain'],
  [12, 'blizzard'],
])('a roll of %i is %s', (roll, weather) => {
  newMatch(LINES, { rules: { weather: true } }, `weather ${roll}, toss 1`).expect({ weather });
});

test('in Sweltering Heat, a 1 after a drive misses the next one, and no more', () => {
  const game = barePosition(LINES, { weather: 'heat', playOn: true, turn: 8, overtime: true });
  game.endTurns(2, 'heat 2+ 6 6 6 6 6 6 <2').setUp().setUp().expect({ d: 'reserve', z: '20,7' });
  game.aim('17,3', 'scatter E, kick-distance 1, scatter E').endTurns(16, 'heat 6 6 6 6 6 6 6, toss 1');
  game.play('Kick').setUp().expect({ d: '5,7' });
});

test('Very Sunny is -1 to pass', () => {
  position({ a: '5,7', b: '8,7' }, { weather: 'sunny', ball: 'a' })
    .throw('b', 'pass 4+, catch 3+')
    .expect({ ball: 'b' });
});

test('Pouring Rain is -1 to pick up, intercept and catch', () => {
  const game = position({ a: '4,7', b: '11,7', x: '8,7 ag5' }, { weather: 'rain', ball: '5,7' }).declare('a', 'Pass');
  game.step('5,7', 'pick-up 4+').throw('b').choose('x', 'interception <5, pass 4+, catch 4+').expect({ ball: 'b' });
});

test.each([
  ['standard', 5],
  ['classic', 3],
])('in a Blizzard, %s rules go for it on %i+', (rules, need) => {
  position({ a: '10,7 ma1' }, { rules, weather: 'blizzard' })
    .step('11,7')
    .step('12,7', `go-for-it ${need}+`)
    .expect({ a: '12,7' });
});

test.each(['5,7', '5,7 StrongArm'])('a Blizzard allows only passes that measure Quick or Short: %s', (a) => {
  const squares = position({ a }, { weather: 'blizzard', ball: 'a' })
    .declare('a', 'Pass')
    .play('Throw')
    .offers('Square');
  expect([squares.includes('11,7'), squares.includes('12,7')]).toEqual([true, false]);
});
