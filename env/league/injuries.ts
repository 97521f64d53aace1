import type { Dice } from '../dice/dice.ts';
import { lossesOf, lossOf, lowestStat, MOST_STAT_CHANGE, type Injury, type TeamPlayer } from '../teams/player.ts';
import { STATS, type Position } from '../teams/races.ts';
import { MOST_INJURIES } from '../teams/read-players.ts';
import { roll } from './meeting.ts';
import { isFit } from './roster.ts';

export function nigglesOf({ injuries }: TeamPlayer): number {
  return injuries.filter((injury) => injury === 'N').length;
}

/** A die for each niggling injury: any 1, and he misses the match. */
export function sitsOut(player: TeamPlayer, dice: Dice): boolean {
  return player.injuries.filter((injury) => injury === 'N' && roll(dice) === 1).length > 0;
}

/** His M is rubbed out. */
export function rested(player: TeamPlayer): TeamPlayer {
  return isFit(player) ? player : { ...player, injuries: player.injuries.filter((injury) => injury !== 'M') };
}

/** He misses the next match, and keeps the effect unless it would take him past a limit. */
export function injured(player: TeamPlayer, effect: Injury, position: Position): TeamPlayer {
  const stat = STATS.find((candidate) => lossOf(candidate) === effect);
  const isAtLimit =
    stat !== undefined && (lossesOf(stat, player) >= MOST_STAT_CHANGE || player[stat] <= lowestStat(stat, position));
  const lasts = effect !== 'M' && !isAtLimit && player.injuries.length + 2 <= MOST_INJURIES;
  const injuries: Injury[] = [...player.injuries, ...(lasts ? [effect] : []), 'M'];
  return { ...player, ...(lasts && stat && { [stat]: player[stat] - 1 }), injuries: injuries.slice(-MOST_INJURIES) };
}
