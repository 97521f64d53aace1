import { lowestBit } from '../bits.ts';
import { SLOTS, type Players } from '../state/terms.ts';
import { ACTION_COUNT, type Action } from './action.ts';

/** A list of actions that is filled again and again without allocating. */
export class ActionList {
  length = 0;
  readonly items = new Uint16Array(ACTION_COUNT);
  /** Where each action was last put. An entry may be stale, so `includes` looks there to make sure. */
  readonly #places = new Uint16Array(ACTION_COUNT);
  /** A window of each length, made once: making one costs more than a step of the game. */
  readonly #windows: (Uint16Array | undefined)[] = [];

  add(action: Action): void {
    this.#places[action] = this.length;
    this.items[this.length++] = action;
  }

  /** Adds an action of this kind for each bit of `set`, whose place is the argument. */
  addEach(kind: Action, set: number): void {
    const { items } = this;
    const places = this.#places;
    let { length } = this;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const action = kind + lowestBit(rest);
      places[action] = length;
      items[length++] = action;
    }
    this.length = length;
  }

  /** Adds an action of this kind for the slot of each player. They must all be of one side. */
  addSlots(kind: Action, players: Players): void {
    this.addEach(kind, (players | (players >>> SLOTS)) & 0xffff);
  }

  includes(action: Action): boolean {
    const place = this.#places[action];
    return place < this.length && this.items[place] === action;
  }

  /** Overwritten when the list is next filled. */
  get actions(): Uint16Array {
    return this.#windows[this.length] ?? this.#makeWindow();
  }

  #makeWindow(): Uint16Array {
    while (this.#windows.length < this.length) this.#windows.push(undefined);
    return (this.#windows[this.length] = this.items.subarray(0, this.length));
  }
}
