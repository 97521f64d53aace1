/** Who may join a roster, and how. */
import type { Formation } from '../formations/formation.ts';
import { FULL_PITCH } from '../pitch.ts';
import { defaultName, type TeamPlayer } from '../teams/player.ts';
import { positionOf, type Position, type Race } from '../teams/races.ts';
import type { Team } from '../teams/team.ts';

export const MOST_PLAYERS = FULL_PITCH.roster;

export function isFit({ injuries }: TeamPlayer): boolean {
  return !injuries.includes('M');
}

/** The positions whose limits, which big guys share, allow one more. */
function withinLimits(players: readonly TeamPlayer[], race: Race): Position[] {
  const held = players.map(({ position }) => positionOf(race, position));
  return race.positions.filter((position) => {
    const isRival = (other: Position) =>
      other === position || (other.kind === 'big guy' && other.kind === position.kind);
    return held.reduce((rivals, other) => rivals + Number(isRival(other)), 0) < position.most;
  });
}

/** The positions that a roster has room for. */
export function vacancies(players: readonly TeamPlayer[], race: Race): Position[] {
  return players.length < MOST_PLAYERS ? withinLimits(players, race) : [];
}

/** The cheapest position whose limit allows one more. */
export function cheapestFor(players: readonly TeamPlayer[], race: Race): Position {
  return withinLimits(players, race).reduce((best, position) => (position.cost < best.cost ? position : best));
}

/** A new player, under the lowest number that none of `others` wears. A `remark` goes after his name. */
export function recruit(position: Position, others: readonly TeamPlayer[], remark?: string): TeamPlayer {
  let number = 1;
  while (others.some((other) => other.number === number)) number++;
  const { ma, st, ag, av } = position;
  const name = defaultName({ position: position.name, number }) + (remark ? ` (${remark})` : '');
  return { number, name, position: position.name, ma, st, ag, av, skills: [], spp: 0, injuries: [] };
}

/** The players and a newcomer, who takes his place by number. */
export function joinedBy(players: readonly TeamPlayer[], newcomer: TeamPlayer): TeamPlayer[] {
  return players.toSpliced(players.findLastIndex(({ number }) => number < newcomer.number) + 1, 0, newcomer);
}

/** The team with these players. A formation's square that asks for a number that nobody wears goes by its role instead. */
export function withPlayers(team: Team, players: readonly TeamPlayer[]): Team {
  const fitted = (formation: Formation): Formation => ({
    ...formation,
    slots: formation.slots.map(({ number, ...slot }) =>
      players.some((player) => player.number === number) ? { ...slot, number } : slot,
    ),
  });
  const { attack, defence } = team.formations;
  return { ...team, players, formations: { attack: attack.map(fitted), defence: defence.map(fitted) } };
}
