import * as z from 'zod/mini';
import type { Formation, FormationUse } from '../formations/formation.ts';
import { formationToJson } from '../formations/read-formation.ts';
import { fields, gold, label, versionUpTo, wholeNumber, yesOrNo } from '../input/fields.ts';
import { findByName } from '../input/names.ts';
import { parseWith } from '../input/parse.ts';
import { remembering } from '../input/remember.ts';
import { defaultName, unimprovedStat, type TeamPlayer } from './player.ts';
import { positionOf, raceOf, STATS, type Race } from './races.ts';
import { formationLists, readOwnFormations } from './own-formations.ts';
import { readPlayers } from './read-players.ts';
import { READY_TEAMS } from './ready-teams.ts';

/** Plain data, which is also a valid team file. */
export interface Team {
  readonly name: string;
  readonly race: string;
  readonly rerolls: number;
  readonly fanFactor: number;
  readonly treasury: number;
  readonly assistantCoaches: number;
  readonly cheerleaders: number;
  readonly apothecary: boolean;
  readonly wizard: boolean;
  readonly players: readonly TeamPlayer[];
  /** Its own, for any pitch. It may use the built-in ones too. */
  readonly formations: Readonly<Record<FormationUse, readonly Formation[]>>;
}

/** A ready team's name, the parsed JSON of a team file, or a `Team`. */
export type TeamSource = string | Team | Readonly<Record<string, unknown>>;

const TEAM_FILE_VERSION = 1;
export const MOST_REROLLS = 8;
/** Of fan factor, and of each kind of staff. */
export const MOST_FOLLOWERS = 99;
/** Entries with a count of 0 make the list longer than the team. */
const MOST_ENTRIES = 100;

/** What a team has besides its players and formations. */
export const TEAM_FIELDS = {
  race: z.string(),
  rerolls: z._default(wholeNumber(0, MOST_REROLLS), 0),
  fanFactor: z._default(wholeNumber(0, MOST_FOLLOWERS), 1),
  treasury: z._default(gold, 0),
  assistantCoaches: z._default(wholeNumber(0, MOST_FOLLOWERS), 0),
  cheerleaders: z._default(wholeNumber(0, MOST_FOLLOWERS), 0),
  apothecary: z._default(yesOrNo, false),
  wizard: z._default(yesOrNo, false),
};

export const TEAM_ALIASES = { ff: 'fanFactor', assCoaches: 'assistantCoaches', apothecaries: 'apothecary' } as const;

const teamFile = fields(
  {
    version: versionUpTo(TEAM_FILE_VERSION),
    name: z.optional(label),
    ...TEAM_FIELDS,
    players: z.array(z.unknown()).check(z.maxLength(MOST_ENTRIES)),
    formations: z.optional(formationLists),
  },
  TEAM_ALIASES,
);

export interface TeamContext {
  /** For a team that gives itself no name. */
  readonly name?: string;
  /** What messages call the entry at `index` of `players`. */
  readonly placeOf?: (index: number) => string;
  /** Reads a formation that the team gives as a path. */
  readonly loadFormation?: (path: string) => Formation;
}

/** Reads a team file's parsed JSON. */
export function readTeam(json: unknown, context: TeamContext = {}): Team {
  const { version: _, name, players: entries, formations, ...rest } = parseWith(teamFile, json, 'Team');
  const race = raceOf(rest.race);
  const players = readPlayers(entries, race, context.placeOf ?? ((index) => `Row ${index + 1} of players`));
  return {
    name: name || context.name || race.name,
    ...rest,
    race: race.name,
    players,
    formations: readOwnFormations(formations ?? {}, race, players, context.loadFormation),
  };
}

const remembered = remembering('loadTeam', (source) =>
  readTeam(typeof source === 'string' ? findByName('team', source, READY_TEAMS).file : source),
);

/** The result is frozen and shared. Throws `InputError` for a source that is not a team. */
export function teamOf(source: TeamSource): Team {
  return remembered(source);
}

/** For a team that a league has made from a sound one, which `teamOf` then need not check again. It is frozen. */
export function vouchedFor(team: Team): Team {
  return remembered.adopt(team);
}

/** A player as a file holds him. What follows from the rest is left out, so that it follows from an edit too. */
export function playerToJson(player: TeamPlayer, race: Race): Partial<TeamPlayer> {
  const { number, name, skills, spp, injuries } = player;
  const position = positionOf(race, player.position);
  const stated = STATS.filter((stat) => player[stat] !== unimprovedStat(stat, position, player));
  return {
    number,
    ...(name !== defaultName(player) && { name }),
    position: position.name,
    skills,
    ...Object.fromEntries(stated.map((stat) => [stat, player[stat]])),
    ...(spp > 0 && { spp }),
    ...(injuries.length > 0 && { injuries }),
  };
}

/** The file form, complete in itself. It reads back as the same team. */
export function teamToJson({ players, formations: { attack, defence }, ...rest }: Team): Record<string, unknown> {
  const formations = { attack: attack.map(formationToJson), defence: defence.map(formationToJson) };
  return {
    version: TEAM_FILE_VERSION,
    ...rest,
    players: players.map((player) => playerToJson(player, raceOf(rest.race))),
    ...(attack.length + defence.length > 0 && { formations }),
  };
}
