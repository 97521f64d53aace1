/** Two actions in a turn, through Time Warp or a Magic Potion. A Blitz or the like is still one a turn. */
import type { State } from '../state/state.ts';
import { Flag, type Player } from '../state/terms.ts';

/** At the end of his action: with another in hand, he is ready again. */
export function grantSecondAction(s: State, player: Player): void {
  if (!s.is(player, Flag.SpareAction)) return;
  s.clearFlag(player, Flag.SpareAction);
  s.clearFlag(player, Flag.Acted);
  if (!s.is(player, Flag.MindBlown)) s.clearFlag(player, Flag.Held);
}

/** As any action begins: a player between two that must be in a row has now had his chance. */
export function closeTimeWarp(s: State): void {
  const between = s.withFlag(Flag.Warped) & ~s.withFlag(Flag.SpareAction);
  if (between !== 0) s.setFlagged(Flag.Acted, s.withFlag(Flag.Acted) | between);
}
