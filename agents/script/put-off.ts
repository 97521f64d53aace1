import { lowestBit } from '../../env/bits.ts';
import { yOf } from '../../env/square.ts';
import { only, type Players } from '../../env/state/terms.ts';
import { LANE } from './block-value.ts';
import { standingFoes } from './blocks.ts';
import { throwersOf } from './long-shots.ts';
import { Note, toSlots } from './notes.ts';
import type { Outlook } from './outlook.ts';
import type { Plan } from './plan.ts';
import { lastHopes } from './receivers.ts';

/** Those whom a plan needs: its player, whoever he sends the ball to, and on the last turn any who could then score. */
export function castOf(o: Outlook, { player, target }: Plan): Players {
  const receiver = only(o.s.playerAt(target)) & o.mates;
  const cast = only(player) | receiver;
  if (o.turnsLeft > 0 || o.theyHold) return cast;
  return cast | (target === o.s.ball ? lastHopes(o) : throwersOf(o, receiver));
}

/**
 * Whom to block while a plan for the ball waits on `cast`. A last chance to score is not risked for injuries, which no
 * longer matter, so then it is only those who hinder it.
 */
export function worthHitting(o: Outlook, cast: Players): Players {
  const { s } = o;
  const foes = standingFoes(o);
  if (o.turnsLeft > 0 || s.half === 1 || o.theyHold || (cast & lastHopes(o)) === 0) return foes;
  let hindering = s.markers(o.foe, s.ball);
  for (let runners = cast; runners !== 0; runners &= runners - 1) {
    const from = s.square(lowestBit(runners));
    for (let rest = foes; rest !== 0; rest &= rest - 1) {
      const square = s.square(lowestBit(rest));
      if (o.toGo(square) <= o.toGo(from) + 1 && Math.abs(yOf(square) - yOf(from)) <= LANE) hindering |= rest & -rest;
    }
  }
  return hindering;
}

/** Puts a plan off until the safe moves have been made, and keeps its players for it. */
export function putOff(o: Outlook, plan: Plan): undefined {
  o.notes[Note.Reserved] |= toSlots(castOf(o, plan));
  o.notes[Note.Pending] = Math.max(o.notes[Note.Pending], plan.value);
}
