import { only, type Players } from '../../env/state/terms.ts';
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

/** Puts a plan off until the safe moves have been made, and keeps its players for it. */
export function putOff(o: Outlook, plan: Plan): undefined {
  o.notes[Note.Reserved] |= toSlots(castOf(o, plan));
  o.notes[Note.Pending] = Math.max(o.notes[Note.Pending], plan.value);
}
