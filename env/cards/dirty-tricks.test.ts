import { describe, expect, test } from 'vitest';
import { leagueResult } from '../league-match/result.ts';
import { position } from '../rules/position.test-kit.ts';

const ours = (card, players, settings) => position(players, { hands: [[card], []], ...settings });
const theirs = (card, players, settings) => position(players, { hands: [[], [card]], ...settings });
const APART = { a: '10,7', x: '15,7' };
const FOUL = { a: '10,7', x: '11,7 prone' };

describe('a card for any time', () => {
  test('is offered before each action of either side, and never within one', () => {
    const game = theirs('Pit Trap', APART).expect({ asks: 'away play card' }).decline();
    game.step('11,7').expect({ asks: 'home action' }).play('EndAction').expect({ asks: 'away play card' }).decline();
    game.endTurns().expect({ asks: 'away play card' }).decline().expect({ asks: 'away turn' });
  });

  test('is offered to the active side first', () => {
    const game = position(APART, { hands: [['Pit Trap'], ['Assassin']] });
    game.expect({ asks: 'home play card' }).decline().expect({ asks: 'away play card' }).decline().endTurns();
    game.expect({ asks: 'away play card' }).decline().expect({ asks: 'home play card' });
  });

  test('may follow another at once, and is played only once', () => {
    const game = position(APART, { hands: [['Pit Trap', 'Assassin'], []] });
    game.card('Pit Trap').choose('x', 'armour 2');
    expect(game.offers('Card')).toEqual(['card assassin']);
    game
      .card('Assassin')
      .choose('x', 'injury 2')
      .expect({ asks: 'home turn' })
      .endTurns()
      .expect({ asks: 'away turn' });
  });
});

test('Assassin fells an opponent for an injury roll with no armour, and earns no Star Player Points', () => {
  const game = ours('Assassin', APART).card('Assassin').choose('x', 'injury 10, casualty 1');
  game.expect({ x: 'casualty', asks: 'home turn' });
  expect(game.result('a').casualties).toBe(0);
  ours('Assassin', FOUL).card('Assassin').choose('x', 'injury 8').expect({ x: 'knocked out' });
});

test('Assassin on the active side is a turnover, and the ball bounces', () => {
  const game = theirs('Assassin', APART, { ball: 'a' }).card('Assassin').choose('a', 'injury 2, scatter N');
  game.expect({ a: 'stunned 10,7', ball: '10,6', asks: 'away turn', Turnovers: '1-0' });
});

test('Bad Press takes a point of fan factor for good, but not the last', () => {
  const game = ours('Bad Press', APART, { away: { fanFactor: 2 } }).card('Bad Press');
  expect(leagueResult(game.match.state).map((side) => side.fanFactorChange)).toEqual([0, -1]);
  ours('Bad Press', APART, { away: { fanFactor: 1 } }).expect({ asks: 'home turn' });
});

describe('Banana Skin', () => {
  test('fells an opponent who steps next to the holder, for a turnover', () => {
    const game = theirs('Banana Skin', { a: '10,7', x: '13,7' }, { rerolls: 1 }).step('11,7');
    game.expect({ asks: 'home action' }).step('12,7').card('Banana Skin', 'armour 9, injury 2');
    game.expect({ a: 'stunned 12,7', asks: 'away turn' });
  });

  test('comes before a touchdown', () => {
    const stepped = () => theirs('Banana Skin', { a: '24,7', x: '25,9' }, { ball: 'a' }).step('25,8');
    stepped().card('Banana Skin', 'armour 2, scatter W').expect({ score: '0-0', ball: '24,8' });
    stepped().decline().expect({ score: '1-0' });
  });

  test('lets a path go on if it is kept', () => {
    const game = theirs('Banana Skin', { a: '10,0', x: '11,1 prone' }).declare('a', 'Move').goTo('13,0');
    game.expect({ a: '11,0' }).decline().decline().expect({ a: '13,0', asks: 'home action' });
  });
});

describe('Blatant Foul', () => {
  test.each([
    [1, '', 'badly hurt'],
    [2, '', 'badly hurt'],
    [3, ', serious-injury 1 1', 'serious injury'],
    [4, ', serious-injury 1 1', 'serious injury'],
    [5, '', 'dead'],
    [6, '', 'dead'],
  ])('on a %i%s leaves the victim: %s, and the fouler is sent off', (face, more, fate) => {
    const game = ours('Blatant Foul', FOUL).foul('x').card('Blatant Foul', `card ${face}${more}`);
    game.expect({ a: 'sent off', x: 'casualty', asks: 'away turn' });
    expect([game.result('x').fate, game.result('a').casualties]).toEqual([fate, 0]);
  });

  test('kept, leaves an ordinary foul', () => {
    ours('Blatant Foul', FOUL).foul('x').decline('foul 4 5, injury 8').expect({ a: '10,7', x: 'knocked out' });
  });
});

