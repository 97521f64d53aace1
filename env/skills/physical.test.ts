import { expect, test } from 'vitest';
import { Match } from '../match.ts';
import { position } from '../rules/position.test-kit.ts';

const duel = (a, x = '', settings = {}) => position({ a: `10,7 ${a}`, x: `11,7 ${x}` }, settings);
const fell = (a, x, dice) => duel(a, x).block('x', 'block down').push('12,7').decline(dice);
const holding = (players) => position({ a: '5,7', ...players }, { ball: 'a' });

test('Big Hand picks up on 2+, whatever his agility, the zones or the rain', () => {
  position({ a: '9,7 ag1 BigHand', x: '11,7' }, { ball: '10,7', weather: 'rain' })
    .step('10,7', 'pick-up 2+')
    .expect({ ball: 'a' });
});

test('Claw is +2 to armour on his own blocks', () => {
  fell('Claw', '', 'armour 7+, injury <8').expect({ x: 'stunned 12,7' });
  duel('', 'Claw').block('x', 'block attacker-down, armour <9');
  duel('Claw', 'prone').foul('x', 'foul 3 5').expect({ x: 'prone 11,7' });
});

test('Extra Arms is +1 to catch, and not to intercept', () => {
  holding({ b: '11,7 ExtraArms', x: '8,7 ag5 ExtraArms' })
    .throw('b')
    .choose('x', 'interception <4, pass 4, catch 2+')
    .expect({ ball: 'b' });
});

test('Foul Appearance is -1 to pass and catch for opponents within three squares, and stacks', () => {
  holding({ b: '8,7', x: '2,4 FoulAppearance' }).throw('b', 'pass 4+, catch 3+').expect({ ball: 'b' });
  holding({ b: '8,7', x: '11,10 FoulAppearance', y: '11,4 FoulAppearance prone' }).throw('b', 'pass 3+, catch 5+');
  holding({ b: '8,7', x: '12,7 FoulAppearance', c: '6,5 FoulAppearance' }).throw('b', 'pass 3+, catch 3+');
});

test('Foul Appearance wastes a block on him on a 1, with no turnover', () => {
  duel('', 'FoulAppearance').block('x', 'foul-appearance 2+, block pushed').expect({ asks: 'home push' });
  duel('', 'FoulAppearance').block('x', 'foul-appearance <2').expect({ asks: 'home turn', Blocks: '0-0' });
  const blitz = duel('', 'FoulAppearance').declare('a', 'Blitz').block('x', 'foul-appearance 1');
  expect([blitz.can('Step'), blitz.can('Block')]).toEqual([true, false]);
});

test('Horns is +1 ST on a Blitz after moving a square, which standing up is not', () => {
  position({ a: '9,7 Horns', x: '11,7' })
    .declare('a', 'Blitz')
    .step('10,7')
    .block('x', 'block pushed down')
    .expect({ asks: 'home block die' });
  duel('Horns prone').declare('a', 'Blitz').block('x', 'block pushed').expect({ asks: 'home push' });
  duel('Horns').block('x', 'block pushed').expect({ asks: 'home push' });
});

test("Hypnotic Gaze takes an opponent's tackle zone for the turn on a D6 above his AG, once and for free", () => {
  const game = duel('ma1 HypnoticGaze').gaze('x', 'hypnotic-gaze 4+').step('10,8').play('EndAction');
  game.endTurns(2).step('9,8', 'dodge 3');
  const failed = duel('HypnoticGaze').gaze('x', 'hypnotic-gaze <4');
  expect(failed.can('Gaze')).toBe(false);
  failed.step('9,7', 'dodge 3');
});

test('Hypnotic Gaze stops him assisting, intercepting and reacting, but not being blocked', () => {
  position({ a: '10,7 HypnoticGaze', x: '11,7', y: '9,7' })
    .declare('a', 'Block')
    .gaze('y', 'hypnotic-gaze 6')
    .block('x', 'block pushed');
  duel('HypnoticGaze', '', { ball: 'a' })
    .declare('a', 'Pass')
    .gaze('x', 'hypnotic-gaze 6')
    .throw('13,7', 'pass 3+, scatter E');
  duel('HypnoticGaze', 'StandFirm SideStep')
    .declare('a', 'Block')
    .gaze('x', 'hypnotic-gaze 6')
    .block('x', 'block pushed')
    .expect({ asks: 'home push' });
});

test('Prehensile Tail is -1 to dodge out of his zone, for each tail', () => {
  duel('', 'PrehensileTail').step('9,7', 'dodge 4+').expect({ a: '9,7' });
  position({ a: '10,7', x: '11,7 PrehensileTail', y: '11,8 PrehensileTail' }).step('9,7', 'dodge 5+');
  position({ a: '10,7', x: '11,7', y: '8,7 PrehensileTail' }).step('9,7', 'dodge 4+');
});

