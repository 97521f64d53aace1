import { Byte, DECIDER_SHIFT, FRAME_SHORTS, LONGEST_PATH, MOST_FRAMES, Part, Short } from './layout.ts';
import { Sideline } from './sideline.ts';
import type { Side } from './terms.ts';

/** Where a frame lies in the buffer. */
type Frame = number;

interface Numbered {
  readonly id: number;
}

const LAST_FRAME = Short.frames + (MOST_FRAMES - 1) * FRAME_SHORTS;

/**
 * The fifth layer of `State`: the rules in progress, as a stack of frames. The top frame runs next, so a rule pushes
 * its later steps first. A frame is a step and three small integers, so it is copied with the rest of the buffer.
 */
export class Stack extends Sideline {
  get depth(): number {
    return this.bytes[Byte.depth];
  }

  /** The id of the top frame's step. */
  get step(): number {
    return this.stepOf(this.top);
  }

  /** The side that decides, where the top frame is a choice. */
  get decider(): Side {
    return (this.shorts[this.top + Part.Head] >> DECIDER_SHIFT) as Side;
  }

  get first(): number {
    return this.firstOf(this.top);
  }

  get second(): number {
    return this.secondOf(this.top);
  }

  get third(): number {
    return this.thirdOf(this.top);
  }

  // The same of any frame. The interpreter finds the top one once, which keeps it small enough for V8 to inline whole.

  stepOf(frame: Frame): number {
    return this.shorts[frame] & ((1 << DECIDER_SHIFT) - 1);
  }

  firstOf(frame: Frame): number {
    return this.shorts[frame + Part.First];
  }

  secondOf(frame: Frame): number {
    return this.shorts[frame + Part.Second];
  }

  thirdOf(frame: Frame): number {
    return this.shorts[frame + Part.Third];
  }

  /** What was delivered to the frame under the top one: the result of the roll that may now be re-rolled. */
  get pendingResult(): number {
    return this.shorts[this.top - FRAME_SHORTS + Part.Third];
  }

  /** The second argument of the frame under the top one, which waits for a card to be played or kept. */
  get pendingSecond(): number {
    return this.shorts[this.top - FRAME_SHORTS + Part.Second];
  }

  push(step: Numbered, first = 0, second = 0, third = 0): void {
    this.pushFrame(step.id, first, second, third);
  }

  ask(choice: Numbered, decider: Side, first: number, second = 0, third = 0): void {
    this.pushFrame(choice.id | (decider << DECIDER_SHIFT), first, second, third);
  }

  /** Like `push`, but it waits behind any frames of the same step that are on top, so that they run in turn. */
  queue(step: Numbered, first: number, second: number, third: number): void {
    const { depth, top } = this;
    while (this.depth > 0 && this.step === step.id) this.pop();
    const place = this.top + FRAME_SHORTS;
    this.shorts.copyWithin(place + FRAME_SHORTS, place, top + FRAME_SHORTS);
    this.push(step, first, second, third);
    this.bytes[Byte.depth] = depth + 1;
  }

  /** Hands a result to the step that is waiting on top, as its third argument. */
  deliver(result: number): void {
    this.shorts[this.top + Part.Third] = result;
  }

  pop(): void {
    this.bytes[Byte.depth]--;
  }

  /** Drops all but the lowest `depth` frames. */
  unwind(depth: number): void {
    this.bytes[Byte.depth] = depth;
  }

  /** How many actions remain of the path being walked. */
  get pathLength(): number {
    return this.bytes[Byte.pathLength];
  }

  /** Adds an action before the rest of the path, so a path is written from its end. */
  pushPath(action: number): void {
    this.bytes[Byte.path + this.bytes[Byte.pathLength]++] = action;
  }

  popPath(): number {
    return this.bytes[Byte.path + --this.bytes[Byte.pathLength]];
  }

  clearPath(): void {
    this.bytes[Byte.pathLength] = 0;
  }

  /** Zeroes what popped frames left behind. The last frame is never used, and is left for the checker to see that. */
  clearPoppedFrames(): void {
    const { shorts } = this;
    // No step has the id 0, so the first frame without a head is above all that were used.
    for (let frame = this.top + FRAME_SHORTS; frame < LAST_FRAME && shorts[frame] !== 0; frame += FRAME_SHORTS) {
      shorts[frame + Part.Head] = shorts[frame + Part.First] = 0;
      shorts[frame + Part.Second] = shorts[frame + Part.Third] = 0;
    }
  }

  /** The same for walked paths too, so that equal positions have equal bytes. */
  clearLeftovers(): void {
    this.clearPoppedFrames();
    this.bytes.fill(0, Byte.path + this.pathLength, Byte.path + LONGEST_PATH);
  }

  get top(): Frame {
    return Short.frames + (this.bytes[Byte.depth] - 1) * FRAME_SHORTS;
  }

  private pushFrame(head: number, first: number, second: number, third: number): void {
    const { shorts } = this;
    const frame = Short.frames + this.bytes[Byte.depth]++ * FRAME_SHORTS;
    shorts[frame + Part.Head] = head;
    shorts[frame + Part.First] = first;
    shorts[frame + Part.Second] = second;
    shorts[frame + Part.Third] = third;
  }
}