test('Bribe the Ref 1 sends off a fouler who rolled no double, and is not needed for one who did', () => {
  const game = theirs('Bribe the Ref 1', FOUL).foul('x', 'foul 4 5, injury 8').card('Bribe the Ref 1');
  game.expect({ a: 'sent off', x: 'knocked out', asks: 'away turn' });
  theirs('Bribe the Ref 1', FOUL).foul('x', 'foul 1 1').expect({ a: 'sent off', asks: 'away turn' });
});

test('Bribe the Ref 2 cancels a sending-off and its turnover, whatever brought it', () => {
  const stays = { a: '10,7', asks: 'home turn', SendingsOff: '0-0' };
  ours('Bribe the Ref 2', FOUL).foul('x', 'foul 1 1').card('Bribe the Ref 2').expect(stays);
  ours('Bribe the Ref 2', FOUL).foul('x', 'foul 1 1').decline().expect({ a: 'sent off' });
  const outbid = position(FOUL, { hands: [['Bribe the Ref 2'], ['Bribe the Ref 1']] }).foul('x', 'foul 1 2');
  outbid.card('Bribe the Ref 1').card('Bribe the Ref 2').expect(stays);
  const blatant = position(FOUL, { hands: [['Blatant Foul', 'Bribe the Ref 2'], []] }).foul('x');
  blatant.card('Blatant Foul', 'card 6').card('Bribe the Ref 2').expect(stays);
});

test("Custard Pie takes an adjacent opponent's tackle zone for the holder's turn", () => {
  const game = ours('Custard Pie', { a: '10,7', b: '12,7', x: '11,7', y: '11,8', z: '15,7' }).card('Custard Pie');
  expect(game.offers('Opponent')).toEqual(['x', 'y']);
  game.choose('x').step('10,6', 'dodge 3+').step('10,5').play('EndAction').endTurns();
  expect(game.match.state.hasZone(game.player('x'))).toBe(true);
  ours('Custard Pie', APART).expect({ asks: 'home turn' });
  theirs('Custard Pie', { a: '10,7', x: '11,7' }).expect({ asks: 'home turn' });
});

test('Pit Trap fells a standing opponent, who rolls armour', () => {
  const game = ours('Pit Trap', { ...APART, y: '15,9 prone' }).card('Pit Trap');
  expect(game.offers('Opponent')).toEqual(['x', 'n']);
  game.choose('x', 'armour 8').expect({ x: 'prone 15,7', asks: 'home turn' });
  theirs('Pit Trap', APART).card('Pit Trap').choose('a', 'armour 9, injury 8').expect({ asks: 'away turn' });
});

test.each([
  ['classic', 'nice', 4, 2],
  ['standard', 'nice', 6, 4],
  ['standard', 'blizzard', 6, 5],
])('Greased Shoes under %s rules in %s weather makes Going For It %i+, for one turn', (rules, weather, need, usual) => {
  const game = theirs('Greased Shoes', { a: '10,7 ma1' }, { rules, weather }).card('Greased Shoes');
  game.step('11,7').step('12,7', `go-for-it ${need}+`).play('EndAction').endTurns(2);
  game.step('13,7').step('14,7', `go-for-it ${usual}+`).expect({ a: '14,7' });
});

test('Stiletto adds 2 to an injury roll, once the holder has broken armour by a block or a foul', () => {
  const blocked = (dice) =>
    ours('Stiletto', { a: '10,7', x: '11,7' }).block('x', 'block down').push('12,7').decline(dice);
  blocked('armour 8').expect({ asks: 'home turn' });
  blocked('armour 9').decline('injury 7').expect({ x: 'stunned 12,7' });
  blocked('armour 9').card('Stiletto', 'injury 6+').expect({ x: 'knocked out' });
  expect(blocked('armour 9').card('Stiletto', 'injury 8+, casualty 1').result('a').casualties).toBe(1);
  ours('Stiletto', FOUL).foul('x', 'foul 4 5').card('Stiletto', 'injury 6+').expect({ x: 'knocked out' });
  theirs('Stiletto', { a: '10,7', x: '11,7' }).step('9,7', 'dodge 1, armour 9, injury 2').expect({ asks: 'away turn' });
});
