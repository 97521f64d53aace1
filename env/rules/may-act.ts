/** What the active side and its actor may do now. The legal actions, path actions and coaches all ask here. */
import { lowestBit } from '../bits.ts';
import { Skill } from '../skills/skills.ts';
import type { StateView } from '../state/state.ts';
import { Flag, PlayerAction, playersOf, sideAgainst, Status, type Players } from '../state/terms.ts';
import { squaresLeft } from './movement.ts';
import { blockTargets } from './strength.ts';

/** Those who have yet to act this turn, and are able to. */
export function readyPlayers(s: StateView): Players {
  const able = s.withStatus(Status.Standing) | s.withStatus(Status.Prone);
  return able & playersOf(s.active) & ~s.withFlag(Flag.Acted);
}

/** Those of `players` who are next to a standing opponent. */
export function inContact(s: StateView, players: Players): Players {
  // While everyone standing has a tackle zone, the quicker question gives the same answer.
  const allZoned = s.zoned === s.withStatus(Status.Standing);
  let found = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const square = s.square(player);
    const touching = allZoned ? s.isMarked(sideAgainst(player), square) : blockTargets(s, player, square) !== 0;
    found |= Number(touching) << player;
  }
  return found;
}

/** Those of `players` who may declare a Block action. */
export function ableToBlock(s: StateView, players: Players): Players {
  return inContact(s, players & (s.withStatus(Status.Standing) | s.withSkill(Skill.JumpUp)));
}

export function mayMove(s: StateView): boolean {
  return s.action !== PlayerAction.Block && squaresLeft(s) > 0 && !s.is(s.actor, Flag.Held);
}

export function mayBlock(s: StateView): boolean {
  if (s.hasBlocked) return false;
  return s.action === PlayerAction.Block || (s.action === PlayerAction.Blitz && squaresLeft(s) > 0);
}

/** A Wild Animal who begins next to an opponent blocks before he does anything else. */
export function mustBlock(s: StateView): boolean {
  const { actor } = s;
  if (!s.has(actor, Skill.WildAnimal) || s.hasMoved || !mayBlock(s)) return false;
  return blockTargets(s, actor, s.square(actor)) !== 0;
}
