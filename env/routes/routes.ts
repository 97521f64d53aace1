import { Act, type Action } from '../actions/action.ts';
import { chanceOfD6 } from '../dice/dice.ts';
import { hasSkillReroll } from '../rules/rerolls.ts';
import { goForItTarget, mustDodge } from '../rules/targets.ts';
import { Skill } from '../skills/skills.ts';
import { bitInRow, distance, neighbour, NOWHERE, opposite, rowOf, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import type { Player } from '../state/terms.ts';
import { ReachFlood, SafeFlood, UNREACHED } from './flood.ts';
import { chanceOfPro, Mover } from './mover.ts';
import { OddsSoFar } from './odds-so-far.ts';
import { MOST_HAZARD, RiskFlood } from './risk-flood.ts';
import { RiskSearch, type Arrival } from './search.ts';

const NOT_SEARCHED = -1;

/**
 * Where one player can go, and at what risk. `plan` is cheap, and so is all that concerns safe squares; the first
 * question about a risky square starts a search. `spare` is movement to keep in hand, such as the square for a Blitz's
 * block: it counts as part of the route. Plan again whenever the state changes.
 */
export class Routes {
  readonly mover = new Mover();
  readonly safe = new SafeFlood(this.mover);
  readonly reach = new ReachFlood(this.mover);
  readonly risky = new RiskFlood(this.mover);
  /** The movement that the route of the last `estimate` takes. */
  estimatedLength = 0;
  readonly #search = new RiskSearch(this.mover);
  readonly #odds = new OddsSoFar();
  /** The goal of the last search: `NOWHERE` if it went everywhere. */
  #searched: Square = NOT_SEARCHED;
  #focus: Square = NOWHERE;
  #slack = 0;

  plan(s: StateView, player: Player): this {
    this.mover.take(s, player);
    this.safe.restart();
    this.reach.restart();
    this.risky.restart();
    this.#searched = NOT_SEARCHED;
    this.#focus = NOWHERE;
    return this;
  }

  /** Says that the coming questions concern squares within `slack` of `goal`, which shortens the search. */
  focusOn(goal: Square, slack = 0): this {
    if (this.#searched !== NOWHERE) this.#searched = NOT_SEARCHED;
    this.#focus = goal;
    this.#slack = slack;
    return this;
  }

  canReach(square: Square, spare = 0): boolean {
    return (this.reach.row(rowOf(square), spare) & bitInRow(square)) !== 0;
  }

  /** Whether he gets there with no roll but a pick-up in that square. */
  isSafe(square: Square, spare = 0): boolean {
    const steps = this.mover.free - spare;
    return steps >= 0 && (this.safe.row(rowOf(square), steps) & bitInRow(square)) !== 0;
  }

  /** The movement that the safest route takes, or `UNREACHED`. */
  length(square: Square, spare = 0): number {
    const steps = this.#safeSteps(square, spare);
    return steps === UNREACHED ? (this.#safest(square, spare)?.used ?? UNREACHED) : steps;
  }

  /**
   * The chance of arriving by the safest route, and of picking up the ball on the way, with his skills. It counts one
   * re-roll besides: the team's if `teamReroll` is set, and otherwise Pro's if he has it.
   */
  chance(square: Square, spare = 0, teamReroll = false): number {
    const { s, player, ball } = this.mover;
    let odds = this.#odds;
    let goForIts = 0;
    if (this.isSafe(square, spare)) {
      if (square !== ball) return 1;
      odds.setOff(s, player);
      odds.pickUp(s, player, square);
    } else {
      const arrival = this.#safest(square, spare);
      if (!arrival) return 0;
      odds = arrival.odds;
      goForIts = this.#goForIts(arrival, spare);
    }
    return this.#withRerolls(odds, goForIts, Number(teamReroll));
  }

  /**
   * `chance` by a good route, which may not be the very safest, for callers that weigh many. `teamReroll` is the share
   * of a team re-roll's help to count. Routes of more than `mostHazard` are not looked for.
   */
  estimate(square: Square, spare = 0, teamReroll = 0, mostHazard: number = MOST_HAZARD): number {
    const { free, squares } = this.mover;
    let best = 0;
    let shortest = squares - spare + 1;
    for (let hazard = 0; hazard <= mostHazard; hazard++) {
      const length = this.risky.length(square, hazard);
      if (length === UNREACHED || length >= shortest) continue;
      shortest = length;
      this.risky.walk(square, hazard, length, this.#odds);
      const chance = this.#withRerolls(this.#odds, Math.max(0, length + spare - free), teamReroll);
      if (chance > best) this.estimatedLength = length;
      best = Math.max(best, chance);
      // More hazard pays only by saving a Going For It roll, and seldom more than one step up.
      if (length + spare <= free || length === distance(this.mover.start, square)) break;
      mostHazard = Math.min(mostHazard, hazard + 1);
    }
    return best;
  }

  /** `chance` by one step or one Leap straight to the square, which may not be the safest way there. */
  chanceOfMove(square: Square, teamReroll = false): number {
    const { s, player, start, ball, free } = this.mover;
    const odds = this.#odds;
    const length = distance(start, square);
    odds.setOff(s, player);
    if (length > 1) odds.leap(s, player, start);
    else if (mustDodge(s, player, start)) odds.dodge(s, player, start, square, true);
    if (square === ball) odds.pickUp(s, player, square);
    return this.#withRerolls(odds, Math.max(0, length - free), Number(teamReroll));
  }

  #withRerolls(odds: OddsSoFar, goForIts: number, teamReroll: number): number {
    const { s, player } = this.mover;
    const plain = this.#chanceOfGoForIts(goForIts, 0);
    const rescued = odds.rescued * plain + odds.chance * (this.#chanceOfGoForIts(goForIts, 1) - plain);
    return odds.chance * plain + Math.max(teamReroll, chanceOfPro(s, player)) * rescued;
  }

  /** Gives the safest route's steps and Leaps to `path`, the last first. Returns false if there is no route. */
  trace(square: Square, spare: number, path: { pushPath(move: Action): void }): boolean {
    const steps = this.#safeSteps(square, spare);
    if (steps === UNREACHED) {
      let arrival = this.#safest(square, spare);
      for (; arrival?.from; arrival = arrival.from) path.pushPath(arrival.move);
      return arrival !== undefined;
    }
    for (let left = steps, at = square; left > 0; left--) {
      const direction = this.safe.lastStep(at, left);
      path.pushPath(Act.Step + direction);
      at = neighbour(at, opposite(direction));
    }
    return true;
  }

  #safeSteps(square: Square, spare: number): number {
    const steps = this.safe.steps(square);
    return steps + spare <= this.mover.free ? steps : UNREACHED;
  }

  #safest(square: Square, spare: number): Arrival | undefined {
    if (this.#focus !== NOWHERE && distance(square, this.#focus) > this.#slack) this.focusOn(NOWHERE);
    if (this.#searched === NOT_SEARCHED) this.#search.run((this.#searched = this.#focus), this.#slack);

    let safest: Arrival | undefined;
    let best = -1;
    for (let arrival = this.#search.arrivalAt(square); arrival; arrival = arrival.other) {
      if (arrival.used > 0 && arrival.used + spare > this.mover.squares) continue;
      const chance = arrival.odds.chance * this.#chanceOfGoForIts(this.#goForIts(arrival, spare), 0);
      if (chance < best) continue;
      best = chance;
      safest = arrival;
    }
    return safest;
  }

  #goForIts(arrival: Arrival, spare: number): number {
    return Math.max(0, arrival.used + spare - this.mover.free);
  }

  /** With Sure Feet, and `rerolls` more. */
  #chanceOfGoForIts(count: number, rerolls: number): number {
    if (count === 0) return 1;
    const { s, player } = this.mover;
    const success = chanceOfD6(goForItTarget(s));
    const allowed = rerolls + (hasSkillReroll(s, player, Skill.SureFeet) ? 1 : 0);
    const failure = 1 - success;
    // Every roll succeeds in the end, and each that is re-rolled failed once before.
    const one = allowed >= 1 ? count * failure : 0;
    const two = allowed >= 2 ? ((count * (count - 1)) / 2) * failure * failure : 0;
    let all = 1;
    for (let roll = 0; roll < count; roll++) all *= success;
    return all * (1 + one + two);
  }
}
