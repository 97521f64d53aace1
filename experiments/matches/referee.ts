import { inspect } from 'node:util';
import type { Action } from '../../env/actions/action.ts';
import { IllegalActionError } from '../../env/actions/illegal-action.ts';
import type { Coach } from '../../env/coach.ts';
import type { Side } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import type { BySide } from './batch.ts';
import type { CoachSpec } from './coach-spec.ts';
import { describeThrown } from './failure.ts';
import type { Game } from './game.ts';
import { SEVERAL, type Pulse } from './pulse.ts';

export interface LoadedCoach {
  readonly spec: CoachSpec;
  readonly coach: Coach;
}

/** A game, its coaches, and its place in the batch. */
export interface Table {
  readonly place: number;
  readonly game: Game;
  readonly coaches: BySide<LoadedCoach>;
}

/** Something went wrong as `side` was deciding in the match at `place`. The message is the detail. */
export class Mishap extends Error {
  readonly place: number;
  readonly side: Side;
  readonly deed: string;

  constructor({ place, game }: Table, deed: string, detail: string) {
    super(detail);
    this.place = place;
    this.side = game.match.side;
    this.deed = deed;
  }
}

/** Plays games to their ends, side by side, so that each coach with `decideMany` is asked about all of its games at once. */
export function playOut(tables: readonly Table[], pulse: Pulse): void {
  for (let live = tables; live.length > 0;) {
    for (const table of live) playUntilBatched(table, pulse);
    live = live.filter(({ game }) => !game.match.over);
    for (const [deciding, waiting] of Map.groupBy(live, decidingAt)) {
      consult(deciding, waiting, pulse, (views) => deciding.coach.decideMany!(views));
    }
  }
}

function decidingAt({ game, coaches }: Table): LoadedCoach {
  return coaches[game.match.side];
}

function playUntilBatched(table: Table, pulse: Pulse): void {
  const { game } = table;
  const { match } = game;
  while (!match.over) {
    const deciding = decidingAt(table);
    const { spec, coach } = deciding;
    if (coach.decideMany !== undefined) return;
    if (spec.kind === 'module') {
      consultAlone(deciding, table, pulse);
      continue;
    }
    try {
      game.apply(coach.decide(match.view(match.side)));
    } catch (error) {
      throw new Mishap(table, 'failed', inspect(error));
    }
  }
}

/** Apart from the loop above, which would otherwise allocate this closure's scope at every decision. */
function consultAlone(deciding: LoadedCoach, table: Table, pulse: Pulse): void {
  consult(deciding, [table], pulse, ([view]) => [deciding.coach.decide(view)]);
}

/** Has one coach decide at each table. A user's module gets views of copies, and is watched and timed. */
function consult(
  { spec }: LoadedCoach,
  tables: readonly Table[],
  pulse: Pulse,
  ask: (views: View[]) => ArrayLike<Action>,
): void {
  const isModule = spec.kind === 'module';
  const views = tables.map(({ game: { match } }) =>
    isModule ? match.view(match.side).detached() : match.view(match.side),
  );
  const [first] = tables;
  const start = performance.now();
  let actions: ArrayLike<Action>;
  if (isModule) pulse.enter(tables.length > 1 ? SEVERAL : first.place, first.game.match.side);
  try {
    actions = ask(views);
  } catch (error) {
    throw new Mishap(first, 'threw an error', describeThrown(error, spec));
  } finally {
    if (isModule) pulse.leave();
  }
  const milliseconds = isModule ? (performance.now() - start) / tables.length : 0;

  if (actions?.length !== tables.length) {
    throw new Mishap(
      first,
      'played illegally',
      `decideMany must return an action for each view, not ${brief(actions)}.`,
    );
  }
  tables.forEach((table, index) => applyAt(table, actions[index], milliseconds));
}

function applyAt(table: Table, action: Action, milliseconds: number): void {
  if (!Number.isInteger(action)) {
    throw new Mishap(
      table,
      'played illegally',
      `it must return one of view.legalActions('path'), at once, not ${brief(action)}.`,
    );
  }
  try {
    table.game.applyTimed(action, milliseconds);
  } catch (error) {
    throw error instanceof IllegalActionError ? new Mishap(table, 'played illegally', error.message) : error;
  }
}

function brief(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  return inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 40, breakLength: Infinity });
}
