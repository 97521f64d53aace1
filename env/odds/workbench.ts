import { ActionList } from '../actions/action-list.ts';
import { ACTION_COUNT, type Action } from '../actions/action.ts';
import { EnumeratedDice } from '../dice/enumerated.ts';
import type { Fixture } from '../fixture.ts';
import { InputError } from '../input/input-error.ts';
import { choose, runFrame } from '../rules/run.ts';
import { POSITION_BYTES } from '../state/layout.ts';
import { State } from '../state/state.ts';
import type { Footprint } from './footprint.ts';
import { WatchedState } from './watched-state.ts';

/** The most moves of the engine that the odds of one scenario may take. */
const MOST_MOVES = 3_000_000;

/** In place of an action, for a frame that asks nobody. */
export const RUN: Action = ACTION_COUNT;

/** The position alone, without the records. */
export function wordsOf(s: State): Int32Array {
  return new Int32Array(s.bytes.buffer, 0, POSITION_BYTES / Int32Array.BYTES_PER_ELEMENT);
}

/** The one state on which a search plays, with a stack of marks to come back to. */
export class Workbench {
  readonly state: WatchedState;
  /** The same position, for reading that is not to be noted. */
  readonly unwatched: State;
  readonly options = new ActionList();
  readonly #marks: { readonly copy: State; readonly words: Int32Array }[] = [];
  #depth = 0;
  #dice = new EnumeratedDice();
  #moves = 0;

  constructor(fixture: Fixture, footprint: Footprint) {
    this.state = new WatchedState(fixture, footprint);
    this.unwatched = new State(fixture, this.state.bytes.buffer);
  }

  /** Plays the top frame. Throws `InputError` past the limit. */
  move(s: State, action: Action, dice: EnumeratedDice): void {
    s.dice = dice;
    if (action === RUN) runFrame(s, this.options);
    else choose(s, action);
    if (++this.#moves <= MOST_MOVES) return;
    throw new InputError(
      `The plan is too large to enumerate: it takes more than the limit of ${MOST_MOVES.toLocaleString('en')} moves ` +
        'of the engine. Leave out steps or players that do not bear on the goal, or split the plan in two.',
    );
  }

  /** Dice that have yet to be rolled. */
  freshDice(): EnumeratedDice {
    if (this.#dice.rolled) this.#dice = new EnumeratedDice();
    return this.#dice;
  }

  mark(): void {
    if (this.#depth === this.#marks.length) {
      const copy = new State(this.state.fixture);
      this.#marks.push({ copy, words: wordsOf(copy) });
    }
    this.#marks[this.#depth++].copy.bytes.set(this.state.bytes);
  }

  backToMark(): void {
    this.state.bytes.set(this.#marks[this.#depth - 1].copy.bytes);
  }

  /** Drops the latest mark, and passes on what came of it. */
  unmark<Result>(result: Result): Result {
    this.#depth--;
    return result;
  }

  /** A short text that tells the latest mark from any other position: where it differs from `start`. */
  keyOfMark(start: Int32Array, given: number, action: number): string {
    const { copy, words } = this.#marks[this.#depth - 1];
    copy.clearLeftovers();
    const codes = [given, action];
    for (let index = 0; index < words.length; index++) {
      if (words[index] !== start[index]) codes.push(index, words[index] & 0xffff, words[index] >>> 16);
    }
    return String.fromCharCode(...codes);
  }
}
