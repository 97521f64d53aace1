import type { ValueOf } from '../../env/enum.ts';

export const Order = { Reset: 0, ResetWithSeed: 1, Step: 2, Explain: 3 } as const;
export type Order = ValueOf<typeof Order>;

const Word = { Asked: 0, Answered: 1, Order: 2, TextLength: 3, Count: 4 } as const;
const TEXT_BYTES = 4096;
const NUMBERS = 2;
/** Waking a sleeping thread takes longer than a small batch of steps, so each end looks for a while before it sleeps. */
const LOOKS = 20_000;

/**
 * Shared memory over which the calling thread gives one worker an order and waits for it to be done. A message through
 * Piscina costs more than a hundred steps, and could not be waited for without a promise.
 */
export class Line {
  readonly buffer: SharedArrayBuffer;
  /** What goes with an order: a seed, or an index and an action. */
  readonly numbers: Float64Array;
  readonly #words: Int32Array<SharedArrayBuffer>;
  readonly #text: Buffer;

  constructor(buffer = new SharedArrayBuffer(8 * NUMBERS + 4 * Word.Count + TEXT_BYTES)) {
    this.buffer = buffer;
    this.numbers = new Float64Array(buffer, 0, NUMBERS);
    this.#words = new Int32Array(buffer, this.numbers.byteLength, Word.Count);
    this.#text = Buffer.from(buffer, buffer.byteLength - TEXT_BYTES);
  }

  ask(order: Order, first = 0, second = 0): void {
    this.numbers[0] = first;
    this.numbers[1] = second;
    this.#words[Word.Order] = order;
    Atomics.add(this.#words, Word.Asked, 1);
    Atomics.notify(this.#words, Word.Asked);
  }

  /** What the worker had to say: empty if nothing, and undefined if it did not answer in time. */
  awaitAnswer(milliseconds: number): string | undefined {
    if (!this.#awaitChange(Word.Answered, (this.#words[Word.Asked] - 1) | 0, milliseconds)) return undefined;
    const length = this.#words[Word.TextLength];
    return length === 0 ? '' : this.#text.toString('utf8', 0, length);
  }

  awaitOrder(): Order {
    this.#awaitChange(Word.Asked, this.#words[Word.Answered], Infinity);
    return this.#words[Word.Order] as Order;
  }

  answer(text = ''): void {
    this.#words[Word.TextLength] = text === '' ? 0 : this.#text.write(text);
    Atomics.add(this.#words, Word.Answered, 1);
    Atomics.notify(this.#words, Word.Answered);
  }

  #awaitChange(word: number, from: number, milliseconds: number): boolean {
    for (let look = 0; Atomics.load(this.#words, word) === from; look++) {
      if (look >= LOOKS && Atomics.wait(this.#words, word, from, milliseconds) === 'timed-out') return false;
    }
    return true;
  }
}
