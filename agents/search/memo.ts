import type { Action } from '../../env/actions/action.ts';
import type { Fixture } from '../../env/fixture.ts';
import type { Match } from '../../env/match.ts';
import { Fingerprint } from '../../env/state/fingerprint.ts';
import { NOTES_A_SIDE } from '../../env/state/layout.ts';
import type { Side } from '../../env/state/terms.ts';
import type { Evaluator } from './evaluator/evaluator.ts';
import type { Moods } from './moods.ts';

/** A power of two. A new entry takes the place of whatever was in its slot. */
const SLOTS = 8192;
const EMPTY = -1;

/**
 * Remembers what the script and the evaluator said of one fork's positions, since most rollouts pass where others have
 * been. It saves time and changes no answer: nodes are counted all the same.
 */
export class Memo {
  readonly #fork: Match;
  readonly #moods: Moods;
  readonly #evaluator: Evaluator;
  readonly #fingerprint: Fingerprint;
  readonly #keys = new Float64Array(SLOTS);
  /** An action, or the lead that the side to move can expect. */
  readonly #answers = new Float64Array(SLOTS);
  readonly #notes = new Int16Array(SLOTS * NOTES_A_SIDE);
  #fixture: Fixture | undefined = undefined;

  constructor(fork: Match, moods: Moods, evaluator: Evaluator) {
    this.#fork = fork;
    this.#moods = moods;
    this.#evaluator = evaluator;
    this.#fingerprint = new Fingerprint(fork.state);
  }

  /** The script's answer to the fork's decision. */
  decide(): Action {
    const view = this.#fork.view(this.#fork.side);
    const { notes } = view;
    const key = this.#fingerprint.withNotes(view.side);
    const slot = this.#slotOf(key);
    const first = slot * NOTES_A_SIDE;
    if (this.#keys[slot] === key) {
      for (let note = 0; note < NOTES_A_SIDE; note++) notes[note] = this.#notes[first + note];
    } else {
      this.#answers[slot] = this.#moods.decide(view);
      this.#notes.set(notes, first);
      this.#keys[slot] = key;
    }
    return this.#answers[slot] | 0;
  }

  expectedLead(side: Side): number {
    const { state: s } = this.#fork;
    const key = this.#fingerprint.ofPosition();
    const slot = this.#slotOf(key);
    if (this.#keys[slot] !== key) {
      this.#answers[slot] = this.#evaluator.expectedLead(s, s.active);
      this.#keys[slot] = key;
    }
    return side === s.active ? this.#answers[slot] : -this.#answers[slot];
  }

  forget(): void {
    this.#keys.fill(EMPTY);
  }

  #slotOf(key: number): number {
    if (this.#fork.fixture !== this.#fixture) this.forget();
    this.#fixture = this.#fork.fixture;
    return key & (SLOTS - 1);
  }
}
