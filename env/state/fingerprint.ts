import { Byte, FRAME_SHORTS, NOTES_A_SIDE, Records, Short, Word } from './layout.ts';
import type { StateView } from './state.ts';
import type { Side } from './terms.ts';

const WORD_BYTES = 4;
const WORD_SHORTS = 2;

/** Hashes one live state to 52 bits, which a double holds. It tells positions apart only within one fixture. */
export class Fingerprint {
  readonly #s: StateView;
  readonly #words: Int32Array;
  #low = 0;
  #high = 0;

  constructor(s: StateView) {
    this.#s = s;
    this.#words = new Int32Array(s.bytes.buffer);
  }

  /** It leaves out the skills and the board, which follow from the rest, and what finished frames and paths left. */
  ofPosition(): number {
    const { depth, pathLength } = this.#s;
    this.#low = this.#high = 1;
    this.#mixIn(Word.statuses, (Short.frames + depth * FRAME_SHORTS) / WORD_SHORTS);
    this.#mixIn(Short.ball / WORD_SHORTS, Byte.board / WORD_BYTES);
    return this.#mixIn(Byte.status / WORD_BYTES, (Byte.path + pathLength) / WORD_BYTES);
  }

  /** All that a coach who draws no random numbers decides by. */
  withNotes(side: Side): number {
    const notes = Records.notes + side * NOTES_A_SIDE;
    this.ofPosition();
    return this.#mixIn(notes / WORD_SHORTS, (notes + NOTES_A_SIDE) / WORD_SHORTS);
  }

  /** Takes in every word that the range touches, and returns the hash so far. */
  #mixIn(from: number, to: number): number {
    const words = this.#words;
    let low = this.#low;
    let high = this.#high;
    for (let at = Math.floor(from), end = Math.ceil(to); at < end; at++) {
      low = Math.imul(low ^ words[at], 0x85ebca6b);
      low ^= low >>> 15;
      high = Math.imul(high ^ words[at], 0xc2b2ae35);
      high ^= high >>> 13;
    }
    this.#low = low;
    this.#high = high;
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  }
}
