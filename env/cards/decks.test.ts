import { expect, test } from 'vitest';
import { Roll } from '../dice/dice.ts';
import { ScriptedDice } from '../dice/scripted.ts';
import { fixtureOf } from '../fixture.ts';
import { Match } from '../match.ts';
import { Side, SIDES } from '../state/terms.ts';
import { Card, CARDS, Deck } from './cards.ts';
import { isMagicItem, rollHandSize } from './decks.ts';
import { readHands } from './hands.ts';

test('the decks have 10 Dirty Tricks, 8 Random Events and 26 Magic Items, listed in the order of their numbers', () => {
  const size = (deck) => CARDS.filter((card) => card.deck === deck).reduce((sum, { copies }) => sum + copies, 0);
  expect(Object.values(Deck).map(size)).toEqual([10, 8, 26]);
  expect(CARDS.map(({ card }) => card)).toEqual(Object.values(Card));
});

test('a D6 gives a hand of one, two or three', () => {
  const sizes = [1, 2, 3, 4, 5, 6].map((total) => rollHandSize(new ScriptedDice([{ purpose: Roll.HandSize, total }])));
  expect(sizes).toEqual([1, 2, 2, 2, 2, 3]);
});

test('a match deals any card, with the handicap, without replacement and with one Magic Item at most', () => {
  const match = new Match(fixtureOf({ home: 'orc', away: 'orc', league: { bonusCards: [0, 3] } }));
  const [seen, sizes] = [new Set(), [new Set(), new Set()]];
  for (let seed = 0; seed < 500; seed++) {
    const hands = SIDES.map((side) => match.reset(seed).hand(side));
    for (const side of SIDES) sizes[side].add(hands[side].length);
    for (const card of hands.flat()) {
      seen.add(card);
      expect(hands.flat().filter((each) => each === card).length).toBeLessThanOrEqual(CARDS[card].copies);
    }
    for (const hand of hands) expect(hand.filter(isMagicItem).length).toBeLessThanOrEqual(1);
  }
  expect(seen.size).toBe(CARDS.length);
  expect(sizes).toEqual([new Set([1, 2, 3]), new Set([4, 5, 6])]);
});

test('hands are given by name, as people type them, or by number', () => {
  const hands = [['pit trap', 'Hawkfings Curse'], [Card.Stiletto]];
  const match = new Match({ home: 'orc', away: 'orc', league: true, hands });
  expect([match.hand(Side.Home), match.hand(Side.Away)]).toEqual([
    [Card.PitTrap, Card.HawkfingsCurse],
    [Card.Stiletto],
  ]);
});

test.each([
  [['Pit Trap'], "home's and away's"],
  [[['Pit Tarp'], []], 'Pit Trap'],
  [[[40], []], '0 to 39'],
  [[['Pit Trap'], ['Pit Trap']], 'the 1 in its deck'],
  [[['Time Warp', 'Magic Foot'], []], 'one Magic Item'],
  [[[0, 1, 2, 3, 4, 5, 6, 7, 8], []], '8 cards at most'],
])('the hands %j are refused', (hands, words) => {
  expect(() => readHands(hands)).toThrow(words);
});
