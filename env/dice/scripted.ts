import { inWords, namesOf } from '../enum.ts';
import { cutAt, EVERY_TOTAL, Roll, type Cuts, type Dice } from './dice.ts';

export interface ScriptedRoll {
  readonly purpose: Roll;
  readonly total: number;
  /** The target number that the rules must ask of this roll, where that is to be checked. */
  readonly need?: number;
}

const ROLL_NAMES = namesOf(Roll).map((name) => inWords(name));

/** Dice that show what a script says, for `match.rig`. They throw as soon as the rules roll anything else. */
export class ScriptedDice implements Dice {
  readonly #script: ScriptedRoll[];

  constructor(script: readonly ScriptedRoll[] = []) {
    this.#script = [...script];
  }

  /** The rolls that have yet to be made. */
  get left(): readonly ScriptedRoll[] {
    return this.#script;
  }

  add(...rolls: readonly ScriptedRoll[]): void {
    this.#script.push(...rolls);
  }

  roll(purpose: Roll, count: number, sides: number, cuts: Cuts): number {
    const next = this.#script.shift();
    const rolled = `The rules roll ${count}D${sides} for ${ROLL_NAMES[purpose]}`;
    if (!next) throw new Error(`${rolled}, but the script has ended.`);
    if (next.purpose !== purpose) throw new Error(`${rolled}, but the script has ${ROLL_NAMES[next.purpose]} next.`);
    if (next.total < count || next.total > count * sides) throw new Error(`${rolled}, which cannot be ${next.total}.`);
    if (next.need !== undefined && (cuts === EVERY_TOTAL || (cuts & cutAt(next.need)) === 0)) {
      throw new Error(`${rolled}, but do not need ${next.need} of it.`);
    }
    return next.total;
  }
}
