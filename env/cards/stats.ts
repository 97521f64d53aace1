/** Characteristics that cards change. The state holds those in force, so the rules and the coaches need know nothing of it. */
import { lowestBit } from '../bits.ts';
import type { State } from '../state/state.ts';
import { Flag, playerOf, SIDES, type Player, type Players } from '../state/terms.ts';

export function halved(stat: number): number {
  return Math.max(1, stat >> 1);
}

/** Until the turn ends. */
export function changeForTurn(s: State, player: Player, ma: number, st: number): void {
  s.setStats(player, ma, st, s.ag(player), s.av(player));
  s.statsChanged = true;
}

export function halveMovement(s: State, players: Players): void {
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    changeForTurn(s, player, halved(s.ma(player)), s.st(player));
  }
}

/** Gives everyone the characteristics of the line-up, with what his flags add. */
export function restoreStats(s: State): void {
  s.statsChanged = false;
  for (const side of SIDES) {
    const { players } = s.fixture.lineups[side];
    for (let slot = 0; slot < players.length; slot++) {
      const player = playerOf(side, slot);
      const { ma, st, ag, av } = players[slot];
      s.setStats(
        player,
        ma + Number(s.is(player, Flag.Quickened)),
        st + Number(s.is(player, Flag.Strengthened)),
        ag + Number(s.is(player, Flag.Nimble)),
        av + Number(s.is(player, Flag.Helmeted)),
      );
    }
  }
}
