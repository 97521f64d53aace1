import { describe, expect, test } from 'vitest';
import { Act } from '../actions/action.ts';
import { leagueResult } from '../league-match/result.ts';
import { CardUse, Service, Staff } from '../league-match/terms.ts';
import { LINES, newMatch, position } from '../rules/position.test-kit.ts';
import { Side } from '../state/terms.ts';

/** Home has won the toss and kicks, and nobody has set up. */
const before = (card, settings, players = LINES) =>
  newMatch(players, { hands: [[card], []], ...settings }).play('Kick');
const toFirstTurn = (game) => game.setUp().setUp().aim('18,3', 'scatter E, kick-distance 1, scatter E');
/** The final whistle has blown. */
const after = (hands) => position({}, { hands, half: 2, turn: 8 }).endTurns(2);
const results = (game, key) => leagueResult(game.match.state).map((side) => side[key]);

describe('A Better Offer', () => {
  const offer = (staff, treasury) =>
    before('A Better Offer', { clubs: [{}, { staff: [1, 1, 1, 1], treasury }] })
      .card('A Better Offer')
      .play(Act.Staff + Staff[staff], 'card 3');

  test.each([
    ['AssistantCoach', 40_000, 'assistantCoaches'],
    ['Cheerleader', 40_000, 'cheerleaders'],
    ['Apothecary', 80_000, 'apothecary'],
    ['Wizard', 180_000, 'wizard'],
  ])('on a 3, the %s stays for %i, and otherwise quits', (staff, price, key) => {
    const paid = offer(staff, price).expect({ asks: 'away pay staff' }).accept();
    expect(leagueResult(paid.match.state)[Side.Away]).toMatchObject({ goldSpent: price, staffLost: null });
    for (const game of [offer(staff, price).decline(), offer(staff, price - 10_000)]) {
      expect(leagueResult(game.match.state)[Side.Away]).toMatchObject({ goldSpent: 0, staffLost: key });
    }
  });

  test.each(['Apothecary', 'Wizard'])('the %s who quits takes no part in the match', (staff) => {
    const { state } = offer(staff, 0).match;
    const serving = ['Apothecary', 'Wizard'].filter((each) => state.hasService(Side.Away, Service[each]));
    expect(serving).toEqual([staff === 'Wizard' ? 'Apothecary' : 'Wizard']);
  });

  test('an assistant who quits is missed at Brilliant Coaching', () => {
    const settings = { rules: 'classic', away: { assistantCoaches: 1 }, clubs: [{}, { staff: [1, 0, 0, 0] }] };
    const game = before('A Better Offer', settings).card('A Better Offer', 'card 1').setUp().setUp();
    game.aim('18,3', 'kick-off-table 9, kick-off-event 4 3, scatter E, kick-distance 1, scatter E');
    game.expect({ rerolls: '1-0' });
  });

  test('cannot be played on a team with no staff', () => {
    before('A Better Offer').expect({ asks: 'home set up' });
  });
});

test.each([
  ['OwnTeam', [0, 1], [1, 0]],
  ['OtherTeam', [1, 0], [0, 1]],
])("A Large Donation by the holder's %s trades its winnings for a fan", (use, factors, fans) => {
  const game = after([['A Large Donation'], []]).card('A Large Donation');
  game.play(Act.CardUse + CardUse[use]).expect({ asks: 'nobody' });
  expect([results(game, 'winningsFactor'), results(game, 'fanFactorChange')]).toEqual([factors, fans]);
});

test("Away Fans Banned makes the other team's fan factor 0, for this match only", () => {
  const cheer = (answer) => {
    const game = before('Away Fans Banned', { rules: 'classic', away: { fanFactor: 5 } });
    answer(game.setUp().setUp());
    return game.aim('18,3', 'kick-off-table 5, kick-off-event 3 3, scatter E, kick-distance 1, scatter E');
  };
  cheer((game) => game.decline()).expect({ rerolls: '0-1' });
  const banned = cheer((game) => game.card('Away Fans Banned')).expect({ rerolls: '1-0' });
  expect(results(banned, 'fanFactorChange')).toEqual([0, 0]);
});

test('Bad Habits takes a re-roll for good, from a team that has one', () => {
  const game = before('Bad Habits', { rerolls: 3 }).card('Bad Habits').expect({ rerolls: '3-2' });
  toFirstTurn(game).endTurns(16).expect({ half: 2, rerolls: '3-2' });
  expect(results(game, 'rerollsChange')).toEqual([0, -1]);
  before('Bad Habits', { rerolls: 0 }).expect({ asks: 'home set up' });
});

test("Bankruptcy takes the other team's winnings and treasury, and comes before the result", () => {
  const game = after([['Bankruptcy'], []]).expect({ asks: 'home play card' });
  game.card('Bankruptcy').expect({ asks: 'nobody' });
  expect(results(game, 'winningsFactor')).toEqual([1, 0]);
  expect(results(game, 'bankrupt')).toEqual([false, true]);
});

test("Big Match doubles both teams' winnings", () => {
  expect(results(before('Big Match').card('Big Match'), 'winningsFactor')).toEqual([2, 2]);
  expect(results(before('Big Match').decline(), 'winningsFactor')).toEqual([1, 1]);
});

test("Doom and Gloom halves the other team's re-rolls, rounding down, for both halves of this match only", () => {
  const game = before('Doom and Gloom', { rerolls: 5 }).card('Doom and Gloom').expect({ rerolls: '5-2' });
  toFirstTurn(game).endTurns(16).expect({ half: 2, rerolls: '5-2' });
  expect(results(game, 'rerollsChange')).toEqual([0, 0]);
});

test('Grudge Match allows the holder any number of Foul actions a turn', () => {
  const game = toFirstTurn(before('Grudge Match').card('Grudge Match'));
  expect(game.declare('z', 'Foul').play('EndAction').can('DeclareFoul')).toBe(false);
  game.endTurns();
  for (const id of ['a', 'b', 'c']) game.declare(id, 'Foul').play('EndAction');
  expect(game.offers('DeclareFoul')).toEqual(['d']);
});

test('a card that was kept past its moment lapses', () => {
  const game = toFirstTurn(before('Doom and Gloom', { rerolls: 2 }).decline());
  game.endTurns(16).expect({ half: 2, asks: 'away set up' });
});
