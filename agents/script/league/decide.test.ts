import { describe, expect, test } from 'vitest';
import { Act } from '../../../env/actions/action.ts';
import { describeAction, mirrorAction } from '../../../env/actions/kinds.ts';
import { CARDS } from '../../../env/cards/cards.ts';
import { withHands } from '../../../env/cards/hands.ts';
import { Coverage } from '../../../env/checks/coverage.ts';
import { mirroredDice } from '../../../env/checks/twins.ts';
import { fixtureOf } from '../../../env/fixture.ts';
import { leagueResult } from '../../../env/league-match/result.ts';
import { Match } from '../../../env/match.ts';
import { LINES, newMatch, position } from '../../../env/rules/position.test-kit.ts';
import { Decision, isLeagueDecision, Side } from '../../../env/state/terms.ts';
import { READY_TEAMS } from '../../../env/teams/ready-teams.ts';
import { teamOf, teamToJson } from '../../../env/teams/team.ts';
import { coach, playOut, playTurn, series } from '../../play.test-kit.ts';
import { decideLeague } from './decide.ts';

const [balanced, quick] = ['balanced', 'quick'].map(coach);
const STAFF = { apothecary: true, wizard: true, treasury: 200_000, fanFactor: 3 };
const staffed = (name) => ({ ...teamToJson(teamOf(name)), ...STAFF });
const answer = ({ match }) => decideLeague(match.view(match.side));
const inWords = (game) => describeAction(answer(game));

describe('cards', () => {
  test.each(['Pit Trap', 'Assassin', 'Mind Blow'])('%s is kept for a carrier who could score', (card) => {
    const threatened = (at) => position({ a: at, b: '22,3 st5' }, { hands: [[], [card]], ball: 'a' });
    expect(inWords(threatened('10,7'))).toBe('decline');
    expect(inWords(threatened('20,7').card(card))).toBe('opponent slot 0');
    expect(inWords(threatened('20,7'))).toBe(`card ${card.toLowerCase()}`);
  });

  test.each(['Speed of Light', 'Time Warp', 'Secret Way', 'Bounding Leap'])(
    '%s brings a touchdown that was out of reach',
    (card) => {
      const score = (hand) => playTurn({ a: '16,7', x: '2,2' }, { hands: [hand, []], ball: 'a', turn: 8 }).game.match;
      expect([score([]).score(Side.Home), score([card]).score(Side.Home)]).toEqual([0, 1]);
    },
  );

  test('a run that needs a Bounding Leap waits for a Wild Animal', () => {
    const players = { a: '16,7', b: '5,5 WildAnimal', x: '2,2' };
    const { game } = playTurn(players, { hands: [['Bounding Leap'], []], ball: 'a', turn: 8 });
    expect(game.match.score(Side.Home)).toBe(1);
  });

  test('Grasping Tentacles are for the carrier', () => {
    const dodging = (ball) => position({ a: '10,7', x: '11,7' }, { hands: [[], ['Grasping Tentacles']], ball });
    expect(['0,2', 'a'].map((ball) => inWords(dodging(ball).step('9,7')))).toEqual([
      'decline',
      'card grasping tentacles',
    ]);
  });

  test('a bankrupt opponent is not given a fan', () => {
    const game = position({}, { hands: [['A Large Donation', 'Bankruptcy'], []], half: 2, turn: 8 }).endTurns(2);
    while (!game.match.over) game.play(answer(game));
    expect(leagueResult(game.match.state)[Side.Away]).toMatchObject({ bankrupt: true, fanFactorChange: 0 });
  });
});

