import { Act, isDeclaration, type Action } from '../../env/actions/action.ts';
import type { Option } from '../../env/coach.ts';
import type { Match } from '../../env/match.ts';
import { NOWHERE } from '../../env/square.ts';
import { NOTES_A_SIDE } from '../../env/state/layout.ts';
import { Decision } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { Note } from '../script/notes.ts';
import { aimOf } from '../script/weigh.ts';

/** No candidate is played out more often than this, whatever the budget. */
export const MOST_SAMPLES = 1024;

export const UNRANKED = -1;

/** How many answers a replay shows. */
export const MOST_SHOWN = 6;

/** An action, and the notes from which the script carries on after it. */
export interface Answer {
  readonly action: Action;
  readonly notes: Int16Array;
}

/** An answer as a replay shows it. */
export function optionOf({ decision }: View, { action, notes }: Answer): Omit<Option, 'score'> {
  const isPlan = isDeclaration(action) || (decision === Decision.Action && action !== Act.EndAction);
  const aim = aimOf({ square: notes[Note.Square], target: notes[Note.Target] });
  return isPlan && aim !== NOWHERE ? { action, aim } : { action };
}

/** An answer to the decision in hand, and what has been found out about it. */
export class Candidate implements Answer {
  action: Action = 0;
  readonly notes = new Int16Array(NOTES_A_SIDE);
  /** Its place among the plans of its kind, from 0, with the script's points for it and for the first of them. */
  rank: number = UNRANKED;
  points = 0;
  topPoints = 0;
  /** The value of each of its rollouts, and their sum. */
  readonly values = new Float64Array(MOST_SAMPLES);
  total = 0;
  /** Its mean value, less what may be luck, once it has had a rollout. */
  merit = NaN;
  /** Whether the rest of the turn rolls no dice, so that one rollout tells all. */
  certain = false;
  /** Where its later rollouts start: the last position before a die is rolled, if there is one after the action. */
  checkpoint: Match | undefined = undefined;
  hasCheckpoint = false;

  become({ action, notes }: Answer): this {
    this.action = action;
    this.notes.set(notes);
    this.rank = UNRANKED;
    this.merit = NaN;
    return this;
  }
}
