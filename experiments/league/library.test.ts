import { expect, test } from 'vitest';
import { COACHES } from '../../agents/coaches.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { Match } from '../../env/match.ts';
import { loadTeam } from '../files/load.ts';
import { Env } from '../gym/env.ts';
import { inScratch, SMALL } from '../runs/runs.test-kit.ts';
import { league } from './league.ts';
import { League } from './library.ts';

const teams = ['human', 'undead', 'skaven'];
const coach = COACHES.find(({ name }) => name === 'quick').create();

function playSeason(played) {
  for (let season = null; !season;) {
    const match = new Match(played.preMatch().options);
    while (!match.over) match.apply(coach.decide(match.view(match.side)), 'path');
    ({ season } = played.postMatch(match));
  }
  return played;
}

test('the library’s steps give the command’s teams, through a save and a restore', async () => {
  const { folder } = await league(
    { contestants: teams.map((team) => `quick@${team}`), seasons: 2, ...SMALL },
    inScratch(),
  );
  const saved = JSON.stringify(playSeason(new League({ teams, ...SMALL, seed: matchSeed(1, 1) })).save());
  const restored = playSeason(new League({ teams, ...SMALL }).restore(JSON.parse(saved)));
  expect(restored.season).toBe(3);
  expect(restored.teams).toEqual(teams.map((team) => loadTeam(`${folder}/teams/${team}.json`)));
});

test('an environment plays a league match, with the cards that were drawn', () => {
  const played = new League({
    teams,
    managers: [{ draw: () => 'Dirty Tricks' }, 'random', { reserve: 0 }],
    ...SMALL,
    seed: 1,
  });
  const { options, hands } = played.preMatch();
  const { seed, ...settings } = options;
  const env = new Env({ ...settings, opponent: 'quick', actions: 'path' });
  env.reset({ seed });
  expect(hands[0]).toEqual(expect.arrayContaining(env.match.hand(0)));
  expect(() => played.postMatch(env.match)).toThrow('not over');
  while (!env.match.over) env.step(coach.decide(env.match.view(0)));
  expect(played.postMatch(env.match).sides[0].winnings).toBeGreaterThan(0);
  expect(played.standings.map(({ won, drawn, lost }) => won + drawn + lost).sort((a, b) => a - b)).toEqual([0, 1, 1]);
});

test('steps out of order, and another match, are refused', () => {
  const played = new League({ teams, seed: 1 });
  const other = new Match({ home: 'orc', away: 'orc', league: true });
  expect(() => played.postMatch(other)).toThrow('Call preMatch');
  expect(played.preMatch()).toBe(played.preMatch());
  expect(() => played.postMatch(other)).toThrow('not the match that preMatch set up');
  expect(() => new League({ teams, manager: 'random' })).toThrow('Did you mean "managers"');
});
