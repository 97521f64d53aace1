/** A team with its players' careers, and the compact text in which it travels and is saved. */
import type { SideResult } from '../../env/league-match/result.ts';
import type { Aftermath } from '../../env/league/post-match.ts';
import type { Deed } from '../../env/league/tables.ts';
import type { TeamPlayer } from '../../env/teams/player.ts';
import type { Team } from '../../env/teams/team.ts';

/** What a player has done in this league. */
export interface Career extends Record<Deed, number> {
  /** Counts the team's players from 1, in the order of joining. Unlike a number, it is never used again. */
  id: number;
  /** The season; 0 for those with whom the team began. */
  joined: number;
  startingSpp: number;
  matches: number;
}

export interface Dossier {
  readonly team: Team;
  /** In the order of the team's players. */
  readonly careers: readonly Career[];
  /** How many players it has ever had. */
  readonly signings: number;
}

export interface Biography extends TeamPlayer, Career {
  readonly status: 'active' | 'dead' | 'dismissed';
}

/** A team whose players are rows without keys, which makes it a third of the size. */
export type PackedTeam = Omit<Team, 'players'> & { readonly players: readonly ReturnType<typeof playerRow>[] };

function playerRow({ number, name, position, ma, st, ag, av, skills, spp, injuries }: TeamPlayer) {
  return [number, name, position, ma, st, ag, av, skills, spp, injuries] as const;
}

function playerIn([number, name, position, ma, st, ag, av, skills, spp, injuries]: ReturnType<typeof playerRow>) {
  return { number, name, position, ma, st, ag, av, skills, spp, injuries };
}

// prettier-ignore
function careerRow({ id, joined, startingSpp, matches, completions, casualties, interceptions, touchdowns, mvps }: Career) {
  return [id, joined, startingSpp, matches, completions, casualties, interceptions, touchdowns, mvps];
}

// prettier-ignore
function careerIn([id, joined, startingSpp, matches, completions, casualties, interceptions, touchdowns, mvps]: number[]) {
  return { id, joined, startingSpp, matches, completions, casualties, interceptions, touchdowns, mvps };
}

export function packTeam(team: Team): PackedTeam {
  return { ...team, players: team.players.map(playerRow) };
}

export function unpackTeam(packed: PackedTeam): Team {
  return { ...packed, players: packed.players.map(playerIn) };
}

export function dossierText({ team, careers, signings }: Dossier): string {
  return JSON.stringify([packTeam(team), careers.map(careerRow), signings]);
}

export function dossierIn(text: string): Dossier {
  const [team, careers, signings] = JSON.parse(text);
  return { team: unpackTeam(team), careers: careers.map(careerIn), signings };
}

function newCareer(id: number, joined: number, startingSpp = 0): Career {
  return careerIn([id, joined, startingSpp, 0, 0, 0, 0, 0, 0]);
}

export function openDossier(team: Team): Dossier {
  const careers = team.players.map(({ spp }, place) => newCareer(place + 1, 0, spp));
  return { team, careers, signings: careers.length };
}

export function biographiesIn({ team, careers }: Dossier): Biography[] {
  return team.players.map((player, place) => ({ ...player, ...careers[place], status: 'active' }));
}

export interface Sequel {
  readonly dossier: Dossier;
  /** The careers of those who played, by number. Freebooters and borrowed players have none. */
  readonly played: ReadonlyMap<number, Career>;
  readonly departed: readonly Biography[];
}

/** The dossier after a match. */
export function sequelOf(before: Dossier, result: SideResult, aftermath: Aftermath, season: number): Sequel {
  let { signings } = before;
  const played = new Map(before.team.players.map(({ number }, place) => [number, { ...before.careers[place] }]));
  for (const { number, raised } of result.players) if (raised) played.set(number, newCareer(++signings, season));
  for (const award of aftermath.awards) {
    const career = played.get(award.number);
    if (!career) continue;
    career.matches++;
    career.completions += award.completions;
    career.casualties += award.casualties;
    career.interceptions += award.interceptions;
    career.touchdowns += award.touchdowns;
    career.mvps += award.mvps;
  }

  const leaving = (players: readonly TeamPlayer[], status: Biography['status']): Biography[] =>
    players.map((player) => ({ ...player, ...played.get(player.number)!, status }));
  const { team, dead, dismissed, purchases } = aftermath;
  const isNew = (number: number): boolean => purchases.some((purchase) => purchase.number === number);
  const careers = team.players.map(({ number }) =>
    isNew(number) ? newCareer(++signings, season) : played.get(number)!,
  );
  return {
    dossier: { team, careers, signings },
    played,
    departed: [...leaving(dead, 'dead'), ...leaving(dismissed, 'dismissed')],
  };
}