test('Razor Sharp Fangs is +2 to injury on his own blocks', () => {
  fell('RazorSharpFangs', '', 'armour 9+, injury 8+').expect({ x: 'casualty' });
  fell('RazorSharpFangs', '', 'armour 9+, injury 12').expect({ x: 'casualty' });
  duel('', 'RazorSharpFangs').block('x', 'block attacker-down, armour 9, injury <8').expect({ a: 'stunned 10,7' });
});

test('Regeneration sends a casualty to Reserves on 2+, and the casualty still counts', () => {
  fell('', 'Regeneration', 'armour 9, injury 10, regeneration 2+').expect({ x: 'reserve', CasualtiesSuffered: '0-1' });
  fell('', 'Regeneration', 'armour 9, injury 10, regeneration <2').expect({ x: 'casualty' });
  fell('', 'Regeneration', 'armour 9, injury 9').expect({ x: 'knocked out' });
});

test('Spikes is +1 AV', () => {
  fell('', 'Spikes', 'armour <10').expect({ x: 'prone 12,7' });
});

test('Spikes and Very Long Legs raise a gained point once, and a ruleset that bans them takes it away', () => {
  const home = { race: 'human', players: [{ position: 'Lineman', skills: ['Spikes', 'Very Long Legs'] }] };
  const stats = ({ state }) => [state.ma(0), state.av(0)];
  expect(stats(new Match({ home, away: 'orc' }))).toEqual([7, 9]);
  expect(stats(new Match({ home, away: 'orc', rules: { bannedSkills: ['Spikes', 'Very Long Legs'] } }))).toEqual([
    6, 8,
  ]);
});

test('Stunty ignores tackle zones when he dodges, but not a tail, and is +1 to be injured', () => {
  position({ a: '10,7 Stunty', x: '11,7', y: '9,5' }).step('10,6', 'dodge 3+').expect({ a: '10,6' });
  duel('Stunty', 'PrehensileTail').step('10,6', 'dodge 4+');
  fell('', 'Stunty', 'armour 9+, injury 9+').expect({ x: 'casualty' });
});

test('Stunty passes count a band longer, and stop short of a Long Bomb', () => {
  holding({ a: '5,7 Stunty', b: '8,7' }).throw('b', 'pass 4+, catch 3');
  holding({ a: '5,7 Stunty StrongArm', b: '8,7' }).throw('b', 'pass 3+, catch 3');
  const squares = holding({ a: '5,7 Stunty' }).declare('a', 'Pass').play('Throw').offers('Square');
  expect([squares.includes('15,7'), squares.includes('16,7')]).toEqual([true, false]);
});

test('Tentacles let go only on a D6 below his own ST, one roll a step, before the dodge', () => {
  position({ a: '10,7 st4', x: '11,7 Tentacles', y: '11,8 Tentacles' })
    .step('9,7', 'tentacles <4, dodge 3')
    .expect({ a: '9,7' });
  duel('Leap', 'Tentacles').leap('8,7', 'tentacles 3+').expect({ a: '10,7', asks: 'home turn' });
});

test('Tentacles that hold are no turnover, and he may still block or pass', () => {
  const held = (action) => duel('', 'Tentacles', { ball: 'a' }).declare('a', action).step('9,7', 'tentacles 3+');
  expect([held('Blitz').can('Step'), held('Blitz').can('Block'), held('Pass').can('Throw')]).toEqual([
    false,
    true,
    true,
  ]);
});

test('Thick Skull makes a knock-out a stun on 4+', () => {
  fell('', 'ThickSkull', 'armour 9, injury 9, thick-skull 4+').expect({ x: 'stunned 12,7' });
  fell('', 'ThickSkull', 'armour 9, injury 8, thick-skull <4').expect({ x: 'knocked out' });
  fell('', 'ThickSkull', 'armour 9, injury 10').expect({ x: 'casualty' });
  position({ a: '10,1', x: '10,0 ThickSkull' })
    .block('x', 'block pushed')
    .decline('injury 8, thick-skull 4')
    .expect({ x: 'reserve' });
});

test('Two Heads is +1 to dodge', () => {
  duel('TwoHeads').step('9,7', 'dodge 2+').expect({ a: '9,7' });
});

test('Very Long Legs is +1 MA and +1 to intercept', () => {
  position({ a: '10,7 VeryLongLegs' }).walk('11,7 12,7 13,7 14,7 15,7 16,7 17,7').step('18,7', 'go-for-it 4');
  holding({ b: '11,7', x: '8,7 VeryLongLegs' }).throw('b').choose('x', 'interception 5+').expect({ ball: 'x' });
});
