import { expect, test } from 'vitest';
import { STANDARD } from '../rulesets/ruleset.ts';
import { matchesPerSeason } from './fixtures.ts';
import { constitutionOf } from './founding.ts';
import { enterResult, occasionOf, startLeague } from './season.ts';

/** Plays seasons in which `scoreOf(home, away, stage)` gives each result. */
function play(teams, scoreOf, { legs = 1, seasons = 1, seed = 1, trophy = null } = {}) {
  const constitution = constitutionOf(teams, STANDARD, { seed, legs, trophy });
  const state = startLeague(constitution);
  const [matches, results] = [[], []];
  while (results.length < seasons) {
    const [pairing] = state.pairings;
    const { season, round, stage } = state;
    matches.push({ ...occasionOf(constitution, state, pairing), teams: pairing.teams, season, round });
    const score = scoreOf(...pairing.teams, stage);
    const outcomeOf = (side) => ['lost', 'drawn', 'won'][1 + Math.sign(score[side] - score[1 - side])];
    const result = enterResult(
      constitution,
      state,
      [0, 1].map((side) => ({ outcome: outcomeOf(side), touchdowns: score[side] })),
    );
    if (result) results.push(result);
  }
  return { matches, results };
}

const lowerWins = (home, away) => (home < away ? [1, 0] : [0, 1]);
const playOffsOf = (matches) =>
  matches.filter(({ stage }) => stage !== 'regular').map(({ stage, teams }) => [stage, teams]);

test.each([2, 3, 4, 5, 6, 7, 16, 63])(
  '%i teams each meet at both ends over two legs, and never twice in a round',
  (teams) => {
    const { matches } = play(teams, lowerWins, { legs: 2 });
    const regular = matches.filter(({ stage }) => stage === 'regular');
    expect(matches).toHaveLength(matchesPerSeason(teams, 2));
    expect(new Set(regular.map((match) => match.teams.join())).size).toBe(teams * (teams - 1));
    for (const round of Map.groupBy(regular, (match) => match.round).values()) {
      expect(new Set(round.flatMap((match) => match.teams)).size).toBe(teams - (teams % 2));
    }
    const firstLeg = regular.slice(0, regular.length / 2);
    for (const atHome of Map.groupBy(firstLeg, (match) => match.teams[0]).values()) {
      expect(Math.abs(atHome.length - (teams - 1) / 2)).toBeLessThan(1);
    }
  },
);

test('the top four meet 1 v 4 and 2 v 3, and then the winners', () => {
  const upsets = (home, away, stage) => (stage === 'regular' ? lowerWins(home, away) : [0, 1]);
  const { matches, results } = play(5, upsets);
  expect(playOffsOf(matches)).toEqual([
    ['semi-final', [0, 3]],
    ['semi-final', [1, 2]],
    ['final', [2, 3]],
  ]);
  expect(results[0].standings.map(({ points, finish }) => [points, finish])).toEqual([
    [12, 'semi-final'],
    [9, 'semi-final'],
    [6, 'final'],
    [3, 'champion'],
    [0, 'regular'],
  ]);
});

test.each([2, 3])('%i teams play only a final', (teams) => {
  expect(playOffsOf(play(teams, lowerWins).matches)).toEqual([['final', [0, 1]]]);
});

test.each([
  ['touchdown difference', { '01': [1, 0], 12: [1, 0], 20: [3, 0] }, [2, 1, 0]],
  ['touchdowns', { '01': [0, 0], 12: [3, 3], 20: [1, 1] }, [2, 1, 0]],
])('teams level on points are parted by %s', (_, scores, order) => {
  const scoreOf = (home, away, stage) =>
    stage === 'final' ? [1, 0] : (scores[`${home}${away}`] ?? scores[`${away}${home}`].toReversed());
  for (const seed of [1, 2, 3, 4]) {
    expect(play(3, scoreOf, { seed }).results[0].standings.map(({ team }) => team)).toEqual(order);
  }
});

test('a draw is worth a point, and the lot favours nobody', () => {
  const { results } = play(4, (_home, _away, stage) => (stage === 'regular' ? [0, 0] : [1, 0]), { seasons: 400 });
  expect(results[0].standings.map(({ points }) => points)).toEqual([3, 3, 3, 3]);
  const tops = Map.groupBy(results, ({ standings }) => standings[0].team);
  expect(Math.min(...[0, 1, 2, 3].map((team) => tops.get(team).length))).toBeGreaterThan(70);
});

test('trophies are played for in turn, and a benefit lasts until its own is next contested', () => {
  let finals = 0;
  const teamOneThenZero = (home, _away, stage) => {
    if (stage === 'regular') return [0, 0];
    return (home === 1) === ++finals <= 3 ? [1, 0] : [0, 1];
  };
  const { matches, results } = play(2, teamOneThenZero, { seasons: 8 });
  expect(results.slice(0, 5).map(({ trophy }) => trophy.split(' ')[0])).toEqual([
    'Spike!',
    'Dungeonbowl',
    'Chaos',
    'Blood',
    'Spike!',
  ]);
  const holding = (benefit) =>
    new Set(
      matches.filter(({ teams, benefits }) => benefits[teams.indexOf(1)].includes(benefit)).map(({ season }) => season),
    );
  expect([...holding('wizard')]).toEqual([3, 4, 5, 6]);
  expect([...holding('card')]).toEqual([4, 5, 6, 7]);
  expect(play(2, lowerWins, { seasons: 2, trophy: 'blood bowl' }).results[1].trophy).toBe('Blood Bowl');
});
