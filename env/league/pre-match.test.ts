import { expect, test } from 'vitest';
import { CARDS, Deck } from '../cards/cards.ts';
import { Weather } from '../state/terms.ts';
import { answering, before, teamLike } from './league.test-kit.ts';
import { isFit } from './roster.ts';

/** For the weather, the gate, and two hands of one card. */
const UP_TO_NIGGLES = [7, 10, 1, 1, 1, 1];
const HURT = { injuries: ['M'] };

test('the weather is always rolled, whatever the ruleset', () => {
  expect([2, 3, 7, 11, 12].map((total) => before({ dice: [total] }).weather)).toEqual([
    Weather.SwelteringHeat,
    Weather.VerySunny,
    Weather.Nice,
    Weather.PouringRain,
    Weather.Blizzard,
  ]);
});

test.each([
  ['regular', 8000, false],
  ['semi-final', 12_000, true],
  ['final', 16_000, true],
])('a %s match of four fans who each roll 2 draws %i', (stage, gate, overtime) => {
  expect(before({ stage })).toMatchObject({ gate, overtime });
});

test('a die gives one, two or three cards', () => {
  expect([1, 2, 3, 4, 5, 6].map((face) => before({ dice: [7, 10, face] }).hands[0].length)).toEqual([1, 2, 2, 2, 2, 3]);
});

test('the manager picks each deck, and takes one Magic Item at most', () => {
  const draw = (_, decks) => (decks.includes('Magic Items') ? 'magic items' : 'Random Events');
  const [hand] = before({ manager: { draw }, dice: [7, 10, 6] }).hands;
  expect(hand.map((card) => CARDS[card].deck)).toEqual([Deck.MagicItems, Deck.RandomEvents, Deck.RandomEvents]);
});

test('trophies lend a wizard to a race that may have one, and add a Random Event', () => {
  const benefits = [['wizard', 'card'], ['wizard']];
  const { sides, hands } = before({ away: teamLike('dwarf'), benefits });
  expect(sides.map(({ team, rating }) => [team.wizard, rating])).toEqual([
    [true, 100],
    [false, 100],
  ]);
  expect(hands[0].map((card) => CARDS[card].deck)).toEqual([Deck.RandomEvents, Deck.DirtyTricks, Deck.DirtyTricks]);
});

test('freebooters cost half, keep to the limits, and are no part of the rating', () => {
  const offered = [];
  const answers = answering('Morg', 'Catcher');
  const hire = (_, offers) => offered.push(offers.map(({ name }) => name)) && answers();
  const [side] = before({ home: teamLike('human', { treasury: 150_000 }), manager: { hire } }).sides;
  expect(side.freebooters).toEqual([
    { name: 'Morg', cost: 80_000, number: 13 },
    { name: 'Catcher', cost: 35_000, number: 14 },
  ]);
  expect(side).toMatchObject({ rating: 103, team: { treasury: 35_000, players: { length: 14 } } });
  expect(offered[0]).toEqual(['Lineman', 'Catcher', 'Thrower', 'Ogre', 'Morg']);
  expect(offered[2]).toEqual(['Lineman', 'Catcher', 'Thrower']);
});

test('a full roster is offered no freebooter, and nobody may hire what was not offered', () => {
  const manager = { hire: () => 'Blitzer' };
  expect(before({ home: teamLike('halfling', { treasury: 1e6 }), manager }).sides[0].freebooters).toEqual([]);
  expect(() => before({ home: teamLike('human', { treasury: 1e6 }), manager })).toThrow(
    'hire returned "Blitzer", but the options were Lineman, Catcher',
  );
});

test('a team short of eleven borrows its cheapest position, which counts toward the rating', () => {
  const [{ team, borrowed, rating }] = before({ home: teamLike('orc', {}, HURT, HURT) }).sides;
  expect(team.players.slice(11).map(({ name }) => name)).toEqual(['Goblin 12 (borrowed)', 'Goblin 13 (borrowed)']);
  expect([borrowed, rating, team.treasury]).toEqual([[12, 13], 108, 0]);
});

test('a full roster with many hurt still fields eleven, on a sheet of sixteen', () => {
  const [{ team }] = before({ home: teamLike('halfling', {}, ...Array(9).fill(HURT)) }).sides;
  expect([team.players.length, team.players.filter(isFit).length]).toEqual([16, 11]);
});

test.each([
  [[2, 6], []],
  [[1, 6], [1]],
  [[6, 1], [1]],
])('two niggling injuries that roll %j keep out %j', (faces, sittingOut) => {
  const home = teamLike('orc', {}, { injuries: ['N', 'N'] });
  const [side] = before({ home, dice: [...UP_TO_NIGGLES, ...faces] }).sides;
  expect(side.sittingOut).toEqual(sittingOut);
  expect(side.team.players.filter(isFit)).toHaveLength(11);
  expect(isFit(side.team.players[0])).toBe(sittingOut.length === 0);
});
