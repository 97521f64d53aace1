import { describe, expect, test } from 'vitest';
import { BUILT_IN_FORMATIONS } from '../formations/built-in.ts';
import { teamOf, teamToJson } from '../teams/team.ts';
import { after, afterBoth, answering, teamLike } from './league.test-kit.ts';
import { LEAGUE_CARD } from './tables.ts';

const numbersOf = (players) => players.map(({ number }) => number);
const rich = (name, changes = {}) => teamLike(name, { treasury: 1_000_000, ...changes });

describe('injuries', () => {
  const hurt = (home, d66) => after({ home, players: { 1: { fate: 'serious injury', d66 } } }).team.players[0];

  test('the dead leave, the badly hurt recover, and an M is rubbed out', () => {
    const home = teamLike('human', {}, {}, {}, { injuries: ['N', 'M'] });
    const { team, dead } = after({ home, players: { 1: { fate: 'dead', touchdowns: 2 }, 2: { fate: 'badly hurt' } } });
    expect(dead).toMatchObject([{ number: 1, spp: 6, skills: [] }]);
    expect(team.players.slice(0, 2)).toMatchObject([
      { number: 2, injuries: [] },
      { number: 3, injuries: ['N'] },
    ]);
  });

  test('a third lost point is ignored, and so is one that would leave 0, but he still misses a match', () => {
    const twice = ['-1 MA', '-1 MA'];
    expect(hurt(teamLike('human', {}, { injuries: twice }), 61)).toMatchObject({ ma: 5, injuries: [...twice, 'M'] });
    expect(hurt(teamLike('lizardmen'), 64)).toMatchObject({ ag: 1, injuries: ['M'] });
  });

  test('a raised Zombie joins for nothing, and a Magic Helmet stays on', () => {
    const { team } = after({ home: teamLike('undead'), players: { 1: { gainedArmour: true }, 14: { raised: true } } });
    expect([team.players[0].av, team.players.at(-1)]).toMatchObject([10, { number: 14, position: 'Zombie' }]);
  });

  test('a formation that asked for a dead player’s number still reads back', () => {
    const [first, ...rest] = BUILT_IN_FORMATIONS.attack[0].slots;
    const formation = { ...BUILT_IN_FORMATIONS.attack[0], slots: [{ ...first, number: 1 }, ...rest] };
    const home = teamLike('human', { formations: { attack: [formation], defence: [] } });
    const { team } = after({ home, players: { 1: { fate: 'dead' } } });
    expect(teamOf(teamToJson(team))).toEqual(team);
  });
});

describe('Star Player Points', () => {
  const mvpsOf = ({ awards }) => numbersOf(awards.filter(({ mvps }) => mvps > 0));

  test('the MVP is drawn from the living who were available, and lapses for a side that conceded', () => {
    const home = teamLike('human', {}, { injuries: ['M'] });
    expect(mvpsOf(after({ home, players: { 2: { fate: 'dead' } }, dice: [1, 1] }))).toEqual([3]);
    expect(mvpsOf(after({ result: { conceded: true } }))).toEqual([]);
  });

  test('stars and borrowed players gain none, and a freebooter takes his away', () => {
    const scorer = { touchdowns: 2 };
    expect(after({ home: teamLike('halfling'), players: { 1: scorer } }).team.players[0].spp).toBe(0);
    const home = teamLike('orc', { treasury: 25_000 }, { injuries: ['M'] }, { injuries: ['M'] });
    const manager = { hire: ({ team }) => (team.treasury > 0 ? 'Lineman' : null) };
    const { team, awards, paid } = after({ home, manager, players: { 12: scorer, 13: scorer } });
    expect(awards.slice(-2)).toMatchObject([
      { spp: 6, rolls: [] },
      { spp: 0, rolls: [] },
    ]);
    expect([team.players.length, team.treasury]).toEqual([11, paid]);
  });
});

test.each([
  [{}, [1], [2, 5], [6]],
  [{ outcome: 'won' }, [], [1, 4], [5]],
  [{ outcome: 'lost' }, [2], [3, 6], []],
  [{ players: { 1: { touchdowns: 1 }, 3: { touchdowns: 1 } } }, [], [1, 4], [5]],
  [{ players: { 1: { casualties: 2 } } }, [], [1, 4], [5]],
  [{ players: { 1: { casualties: 1, touchdowns: 1 } } }, [1], [2, 5], [6]],
  [{ stage: 'semi-final' }, [], [1, 4], [5]],
  [{ stage: 'final' }, [], [1, 3], [4]],
])('after %j the fan factor falls on %j, stays on %j and rises on %j', (given, ...bands) => {
  const changes = bands.map((faces) =>
    faces.map((face) => after({ ...given, dice: [1, 12, face] }).team.fanFactor - 3),
  );
  expect(changes).toEqual(bands.map((faces, band) => faces.map(() => band - 1)));
});

