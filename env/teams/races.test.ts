import { expect, test } from 'vitest';
import { STANDARD } from '../rulesets/ruleset.ts';
import { SKILLS } from '../skills/skills.ts';
import { checkTeam } from './check.ts';
import { positionOf, raceOf, RACES, STATS } from './races.ts';
import { READY_TEAMS } from './ready-teams.ts';
import { teamOf } from './team.ts';

// The edition's lists: each race's re-roll cost, then each position's limit, cost, MA ST AG AV, access and skills.
const ROSTERS = `
Human 50
  Lineman: 12 at 50, 6 3 3 8, G
  Catcher: 4 at 70, 8 2 3 7, GA, Catch, Dodge
  Thrower: 2 at 70, 6 3 3 8, GP, Pass, Sure Hands
  Blitzer: 4 at 90, 7 3 3 8, GS, Block
Orc 60
  Lineman: 12 at 50, 5 3 3 9, G
  Goblin: 4 at 40, 6 2 3 7, A, Dodge, Right Stuff, Stunty
  Thrower: 2 at 70, 5 3 3 8, GP, Pass, Sure Hands
  Black Orc: 4 at 80, 4 4 2 9, GS
  Blitzer: 4 at 80, 6 3 3 9, GS, Block
Dwarf 40
  Longbeard: 12 at 70, 4 3 2 9, GS, Block, Tackle, Thick Skull
  Runner: 2 at 80, 6 3 3 8, GP, Sure Hands, Thick Skull
  Blitzer: 2 at 80, 5 3 3 9, GS, Block, Thick Skull
  Troll Slayer: 2 at 90, 5 3 2 8, GS, Block, Dauntless, Frenzy, Thick Skull
High Elf 50
  Lineman: 12 at 70, 6 3 4 8, GA
  Phoenix Warrior: 2 at 80, 6 3 4 8, GAP, Pass
  Lion Warrior: 4 at 90, 8 3 4 7, GA, Catch
  Dragon Warrior: 2 at 100, 7 3 4 8, GA, Block
Dark Elf 50
  Lineman: 12 at 70, 6 3 4 8, GA
  Thrower: 2 at 90, 6 3 4 8, GAP, Pass
  Blitzer: 4 at 100, 7 3 4 8, GA, Block
  Witch Elf: 2 at 110, 7 3 4 7, GA, Dodge, Frenzy, Jump Up
Wood Elf 50
  Lineman: 12 at 70, 7 3 4 7, GA
  Catcher: 4 at 90, 9 2 4 7, GA, Catch, Dodge
  Thrower: 2 at 90, 7 3 4 7, GAP, Pass
  Wardancer: 2 at 120, 8 3 4 7, GA, Block, Dodge, Leap
Skaven 60
  Lineman: 12 at 50, 7 3 3 7, G
  Thrower: 2 at 70, 7 3 3 7, GP, Pass, Sure Hands
  Gutter Runner: 4 at 80, 9 2 4 7, GA, Dodge
  Storm Vermin: 2 at 90, 7 3 3 8, GS, Block
Chaos 70
  Beastman: 12 at 60, 6 3 3 8, GS, Horns
  Chaos Warrior: 4 at 100, 5 4 3 9, GS
Chaos Dwarf 50
  Hobgoblin: 12 at 40, 6 3 3 7, G
  Blocker: 6 at 70, 4 3 2 9, GS, Block, Tackle, Thick Skull
Undead 70
  Skeleton: 12 at 30, 5 3 2 7, G, Regeneration
  Zombie: 12 at 30, 4 3 2 8, G, Regeneration
  Ghoul: 4 at 70, 7 3 3 7, GA, Dodge
  Wight: 2 at 90, 6 3 3 8, G, Block, Regeneration
  Mummy: 2 at 100, 3 5 1 9, GS, Mighty Blow, Regeneration
Goblin 60
  Goblin: 16 at 40, 6 2 3 7, A, Dodge, Right Stuff, Stunty
Halfling 60
  Halfling: 16 at 30, 5 2 3 6, A, Dodge, Right Stuff, Stunty
Amazon 40
  Linewoman: 12 at 50, 6 3 3 7, G, Dodge
  Catcher: 2 at 70, 6 3 3 7, GA, Catch, Dodge
  Thrower: 2 at 70, 6 3 3 7, GP, Dodge, Pass
  Blitzer: 4 at 90, 6 3 3 7, GS, Block, Dodge
Norse 60
  Lineman: 12 at 50, 6 3 3 7, G, Block
  Catcher: 2 at 70, 6 3 3 7, GA, Block, Catch
  Thrower: 2 at 70, 6 3 3 7, GP, Block, Pass
  Blitzer: 4 at 90, 6 3 3 7, GS, Block, Frenzy, Jump Up
Lizardmen 60
  Skink: 12 at 60, 8 2 3 7, A, Dodge, Stunty
  Saurus: 6 at 80, 6 4 1 9, GS`;

