import { expect, test } from 'vitest';
import { Act } from '../actions/action.ts';
import { LINES, position } from '../rules/position.test-kit.ts';
import { Spell } from './terms.ts';

const withWizard = (players, settings) => position(players, { clubs: [{ staff: [0, 0, 0, 1] }], ...settings });
const cast = (game, spell) => game.play(Act.Spell + Spell[spell]);

test("the spell is offered just before and just after the owner's turn, and at no other time", () => {
  const game = withWizard({ a: '10,7' }).expect({ asks: 'home play card', turns: '0-0' });
  expect(game.offers('Spell')).toEqual(['spell fireball', 'spell lightning']);
  game.decline().declare('a', 'Move').play('EndAction').expect({ asks: 'home turn' });
  game.endTurns().expect({ asks: 'home play card', turns: '1-0' }).decline().expect({ asks: 'away turn' });
  game.endTurns().expect({ asks: 'home play card', turns: '1-1' });
});

test('there is one spell in a match, and half-time does not renew it', () => {
  const game = cast(withWizard(LINES, { turn: 8, playOn: true }), 'Lightning').choose('x', 'spell 1');
  game.endTurns(2).setUp().setUp().aim('18,3', 'scatter E, kick-distance 1, scatter E');
  game.expect({ half: 2, asks: 'away turn' }).endTurns().expect({ asks: 'home turn' });
});

test('Lightning fells a standing opponent on a 2+, with +1 to armour and injury and no Star Player Points', () => {
  const aimed = () => cast(withWizard({ a: '10,7', x: '15,7', y: '15,9 prone' }), 'Lightning');
  expect(aimed().offers('Opponent')).toEqual(['x', 'n']);
  aimed().choose('x', 'spell <2').expect({ x: '15,7', asks: 'home turn' });
  aimed().choose('x', 'spell 2+, armour <8').expect({ x: 'prone 15,7' });
  aimed().choose('x', 'spell 2+, armour 8+, injury 7+').expect({ x: 'knocked out' });
  expect(aimed().choose('x', 'spell 6, armour 8, injury 9+, casualty 1').result('a').casualties).toBe(0);
});

test('Fireball fells each standing player of 3 x 3 squares on a 4+, and a fall of our own is no turnover', () => {
  const players = { a: '14,6', w: '15,7', x: '16,8', y: '15,8 prone', z: '17,7' };
  const game = cast(withWizard(players), 'Fireball');
  game.aim('15,7', 'spell 4+, armour <8, spell <4, spell 4+, armour 8+, injury 2');
  game.expect({ a: 'stunned 14,6', w: 'prone 15,7', x: '16,8', z: '17,7', asks: 'home turn', Turnovers: '0-0' });
});

test('a Fireball is aimed where it would catch a standing opponent', () => {
  const game = cast(withWizard({ a: '10,7', x: '15,0', y: '5,5 prone' }), 'Fireball');
  const aroundN = ['22,0', '23,0', '24,0', '22,1', '23,1', '24,1', '22,2', '23,2', '24,2'];
  const aroundX = ['14,0', '15,0', '16,0', '14,1', '15,1', '16,1'];
  expect(new Set(game.offers('Square'))).toEqual(new Set([...aroundN, ...aroundX]));
});

test("a carrier who is felled after the owner's turn drops the ball, and his side still has its turn", () => {
  const game = withWizard({ x: '15,7' }, { ball: 'x' }).decline().endTurns();
  cast(game, 'Lightning').choose('x', 'spell 2+, armour 2, scatter N').expect({ ball: '15,6', asks: 'away turn' });
});

test('no team re-roll helps with a ball that a spell knocks loose', () => {
  const game = cast(withWizard({ a: '15,6', x: '15,7' }, { ball: 'x', rerolls: 1 }), 'Lightning');
  game.choose('x', 'spell 2+, armour 2, scatter N, catch 1, scatter N').expect({ ball: '15,5', asks: 'home turn' });
});
