/** What the server of a live match and its page say to each other, as JSON. */
import type { Action } from '../../env/actions/action.ts';
import type { MatchSettings } from '../../env/fixture.ts';
import type { Side } from '../../env/state/terms.ts';
import type { Moment, Programme } from '../../env/story/story.ts';

/** All that the server answers to. */
export const PATHS = { page: '/', news: '/news', orders: '/orders', replay: '/replay' } as const;

/** What holds for the whole match. */
export interface Billing {
  readonly programme: Programme;
  readonly settings: MatchSettings;
}

export interface ClockFace {
  readonly on: boolean;
  readonly running: boolean;
  /** What is left of this turn. */
  readonly milliseconds: number;
}

/** One event of the stream. */
export interface News {
  /** In a stream's first event, whose moments are then all that there have been. */
  readonly billing?: Billing;
  readonly moments: readonly Moment[];
  /** How many moves have been made. An order repeats it, so that a late or doubled click does nothing. */
  readonly at: number;
  readonly decider: Side;
  /** Where a person is to decide: a snapshot in base 64, with other dice and the other side's cards drawn again. */
  readonly position?: string;
  readonly clock: ClockFace;
  /** Once the match is over: the file that holds its replay. */
  readonly saved?: string;
}

export type Order =
  /** Played in order, for as long as each is legal and the same side decides. */
  | { readonly kind: 'act'; readonly at: number; readonly actions: readonly Action[] }
  /** The page has shown all that has happened, so the clock may run. */
  | { readonly kind: 'ready'; readonly at: number }
  /** Answered with a `Thought`. */
  | { readonly kind: 'hint'; readonly at: number }
  | { readonly kind: 'clock'; readonly on: boolean };
