import type { Action } from '../../env/actions/action.ts';
import type { Match } from '../../env/match.ts';
import { NOTES_A_SIDE } from '../../env/state/layout.ts';

/** No candidate is played out more often than this, whatever the budget. */
export const MOST_SAMPLES = 1024;

/** An answer to the decision in hand, and what has been found out about it. */
export class Candidate {
  action: Action = 0;
  /** The notes from which the script carries on after the action. */
  readonly notes = new Int16Array(NOTES_A_SIDE);
  /** The value of each of its rollouts, and their sum. */
  readonly values = new Float64Array(MOST_SAMPLES);
  total = 0;
  /** Its mean value, less what may be luck. */
  merit = 0;
  /** Whether the rest of the turn rolls no dice, so that one rollout tells all. */
  certain = false;
  /** Where its later rollouts start: the last position before a die is rolled, if there is one after the action. */
  checkpoint: Match | undefined = undefined;
  hasCheckpoint = false;
}
