import { BUILT_IN_FORMATIONS } from '../formations/built-in.ts';
import { deploy } from '../formations/deploy.ts';
import type { Formation, FormationUse } from '../formations/formation.ts';
import { rankFor, type RoleName } from '../formations/roles.ts';
import { lookUp } from '../input/names.ts';
import type { Deployment, Lineup, LineupPlayer } from '../lineup.ts';
import type { Pitch } from '../pitch.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import type { Skill } from '../skills/skills.ts';
import { allSkills, skillBonus, type TeamPlayer } from './player.ts';
import { raceOf, STATS, type Race } from './races.ts';
import { teamOf, type Team } from './team.ts';

/** Whom a team brings to a small pitch: the best left for each of these roles in turn. */
// prettier-ignore
const SQUAD_ROLES: readonly RoleName[] = [
  'handler', 'blitzer', 'line', 'receiver', 'blitzer', 'line', 'any', 'line', 'receiver',
];

function asFielded(player: TeamPlayer, race: Race, banned: readonly Skill[]): LineupPlayer {
  const { number, name, position, ma, st, ag, av } = player;
  const skills = allSkills(player, race);
  const fielded = { number, name, position, ma, st, ag, av, skills };
  const lost = banned.filter((skill) => skills.includes(skill));
  if (lost.length === 0) return fielded;
  for (const stat of STATS) fielded[stat] = Math.max(1, player[stat] - skillBonus(stat, lost));
  fielded.skills = skills.filter((skill) => !lost.includes(skill));
  return fielded;
}

/** Those whom the team's own formations ask for come first, and the rest make a mixed side. */
function squadOf(players: LineupPlayer[], size: number, formations: readonly Formation[]): LineupPlayer[] {
  if (players.length <= size) return players;
  const chosen = new Set<number>();
  const choose = (slot: number | undefined): void => {
    if (slot !== undefined && slot >= 0 && chosen.size < size) chosen.add(slot);
  };
  for (const { number } of formations.flatMap(({ slots }) => slots)) {
    choose(players.findIndex((player) => player.number === number));
  }
  for (const { slots } of formations) {
    for (const [position, { length }] of Map.groupBy(slots, (slot) => slot.position)) {
      const holders = rankFor('any', players).filter((slot) => players[slot].position === position);
      holders.slice(0, length).forEach(choose);
    }
  }
  for (const role of SQUAD_ROLES) choose(rankFor(role, players).find((slot) => !chosen.has(slot)));
  return players.filter((_, slot) => chosen.has(slot));
}

function forPitch(formations: readonly Formation[], { size }: Pitch): Formation[] {
  return formations.filter(({ pitch }) => pitch === size);
}

/** What a team may set up in: its own formations, then the built-in ones whose names those have not taken. */
export function formationsFor(team: Team, use: FormationUse, pitch: Pitch): Formation[] {
  const own = forPitch(team.formations[use], pitch);
  const builtIn = forPitch(BUILT_IN_FORMATIONS[use], pitch);
  return own.length === 0 ? builtIn : [...own, ...builtIn.filter(({ name }) => !lookUp(name, own))];
}

/** For a team that will play only once as it stands, and so is not worth remembering. */
export function buildLineup(team: Team, pitch: Pitch, { bannedSkills: banned }: Ruleset): Lineup {
  const race = raceOf(team.race);
  const fit = team.players.filter(({ injuries }) => !injuries.includes('M'));
  const players = squadOf(
    fit.map((player) => asFielded(player, race, banned)),
    pitch.roster,
    forPitch([...team.formations.attack, ...team.formations.defence], pitch),
  );

  function deployments(use: FormationUse): Deployment[] {
    return formationsFor(team, use, pitch).map((formation) =>
      deploy(formation, players, team.formations[use].includes(formation)),
    );
  }

  const { name, rerolls, fanFactor, cheerleaders, assistantCoaches } = team;
  const [attack, defence] = [deployments('attack'), deployments('defence')];
  return { name, players, rerolls, fanFactor, cheerleaders, assistantCoaches, attack, defence };
}

const lineups = new WeakMap<Team, Map<number | string, Lineup>>();

/** Those who turn up for a match, with their formations. The result is shared between matches. */
export function lineupOf(team: Team, pitch: Pitch, rules: Ruleset): Lineup {
  const frozen = teamOf(team);
  const { bannedSkills } = rules;
  const key = bannedSkills.length === 0 ? pitch.size : `${pitch.size} without ${bannedSkills.join()}`;
  return lineups
    .getOrInsertComputed(frozen, () => new Map())
    .getOrInsertComputed(key, () => buildLineup(frozen, pitch, rules));
}
