import { expect, test } from 'vitest';
import { position } from '../rules/position.test-kit.ts';

const lifting = (players = {}, settings = {}) =>
  position({ a: '10,7 ThrowTeammate', b: '9,7 RightStuff', ...players }, settings).lift('b');

test('Throw Teammate takes a standing team-mate with Right Stuff, on a Pass action', () => {
  const around = { b: '9,7 RightStuff', c: '9,8', d: '9,6 RightStuff prone', x: '11,7 RightStuff' };
  const offered = (a, action) =>
    position({ a, ...around })
      .declare('a', action)
      .offers('ThrowTeammate');
  expect(offered('10,7 ThrowTeammate', 'Pass')).toEqual(['9,7']);
  expect([offered('10,7 ThrowTeammate', 'Move'), offered('10,7', 'Pass')]).toEqual([[], []]);
});

test('Throw Teammate reaches Short range, counts a band longer, and cannot be intercepted', () => {
  expect(['16,7', '17,7'].map((square) => lifting().offers('Square').includes(square))).toEqual([true, false]);
  lifting().aim('13,7', 'pass 4+, landing 4+').expect({ b: '13,7', asks: 'home turn' });
  lifting({ x: '13,7 PassBlock' }).aim('16,7', 'pass 5+, landing 4+').expect({ b: '16,7' });
});

test('Right Stuff may act after landing, if he has not yet, and may be thrown if he has', () => {
  expect(lifting().aim('13,7', 'pass 4, landing 4').offers('DeclareMove')).toEqual(['b', 'm']);
  const game = position({ a: '10,7 ThrowTeammate', b: '8,7 RightStuff' })
    .declare('b', 'Move')
    .step('9,7')
    .play('EndAction');
  expect(game.lift('b').aim('13,7', 'pass 4, landing 4').offers('DeclareMove')).toEqual(['m']);
});

test('an inaccurate throw scatters three times, and lands at -1, less tackle zones', () => {
  lifting().aim('13,7', 'pass 3, scatter E E N, landing 5+').expect({ b: '15,6' });
  lifting({ x: '14,7' }).aim('13,7', 'pass 4, landing 5+').expect({ b: '13,7' });
});

test('after a fumble he lands in his own square, as if scattered', () => {
  lifting().aim('13,7', 'pass 1, landing 5+').expect({ b: '9,7', asks: 'home turn' });
});

test('a failed landing is a turnover, with or without the ball', () => {
  lifting().aim('13,7', 'pass 4, landing <4, armour 2').expect({ b: 'prone 13,7', asks: 'away turn' });
  lifting({}, { ball: 'b' }).aim('13,7', 'pass 4, landing 1, armour 2, scatter E').expect({ ball: '14,7' });
});

test('a carrier who lands in the end zone scores, and one who lands on the ball bounces it', () => {
  lifting({ a: '22,7 ThrowTeammate', b: '21,7 RightStuff' }, { ball: 'b' })
    .aim('25,7', 'pass 4, landing 4')
    .expect({ score: '1-0' });
  lifting({}, { ball: '13,7' }).aim('13,7', 'pass 4, landing 4, scatter E').expect({ ball: '14,7', asks: 'home turn' });
});

test("on an occupied square, the thrower's coach pushes the occupant to any side, and both fall", () => {
  const game = lifting({ x: '13,7' }).aim('x', 'pass 4').expect({ asks: 'home push' });
  expect(game.offers('Push')).toHaveLength(8);
  game.push('12,7', 'armour 2 2').expect({ b: 'prone 13,7', x: 'prone 12,7', asks: 'away turn' });
});

test('in a crash, the ball bounces from where its carrier falls', () => {
  const crash = (ball) => lifting({ x: '13,7' }, { ball }).aim('x', 'pass 4').push('14,7', 'armour 2 2, scatter N');
  crash('b').expect({ ball: '13,6' });
  crash('x').expect({ ball: '14,6' });
});

test('an occupant with no empty square is chained', () => {
  const corner = { a: '22,14 ThrowTeammate', b: '21,14 RightStuff', x: '25,14', u: '24,14', v: '24,13', w: '25,13' };
  const game = lifting(corner).aim('x', 'pass 4').push('25,13').push('25,12', 'armour 2 2');
  game.expect({ b: 'prone 25,14', x: 'prone 25,13', w: '25,12' });
});

test('an occupant who stands firm falls where he is, and the thrown player beside him', () => {
  lifting({ x: '13,7 StandFirm' })
    .aim('x', 'pass 4')
    .accept('armour 2 2')
    .expect({ x: 'prone 13,7', b: expect.stringMatching(/^prone 1[234],[678]$/) });
});

test('off the pitch, the crowd injures him and throws in his ball, for a turnover', () => {
  const players = { a: '10,2 ThrowTeammate', b: '9,2 RightStuff' };
  lifting(players).aim('10,0', 'pass 3, scatter N, injury 8').expect({ b: 'knocked out', asks: 'away turn' });
  lifting(players, { ball: 'b' })
    .aim('10,0', 'pass 3, scatter E N, injury 2, throw-in-direction 3, throw-in-distance 5, scatter E')
    .expect({ b: 'reserve', ball: '12,5' });
});

const hungry = (players = {}, settings = {}) => lifting({ a: '10,7 ThrowTeammate AlwaysHungry', ...players }, settings);

test('Always Hungry throws on 2+, and eats on two 1s, which is a turnover only with the ball', () => {
  hungry().aim('13,7', 'always-hungry 2+, pass 4, landing 4').expect({ b: '13,7' });
  hungry({ b: '9,7 RightStuff Regeneration' })
    .aim('13,7', 'always-hungry <2 <2')
    .expect({ b: 'casualty', asks: 'home turn' });
  hungry({}, { ball: 'b' }).aim('13,7', 'always-hungry 1 1, scatter W').expect({ ball: '8,7', asks: 'away turn' });
});

test('Always Hungry otherwise drops him prone beside the thrower, felling whoever is there', () => {
  hungry().aim('13,7', 'always-hungry 1 2+, scatter S').expect({ b: 'prone 10,8', asks: 'home turn' });
  hungry({ x: '11,7' })
    .aim('13,7', 'always-hungry 1 2, scatter E')
    .push('12,7', 'armour 2')
    .expect({ b: 'prone 11,7', x: 'prone 12,7', asks: 'home turn' });
});

test('Always Hungry may drop him into the crowd, which is a turnover only with the ball', () => {
  const dropped = (settings, dice) =>
    hungry({ a: '10,0 ThrowTeammate AlwaysHungry', b: '9,0 RightStuff' }, settings).aim('13,0', dice);
  const dice = 'always-hungry 1 2, scatter N, injury 2';
  dropped({}, dice).expect({ b: 'reserve', asks: 'home turn' });
  dropped({ ball: 'b' }, `${dice}, throw-in-direction 3, throw-in-distance 4, scatter E`).expect({
    ball: '11,4',
    asks: 'away turn',
  });
});

test('Pass and Accurate count for a thrown team-mate, and a thrower who is landed on drops his ball', () => {
  lifting({ a: '10,7 ThrowTeammate Pass Accurate' }, { ball: 'a' })
    .aim('11,7', 'pass 1 <3, scatter W N S')
    .push('11,7', 'armour 2 2, scatter E')
    .expect({ a: 'prone 11,7', b: 'prone 10,7', ball: '12,7', asks: 'away turn' });
});