describe('staff', () => {
  test.each([
    ['injury 2', 'decline'],
    ['injury 10, casualty 1', 'decline'],
    ['injury 10, casualty 4', 'accept'],
    ['injury 10, casualty 6', 'accept'],
  ])('early in a match, the apothecary after "%s": %s', (dice, expected) => {
    const game = position({ a: '10,7', x: '11,7' }, { clubs: [{ staff: [0, 0, 1, 0] }] });
    expect(inWords(game.step('9,7', `dodge 1, armour 9, ${dice}`))).toBe(expected);
  });

  test('the wizard waits for a carrier who could score, and strikes him', () => {
    const facing = (at) => position({ a: '4,4', x: at }, { clubs: [{ staff: [0, 0, 0, 1] }], ball: 'x' });
    expect(inWords(facing('20,7'))).toBe('decline');
    const game = facing('5,7');
    expect(inWords(game)).toBe('spell lightning');
    expect(inWords(game.play(answer(game)))).toBe('opponent slot 0');
  });

  test.each([
    ['a wizard', [0, 0, 0, 1], 'accept'],
    ['a cheerleader', [0, 1, 0, 0], 'decline'],
  ])('paying to keep %s: %s', (_, staff, expected) => {
    const game = newMatch(LINES, { hands: [['A Better Offer'], []], clubs: [{}, { staff, treasury: 500_000 }] });
    expect(inWords(game.play('Kick').card('A Better Offer', 'card 3'))).toBe(expected);
  });
});

test('the script comes to play every card, use every member of staff and suffer every injury', () => {
  const coverage = new Coverage();
  const passing = coach('passing');
  const fixtures = ['human', 'undead'].map((away) =>
    fixtureOf({ home: staffed('wood elf'), away: staffed(away), rules: 'classic', league: true }),
  );
  const match = new Match(fixtures[0]).rig({ listener: coverage });
  const missing = () => coverage.missing().filter((line) => /^(Cards|Staff|Casualties|Serious)/.test(line));
  for (let seed = 0, left = missing(); seed < 1000 && left.length > 0; seed++, left = missing()) {
    const wanted = CARDS.filter(({ name }) => left.includes(`Cards: ${name}`)).map(({ card }) => card);
    const hands = [[], wanted.length > 0 ? [wanted[seed % wanted.length]] : []];
    const player = wanted.length > 0 ? passing : quick;
    match.reset(seed, withHands(fixtures[seed % 2], hands));
    coverage.matchEnded(playOut(match, [player, player]), 0);
  }
  expect(missing()).toEqual([]);
});

test('playing its cards beats keeping them', () => {
  const keeper = { decide: (view) => (view.decision === Decision.PlayCard ? Act.Decline : quick.decide(view)) };
  expect(series(quick, keeper, 150, { league: { bonusCards: [3, 3] } }).score).toBeGreaterThan(0.6);
});

const LEAGUE = { rules: 'classic', league: { bonusCards: [4, 4] } };

test('it plays a league match the same from either end', () => {
  const actionsOf = (match) => {
    const actions = [];
    playOut(match, [balanced, balanced], (action) => actions.push(action));
    return actions;
  };
  for (const [seed, { name }] of READY_TEAMS.entries()) {
    const [home, away] = [staffed(name), staffed('undead')];
    const match = new Match({ ...LEAGUE, home, away, seed });
    const mirror = new Match({ ...LEAGUE, home: away, away: home }).rig({ dice: mirroredDice(seed) }).reset(0);
    expect(actionsOf(mirror).map((action) => mirrorAction(action, match.state.pitch))).toEqual(actionsOf(match));
  }
});

test('one coach plays interleaved matches as it plays each alone, while cards change characteristics', () => {
  const hands = [['Magic Pills'], ['Deluge of Despair']];
  const start = (home, seed) => new Match({ ...LEAGUE, home, away: 'orc', hands, seed });
  const matches = ['skaven', 'dwarf'].map(start);
  while (matches.some(({ over }) => !over)) {
    for (const match of matches.filter(({ over }) => !over)) {
      match.apply(balanced.decide(match.view(match.side)), 'path');
    }
  }
  const alone = ['skaven', 'dwarf'].map(start).map((match) => playOut(match, [coach('balanced'), coach('balanced')]));
  expect(matches.map((match) => match.save())).toEqual(alone.map((match) => match.save()));
});

test('it refuses a decision that is not about cards or staff', () => {
  const { match } = position({});
  expect(isLeagueDecision(match.decision)).toBe(false);
  expect(() => answer({ match })).toThrow('only the decisions about cards and staff');
});
