/** Matches that are played beside the one being checked, and must stay in step with it. */
import type { Action, ActionMode } from '../actions/action.ts';
import { mirrorAction } from '../actions/kinds.ts';
import { Roll, type Dice } from '../dice/dice.ts';
import { SeededDice } from '../dice/seeded.ts';
import type { Fixture } from '../fixture.ts';
import { Match } from '../match.ts';
import { mirroredDirection, NOWHERE, squareAt, xOf, yOf, type Square } from '../square.ts';
import { FLAGS, STATUSES, TALLIES } from '../state/layout.ts';
import type { StateView } from '../state/state.ts';
import type { Tally } from '../state/tallies.ts';
import { NOBODY, otherSide, PLAYERS, SIDES, SLOTS, type Flag, type Player } from '../state/terms.ts';
import type { Players, Status } from '../state/terms.ts';
import { must, sameBytes } from './broken.ts';

export interface Twin {
  apply(action: Action, mode: ActionMode): void;
  timeOut(): void;
  /** Throws unless it stands where the match does. */
  check(mode: ActionMode): void;
}

const STEPS_BETWEEN_RESTORES = 64;

/** Is restored from the match's snapshots into new matches, and plays on identically from each. */
export class RestoredTwin implements Twin {
  readonly #match: Match;
  #copy: Match;
  #steps = 0;

  constructor(match: Match) {
    this.#match = match;
    this.#copy = this.#restored();
  }

  apply(action: Action, mode: ActionMode): void {
    must(this.#copy.tryApply(action, mode), 'a restored match takes the same actions');
  }

  timeOut(): void {
    this.#copy.timeOut();
  }

  check(): void {
    must(sameBytes(this.#copy.state.bytes, this.#match.state.bytes), 'a restored match plays on identically');
    if (++this.#steps % STEPS_BETWEEN_RESTORES === 0) this.#copy = this.#restored();
  }

  #restored(): Match {
    return new Match(this.#match.fixture, 0).restore(this.#match.save());
  }
}

/** The dice of a seed, as they read from the other end of the pitch. */
export function mirroredDice(seed: number): Dice {
  const dice = new SeededDice(seed);
  return {
    roll(purpose, count, sides) {
      const total = dice.roll(purpose, count, sides);
      if (purpose === Roll.Scatter) return mirroredDirection(total - 1) + 1;
      return purpose === Roll.Toss || purpose === Roll.ThrowInDirection ? sides + 1 - total : total;
    },
  };
}

const swapped = (player: Player): Player => (player === NOBODY ? NOBODY : player ^ SLOTS);
const allSwapped = (players: Players): Players => (players << SLOTS) | (players >>> SLOTS);

/** The same match from its start, with the teams' ends swapped. */
export class MirroredTwin implements Twin {
  readonly #match: Match;
  readonly #mirror: Match;

  constructor(match: Match, dice: Dice) {
    const { lineups, league } = match.fixture;
    const fixture: Fixture = {
      ...match.fixture,
      lineups: [lineups[1], lineups[0]],
      league: league && { ...league, clubs: [league.clubs[1], league.clubs[0]] },
    };
    this.#match = match;
    this.#mirror = new Match(fixture, 0).rig({ dice }).reset(0);
  }

  apply(action: Action, mode: ActionMode): void {
    must(this.#mirror.tryApply(this.#mirrored(action), mode), 'a mirrored match takes mirrored actions');
  }

  timeOut(): void {
    this.#mirror.timeOut();
  }

  check(mode: ActionMode): void {
    const [match, mirror] = [this.#match, this.#mirror];
    const [s, m] = [match.state, mirror.state];
    must(mirror.decision === match.decision && mirror.side !== match.side, 'a mirrored match asks the other coach');
    must(playersMirror(s, m), 'a mirrored match has mirrored players');
    const ballMirrors = m.ball === mirroredSquare(s, s.ball) && m.carrier === swapped(s.carrier);
    must(ballMirrors && m.ballState === s.ballState, 'a mirrored match has a mirrored ball');
    must(countersMirror(s, m), 'a mirrored match has swapped counters');

    const expected = match.legalActions(mode).map((action) => this.#mirrored(action));
    must(sameBytes(expected.sort(), mirror.legalActions(mode).toSorted()), 'a mirrored match offers mirrored actions');
  }

  #mirrored(action: Action): Action {
    return mirrorAction(action, this.#match.fixture.pitch);
  }
}

function mirroredSquare(s: StateView, square: Square): Square {
  return square === NOWHERE ? NOWHERE : squareAt(s.pitch.width - 1 - xOf(square), yOf(square));
}

function every(count: number, holds: (index: number) => boolean): boolean {
  for (let index = 0; index < count; index++) if (!holds(index)) return false;
  return true;
}

function playersMirror(s: StateView, m: StateView): boolean {
  return (
    every(PLAYERS, (player) => m.square(swapped(player)) === mirroredSquare(s, s.square(player))) &&
    every(STATUSES, (status) => m.withStatus(status as Status) === allSwapped(s.withStatus(status as Status))) &&
    every(FLAGS, (flag) => m.withFlag(flag as Flag) === allSwapped(s.withFlag(flag as Flag)))
  );
}

function countersMirror(s: StateView, m: StateView): boolean {
  if (m.half !== s.half || m.weather !== s.weather || m.squaresUsed !== s.squaresUsed) return false;
  if (m.winner !== (s.winner === null ? null : otherSide(s.winner))) return false;
  return SIDES.every((side) => {
    const twin = otherSide(side);
    const tracks = m.score(twin) === s.score(side) && m.turn(twin) === s.turn(side);
    const tallies = every(TALLIES, (tally) => m.tally(twin, tally as Tally) === s.tally(side, tally as Tally));
    return tracks && tallies && m.rerolls(twin) === s.rerolls(side);
  });
}
