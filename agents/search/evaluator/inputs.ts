/** The evaluator's inputs. Most are 0 in any one position, so only the others are listed. */
const MOST_ACTIVE = 160;

export class Inputs {
  length = 0;
  readonly indexes = new Uint16Array(MOST_ACTIVE);
  readonly values = new Float32Array(MOST_ACTIVE);
  #next = 0;

  clear(): void {
    this.length = this.#next = 0;
  }

  /** Skips ahead to the input that `add` sets next. */
  from(index: number): void {
    if (index < this.#next) throw new RangeError('A group of inputs has outgrown the room that is kept for it.');
    this.#next = index;
  }

  /** Sets the next input. */
  add(value: number | boolean): void {
    this.set(this.#next++, Number(value));
  }

  /** Sets the next `count` inputs, which stand for the points 0, 1, 2…, by sharing 1 between the two round `at`. */
  addScale(at: number, count: number): void {
    const place = Math.min(count - 1, Math.max(0, at));
    const below = Math.floor(place);
    this.set(this.#next + below, 1 - (place - below));
    this.set(this.#next + below + 1, place - below);
    this.#next += count;
  }

  /** An input that is set twice has the sum. */
  set(index: number, value: number): void {
    if (value === 0) return;
    this.indexes[this.length] = index;
    this.values[this.length++] = value;
  }
}

/** The inputs that are not 0. */
export type Active = Pick<Inputs, 'length' | 'indexes' | 'values'>;
