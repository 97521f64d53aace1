import { expect, test } from 'vitest';
import { barePosition, kickOff, LINES, position } from '../rules/position.test-kit.ts';

const duel = (a, x = '', settings = {}) => position({ a: `10,7 ${a}`, x: `11,7 ${x}` }, settings);

test('Block keeps its owner up on Both Down, and on nothing else', () => {
  duel('Block').block('x', 'block both-down, armour 2').expect({ a: '10,7', x: 'prone 11,7', asks: 'home turn' });
  duel('', 'Block').block('x', 'block both-down, armour 2').expect({ a: 'prone 10,7', x: '11,7', asks: 'away turn' });
  duel('Block', 'Block').block('x', 'block both-down').expect({ a: '10,7', x: '11,7' });
  duel('Block').block('x', 'block attacker-down, armour 2').expect({ a: 'prone 10,7' });
});

test("Dauntless matches a stronger player's ST on 2D6 above it, before assists", () => {
  duel('Dauntless', 'st5').block('x', 'dauntless 6+, block pushed').expect({ asks: 'home push' });
  duel('Dauntless', 'st5').block('x', 'dauntless <6, block pushed down').expect({ asks: 'away block die' });
  duel('Dauntless').block('x', 'block pushed');
  position({ a: '10,7 Dauntless', x: '11,7 st5', b: '12,7' })
    .block('x', 'dauntless 6, block pushed down')
    .expect({ asks: 'home block die' });
});

test('Dauntless has Horns added afterwards, and works against a Multiple Block', () => {
  position({ a: '9,7 Dauntless Horns', x: '11,7 st4' })
    .declare('a', 'Blitz')
    .step('10,7')
    .block('x', 'dauntless 5+, block pushed down')
    .expect({ asks: 'home block die' });
  position({ a: '10,7 Dauntless MultipleBlock', x: '11,7', y: '11,8' })
    .block('x')
    .block('y', 'dauntless 7+, block pushed');
});

test('Dirty Player is +2 to armour and injury for the fouler, and nothing for an assister', () => {
  duel('DirtyPlayer', 'prone').foul('x', 'foul 3 4, injury 6+').expect({ x: 'knocked out' });
  duel('DirtyPlayer', 'prone').foul('x', 'foul 2 4').expect({ x: 'prone 11,7' });
  position({ a: '10,7', b: '12,7 DirtyPlayer', x: '11,7 prone' }).foul('x', 'foul 3 4').expect({ x: 'prone 11,7' });
  duel('DirtyPlayer').block('x', 'block down').push('12,7').decline('armour <9');
});

test('Frenzy must follow up and block again, up to his MA on a Block action', () => {
  duel('ma3 Frenzy')
    .block('x', 'block pushed')
    .push('12,7', 'block pushed')
    .push('13,7', 'block pushed')
    .push('14,7')
    .expect({ a: '13,7', x: '14,7', asks: 'home turn', Blocks: '3-0' });
});

test('Frenzy ends when the target falls or is not pushed, and goes on when Dodge keeps him up', () => {
  duel('Frenzy').block('x', 'block down').push('12,7').decline('armour 2').expect({ a: '10,7', asks: 'home turn' });
  duel('Frenzy Block', 'Block').block('x', 'block both-down').expect({ asks: 'home turn' });
  duel('Frenzy', 'Dodge').block('x', 'block stumbles').push('12,7', 'block pushed').expect({ a: '11,7' });
});

test('Frenzy counts assists afresh', () => {
  position({ a: '10,7 Frenzy', x: '11,7', y: '12,8' })
    .block('x', 'block pushed')
    .push('12,6', 'block pushed down')
    .expect({ asks: 'away block die' });
});

test('Frenzy on a Blitz pays a square for each block, and may go for it or stop', () => {
  const spent = () =>
    position({ a: '9,7 ma3 Frenzy', x: '11,7' })
      .declare('a', 'Blitz')
      .step('10,7')
      .block('x', 'block pushed')
      .push('12,7', 'block pushed')
      .push('13,7')
      .expect({ a: '12,7', asks: 'home frenzy go for it' });
  expect(spent().decline().expect({ asks: 'home action' }).can('Block')).toBe(false);
  spent().accept('go-for-it <4, armour 2').expect({ a: 'prone 12,7', asks: 'away turn' });
  const last = spent().accept('go-for-it 4, block pushed').push('14,7').accept('go-for-it 4, block pushed');
  last.push('15,7').expect({ a: '14,7', asks: 'home turn' });
});