test('the fan factor never falls below 1', () => {
  expect(after({ home: teamLike('orc'), dice: [1, 1, 1] }).team.fanFactor).toBe(1);
});

test('what cards did lasts, and `winnings` stays the table’s figure', () => {
  const home = teamLike('human', { treasury: 90_000, cheerleaders: 2, apothecary: true });
  const cards = {
    winningsFactor: 2,
    goldSpent: 50_000,
    rerollsChange: 1,
    fanFactorChange: -1,
    staffLost: 'cheerleaders',
  };
  expect(after({ home, result: cards })).toMatchObject({
    winnings: 20_000,
    paid: 40_000,
    team: { treasury: 80_000, rerolls: 4, fanFactor: 2, cheerleaders: 1 },
  });
  expect(after({ home, result: { bankrupt: true, winningsFactor: 0, staffLost: 'apothecary' } })).toMatchObject({
    winnings: 20_000,
    goldLost: 90_000,
    team: { treasury: 0, apothecary: false },
  });
});

test.each([
  ['Spike! Magazine', [], [30_000, 0], 1],
  ['Dungeonbowl', [], [150_000, 0], 0],
  ['Chaos Cup', [3], [130_000, 220_000], 0],
  ['Chaos Cup', [18], [280_000, 70_000], 0],
  ['Blood Bowl', [], [350_000, 150_000], 0],
])('the %s, with dice %j, pays %j', (name, dice, prizes, fans) => {
  const trophy = LEAGUE_CARD.trophies.find((each) => each.name === name);
  const sides = afterBoth({ stage: 'final', outcome: 'won', trophy, dice });
  expect(sides.map(({ prize }) => prize)).toEqual(prizes);
  expect(sides.map(({ team, winnings }) => team.treasury - winnings)).toEqual(prizes);
  expect(sides[0].team.fanFactor).toBe(3 + fans);
});

describe('purchases', () => {
  function offersTo(home, rules?) {
    let offered = [];
    after({ home, rules, manager: { buy: (_, offers) => void (offered = offers) } });
    return Object.fromEntries(offered.map(({ name, cost }) => [name, cost / 1000]));
  }
  const STAFF = { Apothecary: 50, Wizard: 150, 'Assistant coach': 10, Cheerleader: 10 };

  test('players cost list price and re-rolls double, within their limits, and fans are not for sale', () => {
    const players = { Lineman: 50, Catcher: 70, Thrower: 70, Ogre: 120, Morg: 160 };
    expect(offersTo(rich('human'))).toEqual({ ...players, 'Re-roll': 100, ...STAFF });
    expect(offersTo(rich('halfling', { rerolls: 8, apothecary: true }))).toEqual({
      'Assistant coach': 10,
      Cheerleader: 10,
    });
    expect(offersTo(rich('undead'))).not.toHaveProperty('Apothecary');
    expect(offersTo(rich('dwarf'))).not.toHaveProperty('Wizard');
    expect(offersTo(teamLike('human'))).toEqual({ 'Assistant coach': 10, Cheerleader: 10 });
  });

  test('a ruleset sets the prices', () => {
    const rules = { league: { prices: { rerollPercent: 100, wizard: '60k' } } };
    expect(offersTo(rich('human'), rules)).toMatchObject({ 'Re-roll': 50, ...STAFF, Wizard: 60 });
  });

  test('a dismissal refunds nothing and frees a place, and the new rating counts a re-roll at list price', () => {
    const manager = { dismiss: answering(4), buy: answering('Blitzer', 'Re-roll', 'Apothecary') };
    const { team, rating, dismissed } = after({ home: rich('human'), manager, away: rich('orc') });
    expect(numbersOf(dismissed)).toEqual([4]);
    expect(team).toMatchObject({ treasury: 780_000, rerolls: 4, apothecary: true });
    expect(team.players[3]).toMatchObject({ number: 4, position: 'Blitzer' });
    expect(rating).toBe(110 + 78 + 1);
  });

  test('a team that has dismissed everyone is given one player', () => {
    const { team } = after({ manager: { dismiss: (_, [first]) => first.number } });
    expect(team.players).toMatchObject([{ position: 'Lineman' }]);
  });
});
