/** The rows for declaring an action, which look ahead to what it would let the player do. */
import { hasBit, lowestBit } from '../../env/bits.ts';
import { toGo } from '../../env/distances.ts';
import { approach } from '../../env/routes/path-actions.ts';
import type { Routes } from '../../env/routes/routes.ts';
import { foulTargets } from '../../env/rules/foul.ts';
import { blockDice, blockerStrength, blockTargets } from '../../env/rules/strength.ts';
import { neighbour, NOWHERE, squareAt } from '../../env/square.ts';
import { Ball, NOBODY, PlayerAction, sideAgainst, sideOf, type Player } from '../../env/state/terms.ts';
import type { CandidateRow } from './candidate-row.ts';
import { Candidate } from './columns.ts';

/** What holds for each of a player's actions. `routes` must be planned for him. */
export function describeReadyPlayer(row: CandidateRow, routes: Routes, player: Player): void {
  const { s } = row;
  row.player(player);
  row.square(s.square(player), player);
  if (s.carrier === player) row.set(Candidate.MayScore, chanceToScore(routes, player));
  if (s.ballState === Ball.Resting && routes.canReach(s.ball)) {
    row.set(Candidate.MayPickUp, routes.focusOn(s.ball).chance(s.ball));
  }
}

/** Turns a copy of that row into the row for one action. */
export function describeDeclaration(row: CandidateRow, routes: Routes, player: Player, action: PlayerAction): void {
  const { s } = row;
  row.set(Candidate.DeclaresMove + action);
  if (action === PlayerAction.Foul) row.set(Candidate.Fouls, Number(foulTargets(s, player, s.square(player)) !== 0));
  if (action === PlayerAction.Block) {
    row.set(Candidate.MayScore, 0);
    row.set(Candidate.MayPickUp, 0);
  }
  if (action === PlayerAction.Block || action === PlayerAction.Blitz) describeAdjacentBlocks(row, player);
  if (action === PlayerAction.Blitz) describeBlitzOnCarrier(row, routes, player);
}

function chanceToScore(routes: Routes, player: Player): number {
  const { s, start, squares } = routes.mover;
  if (toGo(s, sideOf(player), start) > squares) return 0;
  let best = 0;
  for (let y = 0; y < s.pitch.height && best < 1; y++) {
    const square = squareAt(s.scoringColumn(sideOf(player)), y);
    if (routes.canReach(square)) best = Math.max(best, routes.chance(square));
  }
  return best;
}

function describeAdjacentBlocks(row: CandidateRow, player: Player): void {
  const { s } = row;
  const from = s.square(player);
  for (let rest = blockTargets(s, player, from); rest !== 0; rest &= rest - 1) {
    const target = s.playerAt(neighbour(from, lowestBit(rest)));
    row.block(player, target, blockDice(s, player, target));
    if (target === s.carrier) row.set(Candidate.MayHitCarrier);
  }
}

function describeBlitzOnCarrier(row: CandidateRow, routes: Routes, player: Player): void {
  const { s } = row;
  const { carrier } = s;
  if (carrier === NOBODY || !hasBit(s.standing(sideAgainst(player)), carrier)) return;
  const from = approach(routes, carrier, PlayerAction.Blitz);
  if (from === NOWHERE) return;
  row.set(Candidate.MayHitCarrier, routes.chance(from, 1));
  row.block(
    player,
    carrier,
    blockDice(s, player, carrier, from, blockerStrength(s, player, from !== s.square(player))),
  );
}
