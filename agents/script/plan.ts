import { NOWHERE, type Square } from '../../env/square.ts';
import { NOBODY, PlayerAction, type Player } from '../../env/state/terms.ts';

/** One player's action, as far as it can be foreseen. */
export class Plan {
  player: Player = NOBODY;
  action: PlayerAction = PlayerAction.Move;
  /** Where he goes first. */
  square: Square = NOWHERE;
  /** What he then blocks, fouls or sends the ball to. With `NOWHERE` he stops, and with `square` he thinks again. */
  target: Square = NOWHERE;
  /** Points gained over doing nothing, with the chance of failure counted. */
  value = 0;
  /** The chance of a turnover. */
  risk = 0;

  copyFrom(other: Plan): this {
    this.player = other.player;
    this.action = other.action;
    this.square = other.square;
    this.target = other.target;
    this.value = other.value;
    this.risk = other.risk;
    return this;
  }
}

/** Keeps the best few of the plans that it is offered. The script keeps one, and a search more. */
export class Shortlist {
  /** The best first. */
  readonly plans: readonly Plan[];
  length = 0;
  /** The value that a plan must beat, which lets planners skip what cannot. */
  bar = 0;
  mostRisk = 1;

  constructor(capacity = 1) {
    this.plans = Array.from({ length: capacity }, () => new Plan());
  }

  get best(): Plan | undefined {
    return this.length === 0 ? undefined : this.plans[0];
  }

  clear(mostRisk = 1, bar = 0): this {
    this.length = 0;
    this.bar = bar;
    this.mostRisk = mostRisk;
    return this;
  }

  offer(player: Player, action: PlayerAction, square: Square, target: Square, value: number, risk: number): void {
    if (value <= this.bar || risk > this.mostRisk) return;
    const { plans } = this;
    if (this.length < plans.length) this.length++;
    let place = this.length - 1;
    for (; place > 0 && plans[place - 1].value < value; place--) plans[place].copyFrom(plans[place - 1]);
    const plan = plans[place];
    plan.player = player;
    plan.action = action;
    plan.square = square;
    plan.target = target;
    plan.value = value;
    plan.risk = risk;
    if (this.length === plans.length) this.bar = plans[this.length - 1].value;
  }
}
