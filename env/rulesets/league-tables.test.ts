import { expect, test } from 'vitest';
import { after, before, teamLike } from '../league/league.test-kit.ts';
import { LEAGUE_CARD, tablesOf } from '../league/tables.ts';
import { rulesetOf, rulesetToJson } from './ruleset-of.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

test('the card itself is a valid file, and reads back from its file form', () => {
  const rules = rulesetOf({ league: asJson(LEAGUE_CARD) });
  expect(tablesOf(rules)).toEqual(LEAGUE_CARD);
  expect(rulesetOf(asJson(rulesetToJson(rules)))).toEqual(rules);
});

test('each table that is replaced is the one that is used', () => {
  const league = {
    gate: { spectators: 10 },
    handicap: [
      { from: 5, cards: 4, mvps: 0 },
      { from: 0, cards: 0, mvps: 0 },
    ],
    winnings: { gold: '1k', won: 10 },
    serious_injuries: [{ from: 11, name: 'Sprain', effect: 'AG-1' }],
    awards: { MVPs: 1 },
    experience: [
      { from: 0, title: 'Lad', rolls: 0 },
      { from: 1, title: 'Hero', rolls: 2 },
    ],
    starPlayerRoll: [{ from: 2, result: '+ST' }],
    fanFactor: { rises: 3 },
  };
  const given = { rules: { league }, away: teamLike('orc', { treasury: 50_000 }) };
  expect(before(given)).toMatchObject({ gate: 80, hands: [{ length: 6 }, { length: 2 }] });
  const { team, winnings } = after({ ...given, outcome: 'won', players: { 1: { fate: 'serious injury', d66: 66 } } });
  expect([winnings, team.fanFactor]).toEqual([12_000, 4]);
  expect(team.players.slice(0, 2)).toMatchObject([
    { ag: 2, av: 8 },
    { spp: 1, st: 5 },
  ]);
});

test.each([
  [{ winings: {} }, /Did you mean "winnings"/],
  [{ handicap: [] }, /handicap.*must begin with an entry from 0/],
  [{ handicap: [{ from: 11, cards: 1, mvps: 0 }] }, /must begin with an entry from 0/],
  [{ handicap: [0, 0].map((from) => ({ from, cards: 1, mvps: 0 })) }, /must rise/],
  [{ winnings: { ratings: [0, 100] } }, /2 ratings, but 7 modifiers/],
  [{ seriousInjuries: [{ from: 11, name: 'Gone', effect: 'dead' }] }, /Unknown injury "dead"/],
  [{ starPlayerRoll: [{ from: 2, result: '+2 MA' }] }, /must be "skill" or an increase/],
  [{ experience: [1, 0].map((rolls, from) => ({ from, title: 'Any', rolls })) }, /cannot fall/],
  [{ trophies: [] }, /trophies/],
])('%j is refused', (league, message) => {
  expect(() => rulesetOf({ league })).toThrow(message);
});
