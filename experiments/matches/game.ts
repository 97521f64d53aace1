import type { Action } from '../../env/actions/action.ts';
import type { Fixture } from '../../env/fixture.ts';
import { Match, type Opening } from '../../env/match.ts';
import { NOWHERE, xOf, yOf } from '../../env/square.ts';
import { Tally, Turnover } from '../../env/state/tallies.ts';
import { Phase, Side } from '../../env/state/terms.ts';
import type { BySide, SideOutcome } from './batch.ts';

const TALLIES = Object.values(Tally);
const TURNOVERS = Object.values(Turnover);
/** More than a turn marker can show, so that each turn of each half has a number of its own. */
const TURNS_APART = 16;

/** An action, or the clock running out. */
export type RecordedAction = Action | 'timeout';

/** A match in play, with what is kept outside the engine: the clock, the record and the ball's whereabouts. It is reused. */
export class Game {
  readonly match: Match;
  actions: RecordedAction[] | undefined;
  timeouts: [home: number, away: number] = [0, 0];
  #ballSquares: BySide<number[]> = [[], []];
  #turn = -1;
  #turnMilliseconds = 0;

  constructor(fixture: Fixture) {
    this.match = new Match(fixture, 0);
  }

  /** With a `receiver`, the match is one drive. With an `opening`, it takes on that fixture. */
  start(seed: number, receiver: Side | undefined, record: boolean, opening?: Opening): void {
    if (receiver === undefined) this.match.reset(seed, opening);
    else this.match.resetToDrive(seed, receiver);
    this.actions = record ? [] : undefined;
    this.timeouts = [0, 0];
    this.#ballSquares = [[], []];
    this.#turn = -1;
  }

  apply(action: Action): void {
    this.match.apply(action, 'path');
    this.actions?.push(action);
    this.#noteNewTurn();
  }

  /** The same for a coach that the clock binds. An action that comes after its turn's time has run out is dropped. */
  applyTimed(action: Action, milliseconds: number): void {
    const { match } = this;
    const { side, state } = match;
    if (state.phase !== Phase.Turn || side !== state.active) return this.apply(action);
    this.#turnMilliseconds += milliseconds;
    if (this.#turnMilliseconds <= this.match.fixture.rules.turnSeconds * 1000) return this.apply(action);

    // If the opponent has a choice to make first, the turn lasts a little longer, and its time stays run out.
    if (!state.turnOver) this.timeouts[side]++;
    match.timeOut();
    this.actions?.push('timeout');
    this.#noteNewTurn();
  }

  outcomeFor(side: Side): SideOutcome {
    const { state, winner } = this.match;
    return {
      points: winner === null ? 0.5 : Number(winner === side),
      score: this.match.score(side),
      tallies: TALLIES.map((tally) => state.tally(side, tally)),
      turnovers: TURNOVERS.map((cause) => state.turnovers(side, cause)),
      ballSquares: this.#ballSquares[side],
    };
  }

  #noteNewTurn(): void {
    const { state } = this.match;
    if (state.phase !== Phase.Turn) return;
    const { active, ball } = state;
    const turn = (state.half * TURNS_APART + state.turn(active)) * 2 + active;
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#turnMilliseconds = 0;

    if (ball === NOWHERE) return;
    const { width } = this.match.fixture.pitch;
    this.#ballSquares[active].push(yOf(ball) * width + (active === Side.Home ? xOf(ball) : width - 1 - xOf(ball)));
  }
}
