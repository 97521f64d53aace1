import type { StateView } from '../../env/state/state.ts';
import { turnKey } from '../../env/state/turn-key.ts';
import type { ClockFace } from '../../viewer/play/protocol.ts';

/** The time left in a turn. It runs only between `start` and `stop`, and only while it is on. */
export class TurnClock {
  #on: boolean;
  #turn = '';
  #left = 0;
  #run: { readonly since: number; readonly timer: NodeJS.Timeout } | undefined;
  readonly #onOut: () => void;

  constructor(on: boolean, onOut: () => void) {
    this.#on = on;
    this.#onOut = onOut;
  }

  get face(): ClockFace {
    const spent = this.#run ? performance.now() - this.#run.since : 0;
    return { on: this.#on, running: this.#run !== undefined, milliseconds: Math.max(0, this.#left - spent) };
  }

  get isOut(): boolean {
    return this.#on && this.face.milliseconds === 0;
  }

  /** Winds it up again if this is another turn. */
  follow(s: StateView): void {
    const turn = turnKey(s);
    if (turn !== this.#turn) this.#left = s.rules.turnSeconds * 1000;
    this.#turn = turn;
  }

  switchTo(on: boolean): void {
    if (!on) this.stop();
    this.#on = on;
  }

  start(): void {
    if (!this.#on || this.#run) return;
    const timer = setTimeout(() => {
      this.#run = undefined;
      this.#left = 0;
      this.#onOut();
    }, this.#left);
    this.#run = { since: performance.now(), timer };
  }

  stop(): void {
    this.#left = this.face.milliseconds;
    clearTimeout(this.#run?.timer);
    this.#run = undefined;
  }
}
