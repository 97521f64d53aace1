import { expect, test } from 'vitest';
import { after, before, teamLike } from '../../env/league/league.test-kit.ts';
import { MANAGER_CHOICES } from '../../env/league/manager.ts';
import { managerFileToJson, parseManagerFile } from './manager-file.ts';
import { Planner } from './planner.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

function planner(file = {}) {
  const made = new Planner(parseManagerFile(file));
  return Object.fromEntries(MANAGER_CHOICES.map((choice) => [choice, made[choice].bind(made)]));
}

/** What he buys with this much, counting the match's winnings. */
function bought(gold, file, name = 'orc', players = {}) {
  const home = teamLike(name, { treasury: gold });
  const manager = planner({ freebooters: 'never', ...file });
  return after({ home, manager, players, result: { winningsFactor: 0 } }).purchases.map((purchase) => purchase.name);
}

test('he fills the team first, then buys an apothecary, and saves rather than buy what he wants less', () => {
  expect(bought(100_000, {}, 'orc', { 1: { fate: 'dead' } })).toEqual(['Blitzer']);
  expect(bought(40_000, {})).toEqual([]);
  expect(bought(90_000, {})).toEqual(['Apothecary']);
});

test('settings change what he buys, and how much he keeps back', () => {
  expect(bought(300_000, { priorities: 'wizard, rerolls', reserve: 0 })).toEqual(['Wizard', 'Re-roll']);
  expect(bought(300_000, { priorities: ['wizard', 'rerolls'], reserve: '50k' })).toEqual(['Wizard']);
  expect(bought(210_000, { priorities: ['positions'], stars: 'buy' })).toEqual(['Morg']);
  expect(bought(130_000, { priorities: ['positions'] })).toEqual(['Thrower']);
  const trolls = { priorities: ['positions'], positions: ['troll'], players: 12 };
  expect(bought(300_000, trolls)).toEqual(['Troll']);
});

test('he picks skills by position, and a position’s own list comes first', () => {
  const gained = (file) => after({ manager: planner(file), players: { 12: { touchdowns: 2 } }, dice: [1, 1, 1, 2] });
  expect(gained({}).team.players[11].skills).toEqual(['Block']);
  expect(gained({ skills: { Lineman: ['Guard', 'kick'] } }).team.players[11].skills).toEqual(['Kick']);
});

test('he dismisses a wreck only when he can replace him', () => {
  const dismissed = (treasury) => {
    const home = teamLike('human', { treasury }, { injuries: ['-1 ST', 'N'] });
    return after({ home, manager: planner({ freebooters: 'never' }) }).dismissed.length;
  };
  expect([dismissed(0), dismissed(200_000)]).toEqual([0, 1]);
});

test('he spends his savings on freebooters only for a play-off', () => {
  const hired = (stage, file?) =>
    before({ home: teamLike('human', { treasury: 140_000 }), stage, manager: planner(file) }).sides[0].freebooters
      .length;
  expect([hired('regular'), hired('final'), hired('final', { freebooters: 'never' })]).toEqual([0, 1, 0]);
});

test('a file with every setting spelled out reads back as the same manager', () => {
  expect(parseManagerFile(managerFileToJson(DEFAULT_SETTINGS))).toEqual(DEFAULT_SETTINGS);
});

test.each([
  [{ reroll: 3 }, /Did you mean "rerolls"/],
  [{ skills: { lineman: ['Wrestle'] } }, /lineman.*Unknown skill "Wrestle"/],
  [{ skills: { Linesman: ['Block'] } }, /Did you mean "Lineman"/],
  [{ priorities: ['cake'] }, /Unknown priority "cake"/],
  [{ players: 17 }, /players/],
])('%j is refused', (file, message) => {
  expect(() => parseManagerFile(file)).toThrow(message);
});
