/** What the match itself has done to a team, before the post-match sequence begins. */
import type { PlayerResult, SideResult } from '../league-match/result.ts';
import type { TeamPlayer } from '../teams/player.ts';
import { positionOf, raceOf } from '../teams/races.ts';
import type { Team } from '../teams/team.ts';
import { injured, rested } from './injuries.ts';
import type { Preparation } from './pre-match.ts';
import { joinedBy, recruit, withPlayers } from './roster.ts';
import { bandOf, type LeagueTables, type SeriousInjury } from './tables.ts';

export function injuryOf({ d66, fate }: PlayerResult, tables: LeagueTables): SeriousInjury | undefined {
  return fate === 'serious injury' ? bandOf(tables.seriousInjuries, d66!) : undefined;
}

/** `team` is as it arrived, so it has no freebooters or borrowed players to send away. */
export function afterTheWhistle(
  team: Team,
  preparation: Preparation,
  result: SideResult,
  tables: LeagueTables,
): { team: Team; killed: TeamPlayer[] } {
  const race = raceOf(team.race);
  const raised = result.players
    .filter((player) => player.raised)
    .map(() => recruit(positionOf(race, 'Zombie'), preparation.team.players));

  const players: TeamPlayer[] = [];
  const killed: TeamPlayer[] = [];
  for (const player of raised.reduce(joinedBy, team.players.map(rested))) {
    const played = result.players.find(({ number }) => number === player.number);
    const armoured = played?.gainedArmour ? { ...player, av: player.av + 1 } : player;
    const injury = played && injuryOf(played, tables);
    if (played?.fate === 'dead') killed.push(armoured);
    else players.push(injury ? injured(armoured, injury.effect, positionOf(race, player.position)) : armoured);
  }

  const { staffLost } = result;
  const staff = staffLost && team[staffLost];
  const survivors = {
    ...withPlayers(team, players),
    ...(staffLost && { [staffLost]: typeof staff === 'number' ? staff - 1 : false }),
    rerolls: team.rerolls + result.rerollsChange,
    fanFactor: team.fanFactor + result.fanFactorChange,
    treasury: preparation.team.treasury - result.goldSpent,
  };
  return { team: survivors, killed };
}