test('Frenzy keeps Horns for each block of a Blitz, and faces Foul Appearance each time', () => {
  position({ a: '9,7 Frenzy Horns', x: '11,7 FoulAppearance' })
    .declare('a', 'Blitz')
    .step('10,7')
    .block('x', 'foul-appearance 2, block pushed pushed')
    .push('12,7', 'foul-appearance 2, block pushed pushed')
    .push('13,7', 'foul-appearance 1')
    .expect({ a: '12,7', x: '13,7', asks: 'home action' });
});

test('Kick may halve the distance once it is rolled, from behind the line and between the wide zones', () => {
  const kick = (players, dice = '') =>
    kickOff({ ...LINES, ...players }).aim('15,3', `scatter E, kick-distance 5${dice}`);
  kick({ d: '5,7 Kick' }).expect({ asks: 'home halve kick' }).accept('scatter E').expect({ ball: '18,3' });
  kick({ d: '5,7 Kick' }).decline('scatter E').expect({ ball: '21,3' });
  for (const players of [{ d: '5,3 Kick' }, { a: '12,6 Kick' }, { z: '20,7 Kick' }]) {
    kick(players, ', scatter E').expect({ ball: '21,3' });
  }
});

test('Leader gives a team one re-roll a half, which counts as a team re-roll', () => {
  const players = { a: '10,7', b: '5,5 Leader', c: '5,6 Leader', x: '11,7' };
  const game = position(players, { rules: { rerollsPerTurn: 1 }, rerolls: 1, playOn: true, turn: 8 });
  game.expect({ rerolls: '2-1' }).step('10,8', 'dodge 1').play('TeamReroll', 'dodge 6');
  game.step('9,8', 'dodge 1, armour 2').expect({ rerolls: '1-1' });
  game.endTurns().play('Formation').expect({ half: 2, rerolls: '2-1' });
});

test('Leader gives nothing once he has left the pitch', () => {
  const game = position({ a: '10,7 Leader', b: '5,5', x: '11,7', y: '6,5' }).step('9,7', 'dodge 1');
  game.decline('armour 9, injury 8').endTurns().declare('b', 'Move').step('4,5', 'dodge 1, armour 2');
  game.expect({ rerolls: '0-0', asks: 'away turn' });
});

test('Nerves of Steel ignores tackle zones to pass, intercept and catch, but not to pick up', () => {
  const players = { a: '5,7 NervesOfSteel', b: '11,7 NervesOfSteel', c: '8,8', x: '8,7 ag5 NervesOfSteel' };
  position({ ...players, y: '4,7', z: '12,7' }, { ball: 'a' })
    .throw('b')
    .choose('x', 'interception <4, pass 4+, catch 3+')
    .expect({ ball: 'b' });
  position({ a: '9,7 NervesOfSteel', x: '11,7' }, { ball: '10,7' }).step('10,7', 'pick-up 4+');
});

test('Pro may re-roll a failed roll on 4+, once a turn', () => {
  const game = duel('Pro').step('10,8', 'dodge 1').play('ProReroll', 'pro 4+, dodge 4').expect({ a: '10,8' });
  game.step('11,8', 'dodge 1, armour 2').endTurns().declare('a', 'Move').step('11,9', 'dodge 1');
  expect(game.can('ProReroll')).toBe(true);
});

test('Pro that fails leaves the result standing, with no team re-roll; armour is beyond it', () => {
  duel('Pro', '', { rerolls: 1 })
    .step('9,7', 'dodge 1')
    .play('ProReroll', 'pro <4, armour 9, injury 2')
    .expect({ asks: 'away turn', rerolls: '1-1' });
  duel('Pro', '', { rerolls: 1 })
    .step('9,7', 'dodge 1')
    .play('TeamReroll', 'dodge 1, armour 2')
    .expect({ asks: 'away turn' });
});

test("Pro re-rolls block dice, and works in the other side's turn", () => {
  duel('Pro').block('x', 'block attacker-down').play('ProReroll', 'pro 4, block pushed').expect({ asks: 'home push' });
  position({ a: '5,7', b: '11,7', x: '8,7 Pro' }, { ball: 'a' })
    .throw('b')
    .choose('x', 'interception 1')
    .expect({ asks: 'away reroll' })
    .play('ProReroll', 'pro 4, interception 6')
    .expect({ ball: 'x' });
});

test('Pro used on the kick-off is fresh for the first turn', () => {
  const game = kickOff({ ...LINES, x: '13,7 Pro' }).aim('14,7', 'scatter W, kick-distance 1, catch 1');
  game.play('ProReroll', 'pro 6, catch 6').declare('x', 'Move').step('14,7', 'dodge 1');
  expect(game.can('ProReroll')).toBe(true);
});

