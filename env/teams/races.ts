import { InputError, quoted } from '../input/input-error.ts';
import { lookUp, type Named } from '../input/names.ts';
import { Skill, type SkillCategory } from '../skills/skills.ts';

export const STATS = ['ma', 'st', 'ag', 'av'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Record<Stat, number>>;

export interface Position extends Named, Stats {
  readonly kind: 'regular' | 'big guy' | 'star';
  /** The most that a team may have. Big guys also share their race's `mostBigGuys`. */
  readonly most: number;
  readonly cost: number;
  readonly skills: readonly Skill[];
  /** Where his new skills come from, short of a double. */
  readonly access: readonly SkillCategory[];
}

export interface Race extends Named {
  readonly rerollCost: number;
  /** Its own positions, then the big guys and stars who will play for it. */
  readonly positions: readonly Position[];
  readonly mostBigGuys: number;
  readonly mayHireApothecary: boolean;
  readonly mayHireWizard: boolean;
  /** Whether its players may gain Physical abilities. */
  readonly mutates: boolean;
}

const THOUSAND = 1000;
const CATEGORIES: readonly SkillCategory[] = ['General', 'Agility', 'Passing', 'Strength'];

/** Names are the position's own, then those of later editions, between slashes. Costs are in thousands. */
type Row = readonly [names: string, most: number, cost: number, stats: readonly number[], access: string, ...Skill[]];

function position(kind: Position['kind'], [names, most, cost, [ma, st, ag, av], access, ...skills]: Row): Position {
  const [name, ...aliases] = names.split('/');
  const categories = CATEGORIES.filter((category) => access.includes(category[0]));
  return { name, aliases, kind, most, cost: cost * THOUSAND, ma, st, ag, av, skills, access: categories };
}

// prettier-ignore
const {
  AlwaysHungry, BigGuy, Block, BoneHead, Catch, Dauntless, Dodge, Frenzy, Horns, JumpUp, Leap, MightyBlow, Pass,
  PrehensileTail, ReallyStupid, Regeneration, RightStuff, StandFirm, Stunty, SureHands, Tackle, TakeRoot, ThickSkull,
  ThrowTeammate, WildAnimal,
} = Skill;

// prettier-ignore
const [OGRE, TROLL, TREEMAN, MINOTAUR, RAT_OGRE, KROXIGOR] = ([
  ['Ogre',     1, 120, [5, 5, 2, 9],  'GS', BoneHead, ThickSkull, ThrowTeammate],
  ['Troll',    1, 100, [4, 5, 1, 9],  'GS', AlwaysHungry, ReallyStupid, Regeneration, ThrowTeammate],
  ['Treeman',  1, 110, [2, 6, 1, 10], 'GS', StandFirm, TakeRoot, ThickSkull, ThrowTeammate],
  ['Minotaur', 1, 110, [5, 5, 2, 8],  'GS', AlwaysHungry, Frenzy, Horns, ThickSkull, ThrowTeammate, WildAnimal],
  ['Rat Ogre', 1, 130, [6, 5, 2, 8],  'GS', Frenzy, PrehensileTail, WildAnimal],
  ['Kroxigor', 1, 130, [6, 5, 1, 9],  'GS', BoneHead, PrehensileTail, ThickSkull],
] satisfies Row[]).map((row) => position('big guy', [...row, BigGuy, MightyBlow]));

// prettier-ignore
const [MORG, RIPPER, DEEPROOT] = ([
  ["Morg/Morg 'n' Thorg",            1, 160, [6, 6, 3, 10], '', Block, MightyBlow, ThickSkull, ThrowTeammate],
  ['Ripper Bolgrot/Ripper',          1, 150, [4, 6, 1, 9],  '', MightyBlow, Regeneration, ThrowTeammate],
  ['Deeproot Strongbranch/Deeproot', 1, 180, [2, 7, 1, 10], '', Block, MightyBlow, StandFirm, ThickSkull, ThrowTeammate],
] satisfies Row[]).map((row) => position('star', row));

function race(
  names: string,
  rerollCost: number,
  hires: readonly Position[],
  exceptions: Partial<Race>,
  rows: readonly Row[],
): Race {
  const [name, ...aliases] = names.split('/');
  const mostBigGuys = exceptions.mostBigGuys ?? 1;
  const positions = [...rows.map((row) => position('regular', row)), ...hires].map((entry) => ({
    ...entry,
    most: entry.kind === 'big guy' ? mostBigGuys : entry.most,
    aliases: [...entry.aliases!, `${name} ${entry.name}`, ...entry.aliases!.map((alias) => `${name} ${alias}`)],
  }));
  const usual = { mayHireApothecary: true, mayHireWizard: true, mutates: false };
  return { name, aliases, rerollCost: rerollCost * THOUSAND, positions, mostBigGuys, ...usual, ...exceptions };
}

// prettier-ignore
export const RACES: readonly Race[] = [
  race('Human/Humans', 50, [OGRE, MORG], {}, [
    ['Lineman', 12, 50, [6, 3, 3, 8], 'G'],
    ['Catcher', 4,  70, [8, 2, 3, 7], 'GA', Catch, Dodge],
    ['Thrower', 2,  70, [6, 3, 3, 8], 'GP', Pass, SureHands],
    ['Blitzer', 4,  90, [7, 3, 3, 8], 'GS', Block],
  ]),
  race('Orc/Orcs', 60, [TROLL, MORG, RIPPER], {}, [
    ['Lineman',                     12, 50, [5, 3, 3, 9], 'G'],
    ['Goblin',                      4,  40, [6, 2, 3, 7], 'A',  Dodge, RightStuff, Stunty],
    ['Thrower',                     2,  70, [5, 3, 3, 8], 'GP', Pass, SureHands],
    ['Black Orc/Black Orc Blocker', 4,  80, [4, 4, 2, 9], 'GS'],
    ['Blitzer',                     4,  80, [6, 3, 3, 9], 'GS', Block],
  ]),
  race('Dwarf/Dwarfs/Dwarves', 40, [MORG], { mayHireWizard: false }, [
    ['Longbeard/Blocker', 12, 70, [4, 3, 2, 9], 'GS', Block, Tackle, ThickSkull],
    ['Runner',            2,  80, [6, 3, 3, 8], 'GP', SureHands, ThickSkull],
    ['Blitzer',           2,  80, [5, 3, 3, 9], 'GS', Block, ThickSkull],
    ['Troll Slayer',      2,  90, [5, 3, 2, 8], 'GS', Block, Dauntless, Frenzy, ThickSkull],
  ]),
  race('High Elf/High Elves', 50, [], {}, [
    ['Lineman',                 12, 70,  [6, 3, 4, 8], 'GA'],
    ['Phoenix Warrior/Thrower', 2,  80,  [6, 3, 4, 8], 'GAP', Pass],
    ['Lion Warrior/Catcher',    4,  90,  [8, 3, 4, 7], 'GA',  Catch],
    ['Dragon Warrior/Blitzer',  2,  100, [7, 3, 4, 8], 'GA',  Block],
  ]),
  race('Dark Elf/Dark Elves', 50, [], {}, [
    ['Lineman',   12, 70,  [6, 3, 4, 8], 'GA'],
    ['Thrower',   2,  90,  [6, 3, 4, 8], 'GAP', Pass],
    ['Blitzer',   4,  100, [7, 3, 4, 8], 'GA',  Block],
    ['Witch Elf', 2,  110, [7, 3, 4, 7], 'GA',  Dodge, Frenzy, JumpUp],
  ]),
  race('Wood Elf/Wood Elves', 50, [TREEMAN, DEEPROOT], {}, [
    ['Lineman',   12, 70,  [7, 3, 4, 7], 'GA'],
    ['Catcher',   4,  90,  [9, 2, 4, 7], 'GA',  Catch, Dodge],
    ['Thrower',   2,  90,  [7, 3, 4, 7], 'GAP', Pass],
    ['Wardancer', 2,  120, [8, 3, 4, 7], 'GA',  Block, Dodge, Leap],
  ]),
  race('Skaven', 60, [RAT_OGRE], { mutates: true }, [
    ['Lineman/Linerat',      12, 50, [7, 3, 3, 7], 'G'],
    ['Thrower',              2,  70, [7, 3, 3, 7], 'GP', Pass, SureHands],
    ['Gutter Runner',        4,  80, [9, 2, 4, 7], 'GA', Dodge],
    ['Storm Vermin/Blitzer', 2,  90, [7, 3, 3, 8], 'GS', Block],
  ]),
  race('Chaos', 70, [OGRE, TROLL, MINOTAUR, MORG, RIPPER], { mutates: true }, [
    ['Beastman',              12, 60,  [6, 3, 3, 8], 'GS', Horns],
    ['Chaos Warrior/Warrior', 4,  100, [5, 4, 3, 9], 'GS'],
  ]),
  race('Chaos Dwarf/Chaos Dwarfs/Chaos Dwarves', 50, [TROLL, MINOTAUR, MORG], {}, [
    ['Hobgoblin', 12, 40, [6, 3, 3, 7], 'G'],
    ['Blocker',   6,  70, [4, 3, 2, 9], 'GS', Block, Tackle, ThickSkull],
  ]),
  race('Undead', 70, [], { mayHireApothecary: false, mayHireWizard: false }, [
    ['Skeleton', 12, 30,  [5, 3, 2, 7], 'G',  Regeneration],
    ['Zombie',   12, 30,  [4, 3, 2, 8], 'G',  Regeneration],
    ['Ghoul',    4,  70,  [7, 3, 3, 7], 'GA', Dodge],
    ['Wight',    2,  90,  [6, 3, 3, 8], 'G',  Block, Regeneration],
    ['Mummy',    2,  100, [3, 5, 1, 9], 'GS', MightyBlow, Regeneration],
  ]),
  race('Goblin/Goblins', 60, [TROLL, MORG, RIPPER], { mostBigGuys: 2 }, [
    ['Goblin', 16, 40, [6, 2, 3, 7], 'A', Dodge, RightStuff, Stunty],
  ]),
  race('Halfling/Halflings', 60, [TREEMAN, MORG, DEEPROOT], { mostBigGuys: 2, mayHireWizard: false }, [
    ['Halfling', 16, 30, [5, 2, 3, 6], 'A', Dodge, RightStuff, Stunty],
  ]),
  race('Amazon/Amazons', 40, [], {}, [
    ['Linewoman', 12, 50, [6, 3, 3, 7], 'G',  Dodge],
    ['Catcher',   2,  70, [6, 3, 3, 7], 'GA', Catch, Dodge],
    ['Thrower',   2,  70, [6, 3, 3, 7], 'GP', Dodge, Pass],
    ['Blitzer',   4,  90, [6, 3, 3, 7], 'GS', Block, Dodge],
  ]),
  race('Norse', 60, [OGRE, MINOTAUR], {}, [
    ['Lineman',           12, 50, [6, 3, 3, 7], 'G',  Block],
    ['Catcher',           2,  70, [6, 3, 3, 7], 'GA', Block, Catch],
    ['Thrower',           2,  70, [6, 3, 3, 7], 'GP', Block, Pass],
    ['Blitzer/Berserker', 4,  90, [6, 3, 3, 7], 'GS', Block, Frenzy, JumpUp],
  ]),
  race('Lizardmen/Lizardman', 60, [KROXIGOR], {}, [
    ['Skink',  12, 60, [8, 2, 3, 7], 'A', Dodge, Stunty],
    ['Saurus', 6,  80, [6, 4, 1, 9], 'GS'],
  ]),
];

/** A wrong race or position is more often of another edition than misspelt, so the message lists all that there are. */
function refuse(what: string, name: string, items: readonly Named[], owner: string): never {
  throw new InputError(`Unknown ${what} ${quoted(name)}. ${owner}: ${items.map((item) => item.name).join(', ')}.`);
}

export function raceOf(name: string): Race {
  return lookUp(name, RACES) ?? refuse('race', name, RACES, 'This edition has');
}

/** Rosters that give counts name positions in the plural: Linemen, Mummies, Witch Elves, Sauruses, Blitzers. */
// prettier-ignore
const SINGULARS = [[/men$/i, 'man'], [/ies$/i, 'y'], [/ves$/i, 'f'], [/es$/i, ''], [/s$/i, '']] as const;

export function findPosition({ positions }: Race, name: string): Position | undefined {
  return (
    lookUp(name, positions) ??
    SINGULARS.map(([plural, singular]) => lookUp(name.trim().replace(plural, singular), positions)).find(Boolean)
  );
}

export function positionOf(race: Race, name: string): Position {
  return findPosition(race, name) ?? refuse('position', name, race.positions, `${race.name} teams have`);
}
