/** Plays a stretch of several matches side by side, and notes what the learner did and how it turned out. */
import { ChoicesBuilder, type Choices } from '../../agents/neural/choices.ts';
import { draw, type Policy } from '../../agents/neural/policy.ts';
import type { Coach } from '../../env/coach.ts';
import type { Match } from '../../env/match.ts';
import { forward, Side } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { advantagesOf, type Horizon, type Moment } from './advantages.ts';
import { earnings, potential, turnsBegun } from './rewards.ts';

export interface ActorCritic extends Policy {
  /** What each decision's side can expect in rewards. */
  values(choices: Choices): Float32Array;
}

/** One match after another. */
export interface Table {
  readonly match: Match;
  /** The side that the opponent coaches, where there is one. */
  readonly opposed: Side;
  startNext(): void;
}

/** Decisions, and for each, from its own side's point of view: */
export interface Experience {
  readonly choices: Choices;
  /** which of its candidates was played, */
  readonly chosen: Int32Array;
  /** the logarithm of the chance that it had, */
  readonly logChances: Float32Array;
  /** how much better than expected it turned out, */
  readonly advantages: Float32Array;
  /** and what the value should have been. */
  readonly returns: Float32Array;
}

export interface RolloutCounts {
  /** Those that ended, and the touchdowns in them. */
  matches: number;
  touchdowns: number;
  inferenceSeconds: number;
}

export interface Rollout extends Experience {
  readonly counts: RolloutCounts;
}

export interface RolloutOptions extends Horizon {
  /** How many to play at each table. */
  readonly decisions: number;
  /** Without one, the learner coaches both sides. */
  readonly opponent?: Coach;
}

/** In place of a decision, where a match has ended. */
const NO_DECISION = -1;

/** A moment before its value is known. `decision` is its place among those described, or `NO_DECISION`. */
interface Mark extends Omit<Moment, 'value'> {
  readonly decision: number;
  readonly side: Side;
}

const asked = new ChoicesBuilder();
const played = new ChoicesBuilder();

export function playRollout(learner: ActorCritic, tables: readonly Table[], options: RolloutOptions): Rollout {
  const { opponent } = options;
  const counts = { matches: 0, touchdowns: 0, inferenceSeconds: 0 };
  const draws: ReturnType<typeof draw>[] = [];
  /** The unbroken runs of decisions: the one in progress at each table, and those that a match's end has closed. */
  const open = new Map(tables.map((table) => [table, [] as Mark[]]));
  const closed: Mark[][] = [];
  played.clear();

  function timed(infer: () => Float32Array): Float32Array {
    const start = performance.now();
    const result = infer();
    counts.inferenceSeconds += (performance.now() - start) / 1000;
    return result;
  }

  function playLearner(waiting: readonly Table[]): void {
    const choices = asked.describe(waiting.map(viewAt));
    const logits = timed(() => learner.logits(choices));
    for (const [decision, table] of waiting.entries()) {
      const first = choices.starts[decision];
      const drawn = draw(logits.subarray(first, choices.starts[decision + 1]), viewAt(table));
      open.get(table)!.push(markOf(table.match, played.count));
      draws.push(drawn);
      played.addFrom(choices, decision);
      table.match.apply(choices.actions[first + drawn.index], 'path');
    }
  }

  for (let step = 0; step < options.decisions; step++) {
    const { ours, theirs } = Object.groupBy(tables, ({ match, opposed }) =>
      opponent && match.side === opposed ? 'theirs' : 'ours',
    );
    if (ours) playLearner(ours);
    if (theirs) playOpponent(opponent!, theirs);
    for (const table of tables) {
      const { match } = table;
      if (!match.over) continue;
      closed.push([...open.get(table)!.splice(0), markOf(match, NO_DECISION)]);
      counts.matches++;
      counts.touchdowns += match.score(Side.Home) + match.score(Side.Away);
      table.startNext();
    }
  }

  // The value of where each match stands takes the place of the play to come.
  const choices = played.copy();
  for (const table of tables) {
    closed.push([...open.get(table)!, markOf(table.match, played.count)]);
    played.add(viewAt(table));
  }
  const values = timed(() => learner.values(played.choices));
  return {
    choices,
    chosen: Int32Array.from(draws, ({ index }) => index),
    logChances: Float32Array.from(draws, ({ logChance }) => logChance),
    ...judge(closed, values, choices.count, options),
    counts,
  };
}

function viewAt({ match }: Table): View {
  return match.view(match.side);
}

function playOpponent(opponent: Coach, tables: readonly Table[]): void {
  const views = tables.map(viewAt);
  const actions = opponent.decideMany?.(views) ?? views.map((view) => opponent.decide(view));
  tables.forEach(({ match }, index) => match.apply(actions[index], 'path'));
}

function markOf({ state, side }: Match, decision: number): Mark {
  return { decision, side, earnings: earnings(state), potential: potential(state), turns: turnsBegun(state) };
}

function judge(
  runs: readonly Mark[][],
  values: Float32Array,
  count: number,
  horizon: Horizon,
): Pick<Experience, 'advantages' | 'returns'> {
  const advantages = new Float32Array(count);
  const returns = new Float32Array(count);
  for (const marks of runs) {
    const moments = marks.map((mark) => ({
      ...mark,
      value: mark.decision === NO_DECISION ? 0 : forward(mark.side) * values[mark.decision],
    }));
    for (const [index, advantage] of advantagesOf(moments, horizon).entries()) {
      const { decision, side } = marks[index];
      advantages[decision] = forward(side) * advantage;
      returns[decision] = values[decision] + advantages[decision];
    }
  }
  return { advantages, returns };
}
