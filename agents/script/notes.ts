/** All that the script remembers between decisions. It lies in the view's notes, so it is cloned with the match. */
import { standUpCost } from '../../env/rules/targets.ts';
import type { StateView } from '../../env/state/state.ts';
import { Flag, only, SLOTS, slotOf, type Players, type Side } from '../../env/state/terms.ts';
import type { Plan } from './plan.ts';

export const Note = {
  // The turn.
  /** Which turn the other notes are for. */
  Turn: 0,
  Stage: 1,
  /** Where the ball was when the stages last began. */
  Ball: 2,
  /** The square round which the side gathers, where it expects to have the ball. */
  Anchor: 3,
  /** Slots: those kept for a later plan, those who stand well already, and those who go out for a pass. */
  Reserved: 4,
  Settled: 5,
  Receivers: 6,
  /** Slots: those who have nothing safe left to do, and those for whom a dodge does not pay. */
  Idle: 7,
  Stuck: 8,
  Moves: 9,
  /** The points that wait on plans that have been put off. */
  Pending: 10,
  /** Slots: those who have been found to have no block for this stage. */
  Weighed: 11,

  // The plan in hand.
  Slot: 12,
  Action: 13,
  Square: 14,
  Target: 15,
  /** Who had acted and how far he had moved, to tell whether the plan still holds. */
  Acted: 16,
  SquaresUsed: 17,

  /** Which settings a search has chosen for the turn. */
  Mood: 18,
} as const;

/** Differs between any two turns of a side, and is never 0. */
export function turnStamp(s: StateView, side: Side): number {
  return s.drive * SLOTS + s.turn(side) + 1;
}

/** The players of one side as a note holds them: a bit for each slot, in a signed short. */
export function toSlots(players: Players): number {
  return ((players | (players >>> SLOTS)) << SLOTS) >> SLOTS;
}

export function fromSlots(slots: number, side: Side): Players {
  return (slots & 0xffff) << (side * SLOTS);
}

/** Notes a plan for the actor, or for a player who is about to be declared. */
export function notePlan(s: StateView, notes: Int16Array, { player, action, square, target }: Plan): void {
  notes[Note.Slot] = slotOf(player);
  notes[Note.Action] = action;
  notes[Note.Square] = square;
  notes[Note.Target] = target;
  notes[Note.Acted] = toSlots(s.withFlag(Flag.Acted) | only(player));
  if (player === s.actor) notes[Note.SquaresUsed] = s.squaresUsed;
  else notes[Note.SquaresUsed] = s.isStanding(player) ? 0 : standUpCost(s, player);
}

/** False where someone else, such as a learner whom the script is advising, has declared another action. */
export function hasPlan(s: StateView, notes: Int16Array): boolean {
  if (notes[Note.Slot] !== slotOf(s.actor) || notes[Note.Action] !== s.action) return false;
  return notes[Note.Acted] === toSlots(s.withFlag(Flag.Acted));
}
