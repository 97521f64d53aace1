import type { Named } from '../input/names.ts';
import { raceOf } from './races.ts';

export interface ReadyTeam extends Named {
  /** The team as a file would hold it. */
  readonly file: Readonly<Record<string, unknown>>;
}

function ready(name: string, rerolls: number, fanFactor: number, counts: Record<string, number>): ReadyTeam {
  const players = Object.entries(counts).map(([position, count]) => ({ position, count }));
  return { name, aliases: raceOf(name).aliases, file: { name, race: name, rerolls, fanFactor, players } };
}

/** A new team of each race, for exactly 1,000,000. */
export const READY_TEAMS: readonly ReadyTeam[] = [
  ready('human', 3, 3, { Blitzer: 4, Thrower: 1, Catcher: 2, Lineman: 5 }),
  ready('orc', 3, 1, { Blitzer: 4, 'Black Orc': 4, Thrower: 1, Lineman: 2 }),
  ready('dwarf', 3, 3, { Blitzer: 2, Runner: 2, 'Troll Slayer': 2, Longbeard: 5 }),
  ready('high-elf', 2, 2, { 'Dragon Warrior': 2, 'Phoenix Warrior': 1, 'Lion Warrior': 2, Lineman: 6 }),
  ready('dark-elf', 2, 2, { Blitzer: 3, Thrower: 1, Lineman: 7 }),
  ready('wood-elf', 2, 1, { Wardancer: 2, Catcher: 1, Lineman: 8 }),
  ready('skaven', 3, 3, { 'Storm Vermin': 2, 'Gutter Runner': 3, Thrower: 1, Lineman: 6 }),
  ready('chaos', 3, 1, { 'Chaos Warrior': 3, Beastman: 8 }),
  ready('chaos-dwarf', 4, 4, { Troll: 1, Blocker: 6, Hobgoblin: 6 }),
  ready('undead', 3, 2, { Mummy: 2, Wight: 2, Ghoul: 3, Zombie: 4, Skeleton: 2 }),
  ready('goblin', 4, 4, { Troll: 2, Goblin: 13 }),
  ready('halfling', 3, 3, { 'Deeproot Strongbranch': 1, Treeman: 2, Halfling: 13 }),
  ready('amazon', 4, 4, { Blitzer: 4, Thrower: 1, Catcher: 1, Linewoman: 6 }),
  ready('norse', 3, 3, { Blitzer: 2, Thrower: 1, Catcher: 2, Lineman: 8 }),
  ready('lizardmen', 3, 4, { Saurus: 6, Skink: 5 }),
];
