import { expect, test } from 'vitest';
import { position } from '../rules/position.test-kit.ts';

const duel = (a, x = '', settings = {}) => position({ a: `10,7 ${a}`, x: `11,7 ${x}` }, settings);

test('Break Tackle may dodge with ST, once a turn', () => {
  const start = () => duel('st4 ag2 BreakTackle').step('10,8').expect({ asks: 'home break tackle' });
  start().accept('dodge 3+').step('9,8', 'dodge 4+').expect({ a: '9,8' });
  start().decline('dodge 5+').step('9,8').accept('dodge 2+').expect({ a: '9,8' });
});

test('Guard assists blocks while engaged, for either side, but not fouls or from the ground', () => {
  const engaged = { a: '10,7', x: '11,7', y: '13,7' };
  position({ ...engaged, b: '12,7 Guard' })
    .block('x', 'block pushed down')
    .expect({ asks: 'home block die' });
  position({ a: '10,7', x: '11,7', y: '9,7 Guard', b: '8,7' })
    .block('x', 'block pushed down')
    .expect({ asks: 'away block die' });
  position({ ...engaged, b: '12,7 Guard prone' }).block('x', 'block pushed');
  position({ ...engaged, x: '11,7 prone', b: '12,7 Guard' })
    .foul('x', 'foul 3 5')
    .expect({ x: 'prone 11,7' });
});

test('Mighty Blow is +1 to armour and injury on his own blocks', () => {
  duel('MightyBlow').block('x', 'block down').push('12,7').decline('armour 8+, injury 7+').expect({ x: 'knocked out' });
  duel('MightyBlow').block('x', 'block both-down, armour <8 <9').expect({ a: 'prone 10,7', x: 'prone 11,7' });
});

test('Mighty Blow adds nothing when he is blocked, in the crowd or to a foul', () => {
  duel('', 'MightyBlow').block('x', 'block attacker-down, armour <9').expect({ a: 'prone 10,7' });
  position({ a: '10,1 MightyBlow', x: '10,0' }).block('x', 'block down').decline('injury <8').expect({ x: 'reserve' });
  duel('MightyBlow', 'prone').foul('x', 'foul 3 5').expect({ x: 'prone 11,7' });
});

const two = (a, others = {}) => position({ a: `10,7 MultipleBlock ${a}`, x: '11,7', y: '11,8', ...others }).block('x');

test('Multiple Block takes two who are next to each other, against their summed ST', () => {
  const game = two('st5', { z: '9,7', b: '8,7' }).expect({ asks: 'home multiple block' });
  expect(game.offers('Block')).toEqual(['11,8']);
  game.block('y', 'block pushed down').expect({ asks: 'away block die' });
  two('st5').decline('block pushed down').expect({ asks: 'home block die' });
});

test('Multiple Block gives both the one result, and follows up into either square', () => {
  const game = two('st6', { y: '11,8 Dodge' }).block('y', 'block stumbles').push('12,7').push('12,9');
  expect(game.offers('Step')).toEqual(['11,7', '11,8']);
  game.step('11,8', 'armour 2').expect({ a: '11,8', x: 'prone 12,7', y: '12,9' });
  two('st6').block('y', 'block both-down, armour 2 2 2').expect({ a: 'prone 10,7', x: 'prone 11,7', y: 'prone 11,8' });
});

test('Multiple Block has no Frenzy', () => {
  two('st6 Frenzy').block('y', 'block pushed').push('12,7').push('12,9').step('11,7').expect({ asks: 'home turn' });
});

test('Piling On, after following up, goes prone to add his ST to armour, and ends his action', () => {
  const felled = (settings) =>
    duel('PilingOn', '', settings).declare('a', 'Blitz').block('x', 'block down').push('12,7');
  felled()
    .step('11,7')
    .accept('armour 6+, injury <8')
    .expect({ a: 'prone 11,7', x: 'stunned 12,7', asks: 'home turn' });
  felled().step('11,7').decline('armour <9').expect({ a: '11,7', asks: 'home action' });
  felled().decline('armour <9').expect({ a: '10,7' });
  felled({ ball: 'a' }).step('11,7').accept('armour 2, scatter N').expect({ ball: '11,6', asks: 'away turn' });
});

test('Piling On stacks with Mighty Blow and Claw, and covers both targets of a Multiple Block', () => {
  duel('PilingOn MightyBlow Claw')
    .block('x', 'block down')
    .push('12,7')
    .step('11,7')
    .accept('armour <3')
    .expect({ x: 'prone 12,7' });
  two('st6 PilingOn').block('y', 'block down').push('12,7').push('12,9').step('11,7').accept('armour <3 <3');
});

test('Stand Firm may refuse a push, which allows no follow-up and ends Frenzy', () => {
  const pushed = (a, face) => duel(a, 'StandFirm').block('x', `block ${face}`).expect({ asks: 'away stand firm' });
  pushed('Frenzy', 'pushed').accept().expect({ a: '10,7', x: '11,7', asks: 'home turn' });
  pushed('', 'down').accept('armour 2').expect({ x: 'prone 11,7', asks: 'home turn' });
  pushed('', 'pushed').decline().expect({ asks: 'home push' });
});

test('Stand Firm anywhere in a chain stops all of it, if he is standing', () => {
  const chain = (v) =>
    position({ a: '10,7', x: '11,7', u: '12,6 prone', v: `12,7 ${v}`, w: '12,8 prone' })
      .block('x', 'block down')
      .push('12,7');
  chain('StandFirm').accept('armour 2').expect({ a: '10,7', x: 'prone 11,7', v: '12,7', asks: 'home turn' });
  chain('StandFirm prone').expect({ asks: 'home push' });
});

test('Stand Firm turns a failed dodge into staying put, with no turnover; going for it still fells him', () => {
  duel('StandFirm', '', { ball: 'a' }).step('9,7', 'dodge 1').expect({ a: '10,7', ball: 'a', asks: 'home turn' });
  position({ a: '10,7 ma1 StandFirm' })
    .step('11,7')
    .step('12,7', 'go-for-it 1, armour 2')
    .expect({ asks: 'away turn' });
});
