import { expect, test } from 'vitest';
import { setUpFaults } from '../formations/set-up.test-kit.ts';
import { FULL_PITCH, PITCHES, pitchOf } from '../pitch.ts';
import { rulesetOf } from '../rulesets/ruleset-of.ts';
import { STANDARD } from '../rulesets/ruleset.ts';
import { Skill } from '../skills/skills.ts';
import { lineupOf } from './lineup-of.ts';
import { READY_TEAMS } from './ready-teams.ts';
import { teamOf, teamToJson } from './team.ts';

const humansWith = (formations) => teamOf({ ...teamToJson(teamOf('human')), formations });

/** The numbers of those who fill the first attack formation's places, when `missing` are out. */
function numbersIn({ players, attack }, missing = []) {
  const slots = new Uint8Array(11);
  const mask = players.reduce((bits, { number }, slot) => (missing.includes(number) ? bits : bits | (1 << slot)), 0);
  return [...slots.subarray(0, attack[0].assign(mask, slots))].map((slot) => players[slot].number);
}

test.each(PITCHES)('at $size a side, every built-in formation is legal for any number of any race', (pitch) => {
  for (const { name } of READY_TEAMS) {
    const { players, attack, defence } = lineupOf(teamOf(name), pitch, STANDARD);
    expect(players.length).toBe(Math.min(pitch.roster, teamOf(name).players.length));
    expect(Math.min(attack.length, defence.length)).toBeGreaterThan(0);
    const everyone = [...players.keys()];
    const sides = everyone.flatMap((slot) => [
      everyone.slice(0, slot),
      everyone.slice(slot),
      everyone.toSpliced(slot, 1),
    ]);
    for (const deployment of [...attack, ...defence]) {
      expect(deployment.places).toHaveLength(pitch.size);
      expect(sides.flatMap((side) => setUpFaults(deployment, pitch, side))).toEqual([]);
    }
  }
});

test('Humans receive with Linemen on the line, the Thrower deep and the Catchers wide', () => {
  const lineup = lineupOf(teamOf('human'), FULL_PITCH, STANDARD);
  const positions = numbersIn(lineup).map((number) => lineup.players[number - 1].position[0]);
  expect(positions.slice(0, 8).join('')).toBe('LLLTBBCC');
});

// The Humans are Blitzers 1-4, Thrower 5, Catchers 6-7 and Linemen 8-12.
const slots = [
  { at: [3, 7], number: 12, position: 'thrower' },
  { at: [12, 6], position: 'catcher' },
  { at: [12, 7], role: 'blitzer' },
  { at: [12, 8], number: 1 },
  { at: [8, 7], number: 8 },
];

test('a slot takes its number, or else its position, or else its role', () => {
  const lineup = lineupOf(humansWith({ attack: [{ slots }] }), FULL_PITCH, STANDARD);
  expect(lineup.attack.map(({ own }) => own)).toEqual([true, false, false, false, false]);
  expect(numbersIn(lineup)).toEqual([6, 2, 1, 12, 8]);
  expect(numbersIn(lineup, [12, 6, 2])).toEqual([7, 3, 1, 5, 8]);
});

test('a short-handed side fills the line, then the slots in their order', () => {
  const lineup = lineupOf(humansWith({ attack: [{ slots }] }), FULL_PITCH, STANDARD);
  expect(lineup.attack[0].places.map(({ depth }) => depth)).toEqual([0, 0, 0, 9, 4]);
  expect(numbersIn(lineup, [3, 4, 5, 6, 7, 9, 10, 11])).toEqual([8, 2, 1, 12]);
});

test('a formation may not ask for a player whom the team cannot have', () => {
  const asking = (slot) => () => humansWith({ attack: [{ slots: [...slots, { at: [0, 0], ...slot }] }] });
  expect(asking({ number: 13 })).toThrow('formations.attack[0]: The team has no number 13.');
  expect(asking({ position: 'Skink' })).toThrow('Unknown position "Skink"');
});

test('a built-in formation that the team names comes first, and only once', () => {
  const { attack } = lineupOf(humansWith({ attack: 'Spread' }), FULL_PITCH, STANDARD);
  expect(attack.map(({ name }) => name)).toEqual(['spread', 'balanced', 'cage', 'flank']);
});

test("a small pitch gets a mixed squad, or those whom the team's formations ask for", () => {
  const squad = (team) => lineupOf(team, pitchOf(3), STANDARD).players;
  expect(squad(teamOf('human')).map(({ position }) => position)).toEqual(['Blitzer', 'Thrower', 'Catcher', 'Lineman']);
  const picky = humansWith({ attack: [{ pitch: 3, slots: [{ at: [5, 2], number: 11 }] }] });
  expect(squad(picky).map(({ number }) => number)).toContain(11);
});

test('a banned skill is lost, with the point that it gave, and a player marked M stays at home', () => {
  const players = [
    { position: 'Storm Vermin', skills: ['Spikes', 'Guard'] },
    { position: 'Lineman', injuries: 'M' },
  ];
  const team = teamOf({ race: 'skaven', players });
  expect(lineupOf(team, FULL_PITCH, STANDARD).players).toMatchObject([
    { av: 9, skills: [Skill.Block, Skill.Spikes, Skill.Guard] },
  ]);
  expect(lineupOf(team, FULL_PITCH, rulesetOf({ bannedSkills: ['block', 'spikes'] })).players).toMatchObject([
    { av: 8, skills: [Skill.Guard] },
  ]);
});

test('a team over the budget and the position limits plays as written', () => {
  const team = teamOf({ race: 'human', players: [{ position: 'Blitzer', count: 16 }] });
  expect(lineupOf(team, FULL_PITCH, rulesetOf({ budget: 0 })).players).toHaveLength(16);
});

test('among players of equal ST, the strongest is not the one whom the ball needs', () => {
  const grid = Array(15)
    .fill('-------------')
    .with(6, '------------S')
    .with(7, '-----s------S')
    .with(8, '------------S');
  expect(numbersIn(lineupOf(humansWith({ attack: [{ grid }] }), FULL_PITCH, STANDARD))).toEqual([8, 9, 10, 5]);
});
