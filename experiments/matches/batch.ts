import type { PitchSize } from '../../env/pitch.ts';
import type { Side } from '../../env/state/terms.ts';
import { DEFAULTS } from '../limits.ts';
import type { CoachSpec } from './coach-spec.ts';
import type { Contestant, NamedFile } from './contestant.ts';

export type BySide<Value> = readonly [home: Value, away: Value];

/** All that decides a match but its seed. Matches that share one should share the object, so that it travels once. */
export interface Tie {
  readonly contestants: BySide<Contestant>;
  readonly rules: NamedFile;
  readonly pitch: PitchSize;
  readonly overtime: boolean;
  /** Makes each match a single drive, which this side receives. */
  readonly receiver?: Side;
}

export interface PlannedMatch {
  readonly number: number;
  readonly seed: number;
  readonly tie: Tie;
}

/** Work for one worker. It is plain JSON and complete in itself, so it can be played on any thread or machine. */
export interface Batch {
  readonly ties: readonly Tie[];
  /** `tie` is a place in `ties`. */
  readonly matches: readonly { readonly number: number; readonly seed: number; readonly tie: number }[];
  readonly record: boolean;
  /** Plays one match at a time even for a coach with `decideMany`, to find the one in which it fails. */
  readonly singly?: boolean;
}

export interface SideOutcome {
  /** 1 for a win, 1/2 for a draw and 0 for a loss. */
  readonly points: number;
  readonly score: number;
  /** Indexed by `Tally`. */
  readonly tallies: readonly number[];
  /** Indexed by `Turnover`. */
  readonly turnovers: readonly number[];
  /** Where the ball was as each of its turns began, as `y * width + x`, with the side attacking to the right. */
  readonly ballSquares: readonly number[];
}

/** A match's text for each file of a run. Workers write it, which leaves the main thread nearly idle. */
export interface Lines {
  readonly matches: string;
  readonly players: string;
  readonly actions: string;
}

export interface Outcome {
  readonly sides: BySide<SideOutcome>;
  readonly lines: Lines;
}

export interface Failure {
  readonly message: string;
  /** Whether it lies in a user's coach, rather than in this program. */
  readonly inUsersCoach: boolean;
}

export interface BatchResult {
  /** In the batch's order. After a failure, those of the matches before it. */
  readonly outcomes: readonly Outcome[];
  readonly failure?: Failure;
  /** These two serve only to size later batches. */
  readonly milliseconds: number;
  readonly interleaved: boolean;
}

/** A hash of the behaviour of the engine, and of each built-in coach in use. */
export type Signature = Readonly<Record<string, string>>;

export const ENGINE = 'engine';
/** The code that turns a network's numbers into play. */
export const MODELS = 'models';

/** The keys of a signature for these coaches. */
export function partsToSign(coaches: readonly CoachSpec[]): string[] {
  return [ENGINE, ...new Set(coaches.flatMap(codeBehind).toSorted())];
}

/** A coach file is played by the code of its style, and a model chooses among the script's plans. */
function codeBehind(coach: CoachSpec): string[] {
  switch (coach.kind) {
    case 'built-in':
      return [coach.name];
    case 'file':
      return [coach.style];
    case 'model':
      return [DEFAULTS.coach, MODELS];
    case 'module':
      return [];
  }
}

/** Home's and away's for the first tie, then for the second, and so on. */
export function coachesOf(batch: Batch): CoachSpec[] {
  return batch.ties.flatMap(({ contestants }) => contestants.map(({ coach }) => coach));
}
