import { describe, expect, test } from 'vitest';
import { READY_TEAMS } from './ready-teams.ts';
import { readTeam, teamOf, teamToJson } from './team.ts';

const humans = (...players) => ({ race: 'human', players });
const one = (player) => readTeam(humans({ position: 'Lineman', ...player })).players[0];

describe('a team file', () => {
  test.each([
    ['undead', ['2 Mummies', '1x wight', 'Zombies'], ['Mummy', 'Mummy', 'Wight', 'Zombie']],
    ['dark-elf', ['2 x Witch Elves', 'Dark Elf Linemen'], ['Witch Elf', 'Witch Elf', 'Lineman']],
    ['lizardmen', ['Saurus', '1 Sauruses', '0 Skinks'], ['Saurus', 'Saurus']],
  ])('of %s may list its players as %j', (race, players, positions) => {
    expect(readTeam({ race, players }).players.map(({ position }) => position)).toEqual(positions);
  });

  test('fills in numbers, names and characteristics', () => {
    const team = readTeam(humans({ position: 'Blitzer', count: 2 }, { position: 'Thrower', name: 'Ada', number: 1 }));
    expect(team).toMatchObject({ name: 'Human', race: 'Human', rerolls: 0, fanFactor: 1 });
    expect(team.players).toMatchObject([
      { number: 2, name: 'Blitzer 2', ma: 7, st: 3, ag: 3, av: 8 },
      { number: 3, name: 'Blitzer 3' },
      { number: 1, name: 'Ada', ma: 6 },
    ]);
  });

  test('matches keys and names whatever the case, spacing or hyphens', () => {
    const player = { POSITION: 'war-dancer', Skills: 'SIDE_STEP; sure  hands / dumpoff' };
    expect(readTeam({ Race: 'WOODELF', 'fan factor': '4', players: [player] })).toMatchObject({
      race: 'Wood Elf',
      fanFactor: 4,
      players: [{ position: 'Wardancer', skills: ['Side Step', 'Sure Hands', 'Dump-Off'] }],
    });
  });

  test("may be in botbowl's form", () => {
    const player = { nr: 9, name: 'Grut', position: 'Black Orc Blocker', extra_skills: ['Mighty Blow'], extra_ma: 1 };
    const players = [{ ...player, extra_st: 0, extra_ag: 0, extra_av: -1, spp: 12, niggling: true, mng: true }];
    expect(readTeam({ race: 'Orc', apothecaries: 1, fan_factor: 5, ass_coaches: 2, players })).toMatchObject({
      apothecary: true,
      fanFactor: 5,
      assistantCoaches: 2,
      players: [{ number: 9, position: 'Black Orc', ma: 5, av: 8, skills: ['Mighty Blow'], injuries: ['N', 'M'] }],
    });
  });

  test.each([
    [{ skills: ['+1 ST', 'AG+1'] }, { st: 4, ag: 4, skills: [] }],
    [{ skills: ['Spikes', 'Very Long Legs'] }, { ma: 7, av: 9 }],
    [{ injuries: '-1 MA, -1 MA, -1 MA' }, { ma: 4 }],
    [
      { skills: ['Spikes'], injuries: ['-1 MA'], ma: 5, av: 9 },
      { ma: 5, av: 9 },
    ],
  ])('counts each gain and injury once: %j', (player, expected) => {
    expect(one(player)).toMatchObject(expected);
  });

  test("may repeat a position's own skills", () => {
    expect(one({ position: 'Catcher', skills: ['Catch', 'Dodge', 'Block'] }).skills).toEqual(['Block']);
  });

  test.each([
    [{ position: 'Thrall' }, 'Row 2 of players: Unknown position "Thrall". Human teams have: Lineman,'],
    [{ skills: ['Wrestle'] }, 'Row 2 of players: skills[0]: Unknown skill "Wrestle". This edition has none like it.'],
    [{ skills: ['Blok'] }, 'Unknown skill "Blok". Did you mean "Block"?'],
    [{ skils: ['Block'] }, 'Unknown key "skils". Did you mean "skills"?'],
    [{ number: 1 }, 'Row 2 of players: Number 1 is already taken (Row 1 of players).'],
    [{ count: 16 }, 'The team has 17 players'],
    [{ st: 13 }, 'st must be at most 12, not 13.'],
    [{ name: 'a\u001b[2J' }, 'name has a control character in it: "a\\u001b[2J".'],
  ])('is refused for %j', (player, message) => {
    const file = humans({ position: 'Lineman', number: 1 }, { position: 'Lineman', ...player });
    expect(() => readTeam(file)).toThrow(message);
  });

  test.each([
    [{ race: 'Vampire' }, 'Unknown race "Vampire"'],
    [{ version: 2 }, 'version is newer than 1'],
    [{ formations: { attack: ['mine.txt'] } }, 'Only a team loaded from a file can refer to "mine.txt"'],
    [{ formations: { defence: Array(9).fill('zone') } }, 'at most 8 defence formations'],
  ])('is refused for %j', (fields, message) => {
    expect(() => readTeam({ ...humans({ position: 'Lineman' }), ...fields })).toThrow(message);
  });

  test.each(READY_TEAMS)('of $name reads back as the same team', ({ name }) => {
    expect(readTeam(JSON.parse(JSON.stringify(teamToJson(teamOf(name)))))).toEqual(teamOf(name));
  });
});

describe('teamOf', () => {
  test('reads a source once', () => {
    expect(teamOf('human')).toBe(teamOf('human'));
    expect(teamOf(teamOf('orc'))).toBe(teamOf('orc'));
  });

  test("sees a change to the caller's object", () => {
    const file = humans({ position: 'Lineman' });
    expect(teamOf(file).players[0].ag).toBe(3);
    file.players[0].ag = 4;
    expect(teamOf(file).players[0].ag).toBe(4);
  });

  test('offers the nearest name, or else all of them', () => {
    expect(() => teamOf('humen')).toThrow('Unknown team "humen". Did you mean "human"?');
    expect(() => teamOf('vampire')).toThrow('Unknown team "vampire". Choose from human, orc,');
  });
});
