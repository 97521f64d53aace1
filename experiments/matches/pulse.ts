const Field = { Beats: 0, Subject: 1, Side: 2 } as const;

/** The subject while a coach is being loaded for a batch. */
export const LOADING = -1;
/** The subject while a coach decides for several matches at once. */
export const SEVERAL = -2;

/**
 * Shared memory in which a worker says when it enters and leaves a user's code. A thread that is stuck there can
 * send no message, so the main thread reads this instead.
 */
export class Pulse {
  readonly fields: Int32Array;

  constructor(fields: Int32Array = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT))) {
    this.fields = fields;
  }

  /** While playing, the match's place in its batch and the side that is deciding. While loading, `LOADING` and the coach's place. */
  enter(subject: number, side: number): void {
    this.fields[Field.Subject] = subject;
    this.fields[Field.Side] = side;
    Atomics.add(this.fields, Field.Beats, 1);
  }

  leave(): void {
    Atomics.add(this.fields, Field.Beats, 1);
  }

  get beats(): number {
    return Atomics.load(this.fields, Field.Beats);
  }

  get inside(): boolean {
    return (this.beats & 1) === 1;
  }

  get subject(): number {
    return this.fields[Field.Subject];
  }

  get side(): number {
    return this.fields[Field.Side];
  }
}
