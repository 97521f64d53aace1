/** What a team brings to a league match. */
import { MOST_CARDS } from '../cards/decks.ts';
import { namesOf } from '../enum.ts';
import { deploy } from '../formations/deploy.ts';
import type { FormationUse } from '../formations/formation.ts';
import { checkCount } from '../input/check-count.ts';
import { checkKeys } from '../input/check-keys.ts';
import { InputError, quoted } from '../input/input-error.ts';
import type { Deployment, Lineup, LineupPlayer } from '../lineup.ts';
import type { Pitch } from '../pitch.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { SLOTS, Weather } from '../state/terms.ts';
import { formationsFor } from '../teams/lineup-of.ts';
import { defaultName, highestStat, type TeamPlayer } from '../teams/player.ts';
import { positionOf, raceOf, type Position } from '../teams/races.ts';
import type { Team } from '../teams/team.ts';
import { STAFF_KEYS, type Club, type LeagueSettings } from './terms.ts';

const TOO_SMALL_TO_RAISE = new Set(['Goblin', 'Halfling']);

/** Throws `InputError` for a setting that it cannot use. */
export function readLeagueSettings(option: true | LeagueSettings): LeagueSettings {
  if (option === true) return {};
  checkKeys('league', option, ['weather', 'bonusCards']);
  const { weather, bonusCards = [0, 0] } = option;
  if (weather !== undefined && !Object.values(Weather).includes(weather)) {
    const names = namesOf(Weather).map((name) => `Weather.${name}`);
    throw new InputError(`league.weather must be one of ${names.join(', ')}, not ${quoted(weather)}.`);
  }
  if (!Array.isArray(bonusCards) || bonusCards.length !== 2) {
    throw new InputError(`league.bonusCards must be home's and away's, such as [0, 2], not ${quoted(bonusCards)}.`);
  }
  for (const count of bonusCards) checkCount('Each of league.bonusCards', count, 0, MOST_CARDS);
  return option;
}

/** The Zombie whom the team's necromancer may raise, if it has one and its roster has room. */
function zombieFor({ race, players }: Team, { bannedSkills }: Ruleset): LineupPlayer | undefined {
  const zombie = raceOf(race).positions.find(({ name }) => name === 'Zombie');
  if (!zombie || players.length >= SLOTS) return undefined;
  const { name: position, most, ma, st, ag, av } = zombie;
  if (players.filter((player) => player.position === position).length >= most) return undefined;

  const taken = new Set(players.map((player) => player.number));
  let number = 1;
  while (taken.has(number)) number++;
  const skills = zombie.skills.filter((skill) => !bannedSkills.includes(skill));
  return { number, name: defaultName({ position, number }), position, ma, st, ag, av, skills };
}

/** He has his slot and his places in the formations from the start, so that raising him allocates nothing. */
function withZombie(lineup: Lineup, zombie: LineupPlayer, team: Team, pitch: Pitch): Lineup {
  const players = [...lineup.players, zombie];
  const deployments = (use: FormationUse): Deployment[] =>
    formationsFor(team, use, pitch).map((formation, index) => deploy(formation, players, lineup[use][index].own));
  return { ...lineup, players, attack: deployments('attack'), defence: deployments('defence') };
}

function slotsWhere(team: Team, lineup: Lineup, holds: (player: TeamPlayer, position: Position) => boolean): number {
  const race = raceOf(team.race);
  let slots = 0;
  for (const player of team.players) {
    const slot = lineup.players.findIndex(({ number }) => number === player.number);
    if (slot >= 0 && holds(player, positionOf(race, player.position))) slots |= 1 << slot;
  }
  return slots;
}

function mayGainArmour(player: TeamPlayer, position: Position): boolean {
  return player.av < highestStat('av', position, player);
}

export function turnUp(
  team: Team,
  lineup: Lineup,
  pitch: Pitch,
  rules: Ruleset,
  bonusCards = 0,
): { lineup: Lineup; club: Club } {
  const zombie = zombieFor(team, rules);
  const club = {
    staff: STAFF_KEYS.map((key) => Number(team[key])),
    treasury: team.treasury,
    rerollCost: raceOf(team.race).rerollCost,
    bonusCards,
    zombieSlot: zombie ? lineup.players.length : null,
    raisable: slotsWhere(team, lineup, (_, { kind, name }) => kind === 'regular' && !TOO_SMALL_TO_RAISE.has(name)),
    mayGainArmour: slotsWhere(team, lineup, mayGainArmour),
  };
  return { lineup: zombie ? withZombie(lineup, zombie, team, pitch) : lineup, club };
}