// prettier-ignore
const HIRES = [
  ['Morg', 'star', 160, '6 6 3 10', 'Block, Mighty Blow, Thick Skull, Throw Teammate', 'Human, Orc, Dwarf, Chaos, Chaos Dwarf, Goblin, Halfling'],
  ['Ripper Bolgrot', 'star', 150, '4 6 1 9', 'Mighty Blow, Regeneration, Throw Teammate', 'Orc, Goblin, Chaos'],
  ['Deeproot Strongbranch', 'star', 180, '2 7 1 10', 'Block, Mighty Blow, Stand Firm, Thick Skull, Throw Teammate', 'Halfling, Wood Elf'],
  ['Ogre', 'big guy', 120, '5 5 2 9', 'Big Guy, Bone Head, Mighty Blow, Thick Skull, Throw Teammate', 'Human, Chaos, Norse'],
  ['Troll', 'big guy', 100, '4 5 1 9', 'Always Hungry, Big Guy, Mighty Blow, Really Stupid, Regeneration, Throw Teammate', 'Orc, Goblin, Chaos, Chaos Dwarf'],
  ['Treeman', 'big guy', 110, '2 6 1 10', 'Big Guy, Mighty Blow, Stand Firm, Take Root, Thick Skull, Throw Teammate', 'Halfling, Wood Elf'],
  ['Minotaur', 'big guy', 110, '5 5 2 8', 'Always Hungry, Big Guy, Frenzy, Horns, Mighty Blow, Thick Skull, Throw Teammate, Wild Animal', 'Chaos, Chaos Dwarf, Norse'],
  ['Rat Ogre', 'big guy', 130, '6 5 2 8', 'Big Guy, Frenzy, Mighty Blow, Prehensile Tail, Wild Animal', 'Skaven'],
  ['Kroxigor', 'big guy', 130, '6 5 1 9', 'Big Guy, Bone Head, Mighty Blow, Prehensile Tail, Thick Skull', 'Lizardmen'],
];

const stats = (position) => STATS.map((stat) => position[stat]).join(' ');
const skills = (position) => position.skills.map((skill) => SKILLS[skill].name).sort();
const access = (position) => position.access.map((category) => category[0]).join('');
const racesWhere = (holds) => RACES.filter(holds).map(({ name }) => name);

test('the 15 races have the rosters of the edition', () => {
  const row = (p) => [`  ${p.name}: ${p.most} at ${p.cost / 1000}`, stats(p), access(p), ...skills(p)].join(', ');
  const lines = RACES.flatMap(({ name, rerollCost, positions }) => [
    `${name} ${rerollCost / 1000}`,
    ...positions.filter(({ kind }) => kind === 'regular').map(row),
  ]);
  expect(lines).toEqual(ROSTERS.trim().split('\n'));
});

test.each(HIRES)('%s is a %s for the right races', (name, kind, cost, line, skillList, races) => {
  const employers = racesWhere(({ positions }) => positions.some((position) => position.name === name));
  expect(employers.sort()).toEqual(races.split(', ').sort());
  for (const race of employers) {
    const hire = positionOf(raceOf(race), name);
    expect([hire.kind, hire.cost / 1000, stats(hire), skills(hire).join(', ')]).toEqual([kind, cost, line, skillList]);
    expect(access(hire)).toBe(kind === 'star' ? '' : 'GS');
  }
});

test('there are no other big guys or stars', () => {
  const hires = RACES.flatMap(({ positions }) => positions.filter(({ kind }) => kind !== 'regular'));
  expect(new Set(hires.map(({ name }) => name))).toEqual(new Set(HIRES.map(([name]) => name)));
});

test('the exceptions belong to the right races', () => {
  expect(racesWhere((race) => race.mostBigGuys === 2)).toEqual(['Goblin', 'Halfling']);
  expect(racesWhere((race) => race.mutates)).toEqual(['Skaven', 'Chaos']);
  expect(racesWhere((race) => !race.mayHireApothecary)).toEqual(['Undead']);
  expect(racesWhere((race) => !race.mayHireWizard)).toEqual(['Dwarf', 'Undead', 'Halfling']);
});

test('each race has a ready team, named in lower case with hyphens', () => {
  expect(READY_TEAMS.map(({ name }) => name)).toEqual(RACES.map(({ name }) => name.toLowerCase().replace(' ', '-')));
});

test.each(READY_TEAMS)('$name is legal and costs exactly 1,000,000', ({ name }) => {
  expect(checkTeam(teamOf(name), STANDARD)).toMatchObject({ cost: 1_000_000, rating: 100, faults: [], notes: [] });
});
