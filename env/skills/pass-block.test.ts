import { expect, test } from 'vitest';
import { position } from '../rules/position.test-kit.ts';

const pass = (players, dice = '', settings = {}) =>
  position({ a: '5,7', b: '11,7', ...players }, { ball: 'a', ...settings }).throw('b', dice);

test('Pass Block moves up to three squares before the interception', () => {
  const game = pass({ x: '8,11 PassBlock' }).expect({ asks: 'away pass blocker' }).choose('x').walk('8,10 8,9 8,8');
  game.expect({ asks: 'away interceptor' }).choose('x', 'interception 6').expect({ ball: 'x' });
});

test('Pass Block must end under the ruler, or marking the thrower or the catcher', () => {
  const game = pass({ x: '8,11 PassBlock' }).choose('x');
  expect([game.offers('Step'), game.can('EndAction')]).toEqual([['7,10', '8,10', '9,10'], false]);
  pass({ x: '3,7 PassBlock' }).choose('x').step('4,7').play('EndAction', 'pass 5+, catch 3+').expect({ ball: 'b' });
  pass({ x: '13,7 PassBlock' }).choose('x').step('12,7').play('EndAction', 'pass 4+, catch 4+').expect({ ball: 'b' });
});

test('Pass Block is not offered to one who is too far off or down, and may be declined', () => {
  pass({ x: '8,12 PassBlock', y: '8,9 PassBlock prone' }, 'pass 4, catch 3').expect({ ball: 'b' });
  pass({ x: '8,9 PassBlock' }).decline('pass 4, catch 3').expect({ ball: 'b' });
});

test('Pass Block is for each who has it, once', () => {
  const game = pass({ x: '8,9 PassBlock', y: '8,5 PassBlock' }).choose('y').step('8,6').play('EndAction');
  expect(game.offers('Player')).toEqual(['x']);
});

test('Pass Block dodges, with skills but no team re-roll, and a fall is no turnover', () => {
  pass({ x: '8,9 PassBlock Dodge', c: '8,10' }, '', { rerolls: 1 })
    .choose('x')
    .step('8,8', 'dodge 1 1, armour 2, pass 4, catch 3')
    .expect({ x: 'prone 8,8', ball: 'b', asks: 'home turn', Turnovers: '0-0' });
});

test("Pass Block's dodge may be met by the throwing side's Diving Tackle, Shadowing or Tentacles", () => {
  const leave = (skill, dice) =>
    pass({ x: '8,9 PassBlock', c: `8,10 ${skill}` })
      .choose('x')
      .step('8,8', dice);
  leave('DivingTackle', 'dodge 3')
    .expect({ asks: 'home diving tackle' })
    .choose('c', 'diving-tackle down, armour 2, pass 4, catch 3')
    .expect({ c: 'prone 8,9', x: 'prone 8,8', ball: 'b', asks: 'home turn' });
  leave('Shadowing', 'dodge 3').choose('c', 'shadowing 6').expect({ c: '8,9', asks: 'away pass block step' });
  leave('Tentacles', 'tentacles 6, pass 4, catch 3').expect({ x: '8,9', ball: 'b' });
});

test('Pass Block cannot lure the thrower from his square', () => {
  pass({ a: '5,7 Shadowing DivingTackle', x: '5,8 PassBlock' })
    .choose('x')
    .step('6,9', 'dodge 3')
    .expect({ asks: 'away pass block step' });
});
