import { expect, test } from 'vitest';
import { bitsOf } from '../bits.ts';
import { fixtureOf } from '../fixture.ts';
import { Match } from '../match.ts';
import { Skill } from '../skills/skills.ts';
import { Side, Weather } from '../state/terms.ts';
import { leagueResult } from './result.ts';
import { Service } from './terms.ts';

const team = (race, players, rest) => ({ race, players, ...rest });
const some = (position, count, rest) => ({ position, count, ...rest });

function turnUp(home) {
  const { lineups, league } = fixtureOf({ home, away: 'human', league: true });
  return { players: lineups[Side.Home].players, club: league.clubs[Side.Home] };
}

test('the Undead bring a slot for a plain Zombie, with a shirt of his own', () => {
  const { players, club } = turnUp(team('undead', [some('Skeleton', 11), some('Zombie', 1, { injuries: ['M'] })]));
  const zombie = { number: 13, position: 'Zombie', ma: 4, st: 3, ag: 2, av: 8, skills: [Skill.Regeneration] };
  expect(players[club.zombieSlot]).toMatchObject(zombie);
});

test.each([
  ['another race', 'human'],
  ['a roster of 16', team('undead', [some('Skeleton', 12), some('Zombie', 3), some('Ghoul', 1, { injuries: ['M'] })])],
  ['12 Zombies', team('undead', [some('Zombie', 12)])],
])('there is no Zombie for %s', (_, home) => {
  expect(turnUp(home).club.zombieSlot).toBeNull();
});

test.each([
  ['orc', ['Lineman', 'Goblin', 'Troll', 'Morg', 'Blitzer'], ['Blitzer', 'Lineman']],
  ['halfling', ['Halfling', 'Treeman'], []],
])('big guys, Goblins and Halflings cannot be raised: %s', (race, positions, raisable) => {
  const { players, club } = turnUp(
    team(
      race,
      positions.map((position) => ({ position })),
    ),
  );
  expect(
    bitsOf(club.raisable)
      .map((slot) => players[slot].position)
      .toSorted(),
  ).toEqual(raisable);
});

test('a Magic Helmet fits nobody at AV 10, or at 2 over his start', () => {
  const entries = [some('Catcher', 1, { av: 8 }), some('Catcher', 1, { av: 9 }), some('Morg', 1), some('Ogre', 1)];
  const { players, club } = turnUp(team('human', entries));
  expect(
    bitsOf(club.mayGainArmour)
      .map((slot) => players[slot].number)
      .toSorted((a, b) => a - b),
  ).toEqual([1, 4]);
});

test('staff serve in a league match, and not in a single one', () => {
  const home = team('human', [some('Lineman', 11)], { apothecary: true, wizard: true });
  const services = (league) => {
    const { state } = new Match({ home, away: 'undead', league, seed: 1 });
    return [Side.Home, Side.Away].map((side) =>
      Object.keys(Service).filter((name) => state.hasService(side, Service[name])),
    );
  };
  expect(services(true)).toEqual([['Apothecary', 'Wizard'], ['Necromancer']]);
  expect(services(false)).toEqual([[], []]);
});

test('a league match rolls for weather under any rules, unless it is given some', () => {
  const weathers = (league) =>
    new Set(
      Array.from({ length: 200 }, (_, seed) => new Match({ home: 'orc', away: 'orc', league, seed }).state.weather),
    );
  expect(weathers(true).size).toBe(Object.keys(Weather).length);
  expect([...weathers({ weather: Weather.Blizzard })]).toEqual([Weather.Blizzard]);
});

test.each([
  [{ league: 'yes' }, 'league'],
  [{ league: { wether: 1 } }, 'weather'],
  [{ league: { weather: 'rain' } }, 'Weather.PouringRain'],
  [{ league: { bonusCards: 2 } }, "home's and away's"],
  [{ league: { bonusCards: [0, -1] } }, 'bonusCards'],
  [{ hands: [[], []] }, 'league: true'],
])('%j is refused', (options, words) => {
  expect(() => new Match({ home: 'orc', away: 'orc', ...options })).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(words) }),
  );
});

test('a single match has no league result', () => {
  expect(() => leagueResult(new Match({ home: 'orc', away: 'orc' }).state)).toThrow('not a league match');
});
