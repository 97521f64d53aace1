import { inWords, namesOf } from '../../env/enum.ts';
import { PlayerTally, Tally, Turnover } from '../../env/state/tallies.ts';

/** The engine's counts as our files name them, such as `casualties_suffered`, indexed by their numbers. */
export const TALLY_NAMES = columnsOf(Tally);
export const TURNOVER_NAMES = columnsOf(Turnover);
export const PLAYER_TALLY_NAMES = columnsOf(PlayerTally);

function columnsOf(members: Readonly<Record<string, number>>): string[] {
  return namesOf(members).map((name) => inWords(name, '_'));
}
