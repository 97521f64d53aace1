/**
 * A stray pass can bounce off anyone, and be thrown in anywhere, so its odds seem to depend on the whole pitch. But most
 * plans need one player to end up with it. Once it can no longer bounce to him the plan has failed, whoever stands near.
 */
import { bitsOf } from '../bits.ts';
import type { Goal, PlanStep } from '../scenarios/plan.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { Skill } from '../skills/skills.ts';
import { DX, GRID_SQUARES, neighbour, NOWHERE, squareAt, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Ball, NOBODY, only, PlayerAction, PLAYERS, playersOf, Side, type Players } from '../state/terms.ts';
import type { WatchedState } from './watched-state.ts';

/** Those who could catch a step's pass or hand-off, and leave the plan a chance. */
export interface Catchers {
  readonly players: Players;
  /** And anyone within this many columns of the end zone, whom later blocks could push into it. */
  readonly columns: number;
}

/** With Multiple Block, a step can push one player twice. */
const PUSHES_A_BLOCK = 2;

function movesBall({ action, teammate }: PlanStep): boolean {
  return action === PlayerAction.HandOff || (action === PlayerAction.Pass && teammate === NOBODY);
}

/** Undefined where anyone will do. Short of a turnover, whoever catches the ball keeps it until he passes it on. */
export function catchersOf({ plan, cast }: Scenario, goal: Goal, index: number): Catchers | undefined {
  if (!movesBall(plan[index])) return undefined;
  const later = plan.slice(index + 1);
  const next = later.find(movesBall);
  if (next) return { players: only(next.player), columns: 0 };
  const named = [goal.holding, goal.touchdown].find((players) => players !== 0 && players !== playersOf(Side.Home));
  if (named !== undefined) return { players: named, columns: 0 };
  if (goal.touchdown === 0 || later.some(({ teammate }) => teammate !== NOBODY)) return undefined;

  const blocks = later.filter(({ action }) => action === PlayerAction.Block || action === PlayerAction.Blitz);
  // The cast begins with home's players in slot order, so a home player's number is his place in it.
  if (blocks.some(({ player }) => cast[player].skills.includes(Skill.Frenzy))) return undefined;
  return { players: later.reduce((set, { player }) => set | only(player), 0), columns: PUSHES_A_BLOCK * blocks.length };
}

/** The squares from which a loose ball could still come to a catcher: off a chain of players, or by way of the crowd. */
export class BallReach {
  readonly #catchers: Catchers;
  readonly #reach = new Uint8Array(GRID_SQUARES);
  /** Where the players stood when the reach was worked out. */
  readonly #squares = new Int16Array(PLAYERS).fill(-1);

  constructor(catchers: Catchers) {
    this.#catchers = catchers;
  }

  /** `view` shows the same position as `s`, unwatched. */
  isLost(s: WatchedState, view: StateView): boolean {
    if (s.ballState === Ball.Resting) return true;
    if (s.ballState !== Ball.Loose) return false;
    for (let player = 0; player < PLAYERS; player++) {
      if (view.square(player) !== this.#squares[player]) this.#survey(s, view);
    }
    return this.#reach[s.ball] === 0;
  }

  #survey(s: WatchedState, view: StateView): void {
    const { width, height } = s.pitch;
    const { players, columns } = this.#catchers;
    const reach = this.#reach.fill(0);
    for (let player = 0; player < PLAYERS; player++) this.#squares[player] = view.square(player);

    function spread(square: Square): void {
      if (square === NOWHERE || reach[square] === 1 || !s.isOnPitch(square)) return;
      reach[square] = 1;
      if (s.isEmpty(square)) return;
      for (const direction of DX.keys()) spread(neighbour(square, direction));
    }

    for (const player of bitsOf(players)) spread(s.square(player));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (x === 0 || y === 0 || y === height - 1 || x >= width - 1 - columns) spread(squareAt(x, y));
      }
    }
  }
}
