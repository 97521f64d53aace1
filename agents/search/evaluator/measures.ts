import { lowestBit } from '../../../env/bits.ts';
import { mostGoForIts } from '../../../env/rules/targets.ts';
import type { StateView } from '../../../env/state/state.ts';
import { Phase, sideAgainst, TURNS_IN_A_HALF, type Player, type Players, type Side } from '../../../env/state/terms.ts';
import { movementOf } from '../../script/raid.ts';

/** The turns in which the side may yet score in this half, the one that is beginning included. */
export function turnsOf(s: StateView, side: Side): number {
  return TURNS_IN_A_HALF - s.turn(side) + Number(s.phase === Phase.Turn && side === s.active);
}

/** The most squares that he can move in his next turn. */
export function rangeOf(s: StateView, player: Player): number {
  return movementOf(s, player) + mostGoForIts(s, player);
}

/** Those of `players` who are in no opposing tackle zone. */
export function unmarked(s: StateView, players: Players): Players {
  let found = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    if (s.zonesAround(sideAgainst(player), s.square(player)) === 0) found |= 1 << player;
  }
  return found;
}
