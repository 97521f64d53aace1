import { expect, test } from 'vitest';
import { position } from './position.test-kit.ts';

test('a player steps to any empty neighbour on the pitch', () => {
  expect(position({ a: '10,7' }).declare('a', 'Move').offers('Step')).toHaveLength(8);
  const corner = position({ a: '0,0', b: '1,0', x: '0,1 prone' }).declare('a', 'Move');
  expect(corner.offers('Step')).toEqual(['1,1']);
});

test.each([
  ['standard', 4],
  ['classic', 2],
])('under %s rules he goes for it twice past his MA, on %i+', (rules, need) => {
  position({ a: '10,7 ma2' }, { rules })
    .walk('11,7 12,8')
    .step('13,8', `go-for-it ${need}+`)
    .step('14,8', `go-for-it ${need}+`)
    .expect({ a: '14,8', asks: 'home turn', GoForIts: '2-0' });
});

test('failing to go for it fells him in the new square, with an armour roll and a turnover', () => {
  position({ a: '10,7 ma1' })
    .step('11,7')
    .step('12,7', 'go-for-it <4, armour <9')
    .expect({ a: 'prone 12,7', asks: 'away turn', Turnovers: '1-0' });
});

test.each([
  [1, 5],
  [2, 4],
  [3, 3],
  [4, 2],
  [5, 2],
  [6, 2],
])('AG %i dodges into the open on %i+', (ag, need) => {
  const start = () => position({ a: `10,7 ag${ag}`, x: '11,7' });
  start().step('9,7', `dodge ${need}+`).expect({ a: '9,7', asks: 'home action' });
  start().step('9,7', `dodge <${need}, armour 2`).expect({ a: 'prone 9,7', asks: 'away turn' });
});

test('each tackle zone on the new square costs 1, and a 6 always succeeds', () => {
  position({ a: '10,7', x: '11,7' }).step('10,6', 'dodge 4+');
  position({ a: '10,7', x: '11,7', y: '9,5' }).step('10,6', 'dodge 5+');
  position({ a: '10,7 ag1', x: '11,7', y: '9,5', z: '10,5' }).step('10,6', 'dodge 6+').expect({ a: '10,6' });
});

test('entering a tackle zone takes no roll, and nor does leaving a prone or stunned player', () => {
  position({ a: '9,7', x: '11,7' }).step('10,7').expect({ a: '10,7' });
  position({ a: '10,7', x: '11,7 prone', y: '11,8 stunned' }).step('9,7').expect({ a: '9,7' });
});

test('one step rolls to go for it, then to dodge, then to pick up', () => {
  const start = () => position({ a: '9,7 ma1', x: '11,8' }, { ball: '10,6' }).step('10,7');
  start().step('10,6', 'go-for-it 4, dodge 3, pick-up 3').expect({ ball: 'a' });
  start().step('10,6', 'go-for-it 1, armour 2, scatter N').expect({ a: 'prone 10,6', ball: '10,5' });
});

test('standing up costs three squares and no dodge', () => {
  const game = position({ a: '10,7 ma4 prone', x: '11,7' }).declare('a', 'Move').expect({ a: '10,7' });
  game.step('9,7', 'dodge 3').step('8,7', 'go-for-it 4');
});

test('a prone player may blitz or pass, but not take a Block action; a stunned one does nothing', () => {
  const game = position({ a: '10,7 prone', b: '10,8 stunned', x: '11,7' });
  expect(game.offers('DeclareBlock')).toEqual([]);
  for (const kind of ['DeclareMove', 'DeclareBlitz', 'DeclarePass']) expect(game.offers(kind)).toEqual(['a', 'm']);
});

test('with MA under 3, standing up takes a 4+ and all his MA, and failing is no turnover', () => {
  const start = () => position({ a: '10,7 ma2 prone' });
  start().declare('a', 'Move', 'stand-up 4+').step('11,7', 'go-for-it 4');
  const failed = start().declare('a', 'Move', 'stand-up <4').expect({ a: 'prone 10,7', asks: 'home turn' });
  expect(failed.offers('DeclareMove')).toEqual(['m']);
  position({ a: '10,7 ma3 prone' }).declare('a', 'Move').expect({ a: '10,7' });
});

test('a pick-up is +1, less tackle zones, and costs no movement', () => {
  position({ a: '10,7 ma2' }, { ball: '11,7' }).step('11,7', 'pick-up 3+').step('12,7').expect({ ball: 'a' });
  position({ a: '10,7', x: '12,7', y: '12,8' }, { ball: '11,7' }).step('11,7', 'pick-up 5+').expect({ ball: 'a' });
});

test('a failed pick-up bounces and is a turnover, even if a team-mate catches it', () => {
  const start = () => position({ a: '10,7', b: '12,7' }, { ball: '11,7' });
  start().step('11,7', 'pick-up <3, scatter S').expect({ a: '11,7', ball: '11,8', asks: 'away turn' });
  start().step('11,7', 'pick-up <3, scatter E, catch 4+').expect({ ball: 'b', asks: 'away turn' });
});

test('a carrier who falls drops the ball where he ends up, after his armour is rolled', () => {
  position({ a: '10,7', x: '11,7' }, { ball: 'a' })
    .step('9,7', 'dodge 1, armour 9, injury 8, scatter W')
    .expect({ a: 'knocked out', ball: '8,7' });
});

test('a ball that a player falls on bounces, even if he is carried off', () => {
  position({ a: '10,7', x: '11,7' }, { ball: '9,7' })
    .step('9,7', 'dodge 1, armour 9, injury 8, scatter W')
    .expect({ a: 'knocked out', ball: '8,7' });
  position({ a: '10,7', x: '11,7' }, { ball: '12,7' })
    .block('x', 'block down')
    .push('12,7')
    .decline('armour 9, injury 10, scatter E')
    .expect({ x: 'casualty', ball: '13,7' });
});
