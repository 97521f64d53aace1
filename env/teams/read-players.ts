import * as z from 'zod/mini';
import { fields, label, listOf, reading, wholeNumber, yesOrNo } from '../input/fields.ts';
import { InputError, quoted, within } from '../input/input-error.ts';
import { findByName, nameKey } from '../input/names.ts';
import { parseWith } from '../input/parse.ts';
import { FULL_PITCH } from '../pitch.ts';
import { SKILLS, type SkillEntry } from '../skills/skills.ts';
import { defaultName, lossOf, unimprovedStat, type Injury, type TeamPlayer } from './player.ts';
import { positionOf, STATS, type Race, type Stat } from './races.ts';

const MOST_PLAYERS = FULL_PITCH.roster;
const HIGHEST_NUMBER = 99;
export const HIGHEST_STAT = 12;
export const MOST_INJURIES = 20;
export const MOST_SPP = 9999;

/** The characteristic in `+1 MA`, `+MA` or `MA+1`, and likewise with a minus. */
export function changedStat(text: string, sign: '+' | '-'): Stat | undefined {
  const compact = text
    .toLowerCase()
    .replaceAll(/\s/g, '')
    .replaceAll(/[\p{Pd}−]/gu, '-');
  return STATS.find((stat) => [`${sign}1${stat}`, `${sign}${stat}`, `${stat}${sign}1`].includes(compact));
}

/** Rosters list a raised characteristic among the skills. */
function readGain(text: string): SkillEntry | Stat {
  return changedStat(text, '+') ?? findByName('skill', text, SKILLS);
}

export function readInjuries(text: string): Injury[] {
  const lost = changedStat(text, '-');
  if (lost) return [lossOf(lost)];
  const key = nameKey(text);
  if (['mng', 'missnextgame', 'missnextmatch'].includes(key)) return ['M'];
  if (['ni', 'niggling', 'nigglinginjury'].includes(key)) return ['N'];
  if (/^[mn]{1,9}$/.test(key)) return key.toUpperCase().split('') as Injury[];
  throw new InputError(`Unknown injury ${quoted(text)}. Write M, N, -1 MA, -1 ST, -1 AG or -1 AV, between commas.`);
}

const stat = z.optional(wholeNumber(1, HIGHEST_STAT));
const extra = z.optional(wholeNumber(-HIGHEST_STAT, HIGHEST_STAT));

export const PLAYER_FIELDS = {
  number: z.optional(wholeNumber(0, HIGHEST_NUMBER)),
  name: z.optional(label),
  position: z.string(),
  count: z.optional(wholeNumber(0, MOST_PLAYERS)),
  skills: z.optional(listOf(z.pipe(z.string(), reading(readGain)), 2 * SKILLS.length)),
  ma: stat,
  st: stat,
  ag: stat,
  av: stat,
  spp: z.optional(wholeNumber(0, MOST_SPP)),
  injuries: z.optional(listOf(z.pipe(z.string(), reading(readInjuries)), MOST_INJURIES)),
  // The rest are read so that botbowl's team files load as they are.
  extraMa: extra,
  extraSt: extra,
  extraAg: extra,
  extraAv: extra,
  niggling: z.optional(yesOrNo),
  mng: z.optional(yesOrNo),
};

export const PLAYER_ALIASES = {
  nr: 'number',
  no: 'number',
  player: 'name',
  playerName: 'name',
  pos: 'position',
  qty: 'count',
  quantity: 'count',
  movement: 'ma',
  strength: 'st',
  agility: 'ag',
  armour: 'av',
  armor: 'av',
  injury: 'injuries',
  skill: 'skills',
  extraSkills: 'skills',
  gainedSkills: 'skills',
} as const;

const EXTRA = { ma: 'extraMa', st: 'extraSt', ag: 'extraAg', av: 'extraAv' } as const;

const playerEntry = fields(PLAYER_FIELDS, PLAYER_ALIASES);
type PlayerEntry = z.output<typeof playerEntry>;

function readPlayer(entry: PlayerEntry, race: Race, number: number): TeamPlayer {
  const position = positionOf(race, entry.position);
  const gains = entry.skills ?? [];
  const learnt = gains
    .filter((gain) => typeof gain !== 'string')
    .filter(({ skill }) => !position.skills.includes(skill));
  const skills = [...new Set(learnt.map(({ name }) => name))];
  const injuries = entry.injuries?.flat() ?? [];
  if (entry.niggling) injuries.push('N');
  if (entry.mng) injuries.push('M');
  if (injuries.length > MOST_INJURIES) throw new InputError(`A player has at most ${MOST_INJURIES} injuries.`);

  const [ma, st, ag, av] = STATS.map((stat) => {
    const increase = gains.filter((gain) => gain === stat).length + (entry[EXTRA[stat]] ?? 0);
    const value = entry[stat] ?? unimprovedStat(stat, position, { skills, injuries }) + increase;
    if (value >= 1 && value <= HIGHEST_STAT) return value;
    throw new InputError(`${stat.toUpperCase()} comes to ${value}, but must be from 1 to ${HIGHEST_STAT}.`);
  });
  const name = entry.name || defaultName({ position: position.name, number });
  return { number, name, position: position.name, ma, st, ag, av, skills, spp: entry.spp ?? 0, injuries };
}

/** An entry may be as short as `Thrower`, `4 Blitzers` or `4x Blitzer`. */
function spelledOut(entry: unknown): unknown {
  if (typeof entry !== 'string') return entry;
  const [counted = '', count] = /^\s*(\d{1,3}) ?[x×]? /i.exec(entry) ?? [];
  return { position: entry.slice(counted.length), count };
}

/** Reads a team file's `players`. Messages call the entry at `index` by `placeOf(index)`. */
export function readPlayers(list: readonly unknown[], race: Race, placeOf: (index: number) => string): TeamPlayer[] {
  const entries = list.map((entry, index) => parseWith(playerEntry, spelledOut(entry), placeOf(index)));
  const total = entries.reduce((sum, { count = 1 }) => sum + count, 0);
  if (total < 1 || total > MOST_PLAYERS) {
    throw new InputError(`The team has ${total} players, but must have from 1 to ${MOST_PLAYERS}.`);
  }

  // Given numbers are handed out first, so that no other player takes one. With a count, they run on.
  const wearers = new Map<number, number>();
  const given = entries.map(({ number, count = 1 }, index) =>
    Array.from({ length: count }, (_, copy) => {
      if (number === undefined) return undefined;
      const shirt = number + copy;
      if (shirt > HIGHEST_NUMBER) throw new InputError(`${placeOf(index)}: Numbers stop at ${HIGHEST_NUMBER}.`);
      if (wearers.has(shirt)) {
        throw new InputError(`${placeOf(index)}: Number ${shirt} is already taken (${placeOf(wearers.get(shirt)!)}).`);
      }
      wearers.set(shirt, index);
      return shirt;
    }),
  );
  const free = Array.from({ length: MOST_PLAYERS }, (_, index) => index + 1).filter((shirt) => !wearers.has(shirt));
  return entries.flatMap((entry, index) =>
    within(placeOf(index), () => given[index].map((shirt) => readPlayer(entry, race, shirt ?? free.shift()!))),
  );
}
