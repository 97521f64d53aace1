import { expect, test } from 'vitest';
import { position } from '../rules/position.test-kit.ts';

const duel = (a, x = '', settings = {}) => position({ a: `10,7 ${a}`, x: `11,7 ${x}` }, settings);
const holding = (players) => position({ a: '5,7', ...players }, { ball: 'a' });

test('Catch re-rolls a failed catch, hand-off or interception', () => {
  holding({ b: '8,7 Catch' }).throw('b', 'pass 3, catch 1 3+').expect({ ball: 'b' });
  holding({ b: '6,7 Catch' }).handOff('b', 'catch 1 3+').expect({ ball: 'b' });
  holding({ b: '8,7', x: '7,7 Catch' }).throw('b').choose('x', 'interception 1 6+').expect({ ball: 'x' });
});

test('Diving Catch steps, with no dodge, to a pass that missed him by a square', () => {
  const missed = () =>
    holding({ b: '8,7 DivingCatch', x: '9,8' })
      .throw('b', 'pass 2, scatter N E W')
      .expect({ asks: 'home diving catch' });
  missed().step('8,6', 'catch 4+').expect({ b: '8,6', ball: 'b', asks: 'home turn', Completions: '0-0' });
  missed().decline('scatter N').expect({ b: '8,7', ball: '8,5', asks: 'away turn' });
});

test('Diving Catch is only for the player at whom the pass was aimed', () => {
  holding({ b: '8,7', c: '9,6 DivingCatch' }).throw('b', 'pass 2, scatter N E W N').expect({ ball: '8,5' });
});

test.each([
  ['', 'down', true],
  ['', 'stumbles', true],
  ['', 'both-down', true],
  ['', 'pushed', false],
  ['', 'attacker-down', false],
  ['Dodge', 'stumbles', false],
  ['Block', 'both-down', false],
])('Diving Tackle on a dodger with "%s" rolls %s: fells him, %s', (skill, face, falls) => {
  duel(skill, 'DivingTackle')
    .step('9,7', 'dodge 3')
    .expect({ asks: 'away diving tackle' })
    .choose('x', `diving-tackle ${face}${falls ? ', armour 2' : ''}`)
    .expect({
      x: 'prone 10,7',
      ...(falls ? { a: 'prone 9,7', asks: 'away turn' } : { a: '9,7', asks: 'home action' }),
    });
});

test('Diving Tackle comes before Shadowing, the pick-up and the touchdown', () => {
  const both = () =>
    position({ a: '10,7', x: '11,7 DivingTackle', y: '11,8 Shadowing' }, { ball: '9,7' }).step('9,7', 'dodge 3');
  both().decline().expect({ asks: 'away shadowing' }).choose('y', 'shadowing 6, pick-up 4+').expect({ ball: 'a' });
  both().choose('x', 'diving-tackle pushed, pick-up 3+').expect({ ball: 'a', y: '11,8' });
  position({ a: '24,7', x: '23,7 DivingTackle' }, { ball: 'a' })
    .step('25,7', 'dodge 3')
    .choose('x', 'diving-tackle down, armour 2, scatter N')
    .expect({ score: '0-0' });
});

test('Diving Tackle by the carrier drops the ball', () => {
  duel('', 'DivingTackle', { ball: 'x' })
    .step('9,7', 'dodge 3')
    .choose('x', 'diving-tackle pushed, scatter N')
    .expect({ ball: '10,6' });
});

test('Dodge stays up on Defender Stumbles, but not on Defender Down', () => {
  duel('', 'Dodge').block('x', 'block stumbles').push('12,7').decline().expect({ x: '12,7' });
  duel('', 'Dodge').block('x', 'block down').push('12,7').decline('armour 2').expect({ x: 'prone 12,7' });
});

test('Dodge re-rolls one failed dodge a turn', () => {
  const game = duel('Dodge').step('10,8', 'dodge 1 4+').step('11,8', 'dodge 1, armour 2');
  game.endTurns().step('11,9', 'dodge 1 3+').expect({ a: '11,9' });
});

test('Jump Up stands for nothing, whatever his MA, and may take a Block action', () => {
  position({ a: '10,7 ma2 JumpUp prone' }).walk('11,7 12,7').expect({ a: '12,7' });
  duel('JumpUp prone').block('x', 'block pushed').expect({ a: '10,7' });
  expect(duel('JumpUp stunned').can('DeclareBlock')).toBe(false);
});

test('Leap goes two squares over anything on a plain agility roll, once a turn', () => {
  const game = duel('ma3 Leap').declare('a', 'Move');
  expect(game.offers('Leap')).toHaveLength(16);
  expect(game.leap('12,7', 'leap 4+').expect({ a: '12,7' }).can('Leap')).toBe(false);
  game.step('13,7', 'dodge 3').step('14,7', 'go-for-it 4');
  duel('Leap').leap('12,7', 'leap <4, armour 2').expect({ a: 'prone 12,7', asks: 'away turn' });
});

test('Leap may be paid for by going for it, and needs an empty square', () => {
  position({ a: '10,7 ma1 Leap' }).step('11,7').leap('13,7', 'go-for-it 4 4, leap 4').expect({ a: '13,7' });
  expect(position({ a: '10,7 ma1 Leap' }).step('11,7').step('12,7', 'go-for-it 4').can('Leap')).toBe(false);
  expect(position({ a: '25,14 Leap', x: '23,14 prone' }).declare('a', 'Move').offers('Leap')).toHaveLength(4);
});

test('Leap rolls no more once he has fallen going for it', () => {
  position({ a: '10,7 ma1 Leap' }).step('11,7').leap('13,7', 'go-for-it 1, armour 2').expect({ a: 'prone 13,7' });
});

test('Side Step lets his own coach pick any empty square, or leave it to the blocker', () => {
  const pushed = () => duel('', 'SideStep').block('x', 'block pushed').expect({ asks: 'away side step' });
  expect(pushed().offers('Push')).toHaveLength(7);
  pushed().push('10,6').step('11,7').expect({ a: '11,7', x: '10,6' });
  pushed().decline().expect({ asks: 'home push' });
});

test('Side Step works in a chain and keeps him from the crowd, unless no square is empty', () => {
  const wall = { u: '12,6 prone', v: '12,7 SideStep', w: '12,8 prone' };
  position({ a: '10,7', x: '11,7', ...wall })
    .block('x', 'block pushed')
    .push('12,7')
    .push('11,6')
    .expect({ x: '12,7', v: '11,6' });
  position({ a: '10,1', x: '10,0 SideStep' }).block('x', 'block pushed').push('9,0').expect({ x: '9,0' });
  position({ a: '24,13', x: '25,14 SideStep', b: '24,14 prone', c: '25,13 prone' })
    .block('x', 'block pushed')
    .decline('injury 2')
    .expect({ x: 'reserve' });
});

test('Sprint goes for it three times', () => {
  const game = position({ a: '10,7 ma1 Sprint' }).step('11,7');
  for (const square of ['12,7', '13,7', '14,7']) game.step(square, 'go-for-it 4+');
  game.expect({ a: '14,7', asks: 'home turn' });
});

test('Sure Feet re-rolls one failed roll to go for it a turn', () => {
  position({ a: '10,7 ma1 SureFeet' })
    .step('11,7')
    .step('12,7', 'go-for-it 1 4+')
    .step('13,7', 'go-for-it 1, armour 2')
    .expect({ a: 'prone 13,7' });
});