test('Shadowing follows a dodger on a tie or better of D6 + MA', () => {
  const dodged = () => duel('ma7', 'Shadowing').step('9,7', 'dodge 3').expect({ asks: 'away shadowing' });
  dodged().choose('x', 'shadowing 4, shake-off <4').expect({ x: '10,7' }).step('8,7', 'dodge 3');
  dodged().choose('x', 'shadowing 4, shake-off 4+').expect({ x: '11,7' }).step('8,7');
  dodged().decline().expect({ x: '11,7', asks: 'home action' });
});

test('Shadowing takes one player for a step, no dodge of his own, and a dodge that worked', () => {
  const players = { a: '10,7', b: '12,7', x: '11,7 Shadowing', y: '11,8 Shadowing' };
  position(players).step('9,7', 'dodge 3').choose('y', 'shadowing 1, shake-off 6').expect({ asks: 'home action' });
  position(players).step('9,7', 'dodge 3').choose('x', 'shadowing 6').expect({ x: '10,7' });
  position(players).step('9,7', 'dodge 1, armour 2').expect({ asks: 'away turn' });
});

test("Pro lets a beaten shadower roll again, against the dodger's total", () => {
  const dodged = (options) => duel('ma7', 'Shadowing Pro', options).step('9,7', 'dodge 3');
  const beaten = () => dodged().choose('x', 'shadowing 2, shake-off 4').expect({ asks: 'away reroll' });
  beaten().play('ProReroll', 'pro 4+, shadowing 5+').expect({ x: '10,7', asks: 'home action' });
  beaten().play('ProReroll', 'pro 4+, shadowing <5').expect({ x: '11,7', asks: 'home action' });
  beaten().play('ProReroll', 'pro <4').expect({ x: '11,7', asks: 'home action' });
  beaten().decline().expect({ x: '11,7', asks: 'home action' });
  dodged().choose('x', 'shadowing 2, shake-off 6').expect({ x: '11,7', asks: 'home action' });
  dodged().choose('x', 'shadowing 2, shake-off 1').expect({ x: '10,7', asks: 'home action' });
  dodged({ rerolls: 1 })
    .choose('x', 'shadowing 2, shake-off 1')
    .play('TeamReroll', 'shake-off 2')
    .play('ProReroll', 'pro 6, shadowing 3+')
    .expect({ x: '10,7' });
});

test('Shadowing by the carrier into the end zone scores, and costs his side a turn', () => {
  position({ a: '0,7', x: '1,7 Shadowing' }, { ball: 'x', playOn: true })
    .step('0,8', 'dodge 4')
    .choose('x', 'shadowing 6')
    .expect({ score: '0-1', turns: '1-1', asks: 'away set up' });
});

test('Strip Ball makes a pushed carrier drop the ball in his new square, before any touchdown', () => {
  duel('StripBall', '', { ball: 'x' })
    .block('x', 'block pushed')
    .push('12,7')
    .decline('scatter E')
    .expect({ x: '12,7', ball: '13,7' });
  position({ a: '2,7 StripBall', x: '1,7' }, { ball: 'x' })
    .block('x', 'block pushed')
    .push('0,7')
    .decline('scatter N')
    .expect({ score: '0-0', ball: '0,6' });
});

test('Strip Ball fails against Sure Hands, and against a push that is refused', () => {
  duel('StripBall', 'SureHands', { ball: 'x' }).block('x', 'block pushed').push('12,7').decline().expect({ ball: 'x' });
  duel('StripBall', 'StandFirm', { ball: 'x' }).block('x', 'block pushed').accept().expect({ ball: 'x' });
});

test('Sure Hands re-rolls a failed pick-up', () => {
  barePosition({ a: '10,7 SureHands' }, { ball: '11,7' }).step('11,7', 'pick-up <3 3+').expect({ ball: 'a' });
});

test('Tackle denies Dodge to those who leave his zone, and to those whom he blocks', () => {
  duel('Dodge', 'Tackle').step('9,7', 'dodge 1, armour 2').expect({ a: 'prone 9,7' });
  duel('Tackle', 'Dodge').block('x', 'block stumbles').push('12,7').decline('armour 2').expect({ x: 'prone 12,7' });
});

test('Tackle does nothing on the square entered, from the ground or from an assister', () => {
  position({ a: '10,7 Dodge', x: '11,7', y: '8,7 Tackle', z: '11,8 Tackle prone' })
    .step('9,7', 'dodge 1 4+')
    .expect({ a: '9,7' });
  position({ a: '10,7', b: '11,8 Tackle', x: '11,7 Dodge' })
    .block('x', 'block stumbles stumbles')
    .push('12,7')
    .decline()
    .expect({ x: '12,7' });
});
