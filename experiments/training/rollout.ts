/** Plays a stretch of several matches side by side, and notes what the learner did and how it turned out. */
import { ChoicesBuilder, type Choices, type Situations } from '../../agents/neural/choices.ts';
import { CANDIDATE_WIDTH, REHEARSED_WIDTH } from '../../agents/neural/columns.ts';
import { LegalMenu, type Menu } from '../../agents/neural/menu.ts';
import { PlanMenu, type Scout } from '../../agents/neural/plan-menu.ts';
import { logitsOf, type Policy } from '../../agents/neural/policy.ts';
import { describeSituations } from '../../agents/neural/situation.ts';
import { draw } from '../../agents/neural/softmax.ts';
import type { Coach } from '../../env/coach.ts';
import type { Match } from '../../env/match.ts';
import { Side } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { judge, markOf, NO_DECISION, type Horizon, type Mark } from './advantages.ts';
import { teachersChoice } from './teacher.ts';
import type { Tutor, Verdict } from './tutor.ts';

export interface ActorCritic extends Policy {
  /** What each decision's side can expect in rewards. Without it, that is taken to be 0. */
  values?(decisions: Situations): Float32Array;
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
  tutoringSeconds: number;
}

export interface Rollout extends Experience {
  /** With a teacher: for each decision, which candidate he would have played, or -1 if his action is none of them. */
  readonly taught: Int32Array;
  /** With a tutor: for each decision, what he found. */
  readonly verdicts: readonly (Verdict | undefined)[];
  readonly counts: RolloutCounts;
}

export interface RolloutOptions extends Horizon {
  /** How many of the learner's to play at each table. */
  readonly decisions: number;
  /** What the logits are divided by before an action is drawn. */
  readonly temperature: number;
  /** Without one, the learner coaches both sides. */
  readonly opponent?: Coach;
  readonly teacher?: Coach;
  readonly tutor?: Tutor;
}

/** These grow to megabytes, so each thread keeps its own. */
const legalMenu = new LegalMenu();
const builders = new Map<number, ChoicesBuilder>();

export function playRollout(learner: ActorCritic, tables: readonly Table[], options: RolloutOptions): Rollout {
  const stretch = new Stretch(learner, tables, options);
  for (let step = 0; step < options.decisions; step++) stretch.step();
  return stretch.finish();
}

class Stretch {
  readonly #learner: ActorCritic;
  readonly #options: RolloutOptions;
  readonly #menu: Menu;
  readonly #played: ChoicesBuilder;
  readonly #counts: RolloutCounts = { matches: 0, touchdowns: 0, inferenceSeconds: 0, tutoringSeconds: 0 };
  readonly #draws: ReturnType<typeof draw>[] = [];
  readonly #taught: number[] = [];
  readonly #verdicts: (Verdict | undefined)[] = [];
  /** The unbroken runs of decisions: the one in progress at each table, and those that a match's end has closed. */
  readonly #open: Map<Table, Mark[]>;
  readonly #closed: Mark[][] = [];

  constructor(learner: ActorCritic, tables: readonly Table[], options: RolloutOptions) {
    const { scout } = learner;
    const played = builders.getOrInsertComputed(
      scout ? REHEARSED_WIDTH : CANDIDATE_WIDTH,
      (width) => new ChoicesBuilder(width),
    );
    this.#learner = learner;
    this.#options = options;
    this.#menu = scout ? new PlanMenu(this.#timedScout(scout), true) : legalMenu;
    this.#played = played.clear();
    this.#open = new Map(tables.map((table) => [table, []]));
  }

  /** Plays one of the learner's decisions at each table. */
  step(): void {
    const { teacher, tutor, temperature } = this.#options;
    const waiting = this.#gather();
    const menu = this.#menu;
    const choices = menu.describe();
    const logits = this.#timed('inferenceSeconds', () => logitsOf(this.#learner, choices));
    for (const [decision, table] of waiting.entries()) {
      const view = viewAt(table);
      const first = choices.starts[decision];
      const own = logits.subarray(first, choices.starts[decision + 1]);
      if (teacher) this.#taught.push(teachersChoice(teacher, view, choices, decision));
      if (tutor && menu instanceof PlanMenu) {
        const plans = Array.from(own, (_, place) => menu.planOf(first + place));
        const rows = choices.candidates.subarray(first * choices.width);
        this.#verdicts.push(this.#timed('tutoringSeconds', () => tutor(view, { plans, rows, logits: own })));
      }
      const drawn = draw(own, view, temperature);
      this.#open.get(table)!.push(markOf(table.match, this.#played.count));
      this.#draws.push(drawn);
      this.#played.addFrom(choices, decision);
      this.#apply(table, this.#menu.take(view, first + drawn.index));
    }
  }

  finish(): Rollout {
    const choices = this.#played.copy();
    // The value of where each match stands takes the place of the play to come.
    const tables = [...this.#open.keys()];
    const unfinished = tables.map((table, place) => [
      ...this.#open.get(table)!,
      markOf(table.match, choices.count + place),
    ]);
    const values = this.#timed('inferenceSeconds', () =>
      Float32Array.from([...this.#valuesOf(choices), ...this.#valuesOf(describeSituations(tables.map(viewAt)))]),
    );
    return {
      choices,
      chosen: Int32Array.from(this.#draws, ({ index }) => index),
      logChances: Float32Array.from(this.#draws, ({ logChance }) => logChance),
      ...judge([...this.#closed, ...unfinished], values, choices.count, this.#options),
      taught: Int32Array.from(this.#taught),
      verdicts: this.#verdicts,
      counts: this.#counts,
    };
  }

  /** Plays on until the learner has a choice at every table, and returns the tables in the menu's order. */
  #gather(): Table[] {
    const { opponent } = this.#options;
    const waiting: Table[] = [];
    this.#menu.clear();
    for (let moving = [...this.#open.keys()]; moving.length > 0;) {
      const opposed: Table[] = [];
      for (const table of moving) (this.#reachChoice(table) ? waiting : opposed).push(table);
      const views = opposed.map(viewAt);
      const actions = opponent?.decideMany?.(views) ?? views.map((view) => opponent!.decide(view));
      opposed.forEach((table, place) => this.#apply(table, actions[place]));
      moving = opposed;
    }
    return waiting;
  }

  /** Returns false where it has come to a decision of the opponent's instead. */
  #reachChoice(table: Table): boolean {
    while (!this.#options.opponent || table.match.side !== table.opposed) {
      const answer = this.#menu.add(viewAt(table));
      if (answer === undefined) return true;
      this.#apply(table, answer);
    }
    return false;
  }

  #apply(table: Table, action: number): void {
    const { match } = table;
    match.apply(action, 'path');
    if (!match.over) return;
    this.#closed.push([...this.#open.get(table)!.splice(0), markOf(match, NO_DECISION)]);
    this.#counts.matches++;
    this.#counts.touchdowns += match.score(Side.Home) + match.score(Side.Away);
    table.startNext();
  }

  #timedScout(scout: Scout): Scout {
    return { promises: (plans) => this.#timed('inferenceSeconds', () => scout.promises(plans)) };
  }

  #valuesOf(decisions: Situations): Float32Array {
    return this.#learner.values?.(decisions) ?? new Float32Array(decisions.count);
  }

  #timed<Result>(clock: 'inferenceSeconds' | 'tutoringSeconds', work: () => Result): Result {
    const start = performance.now();
    const result = work();
    this.#counts[clock] += (performance.now() - start) / 1000;
    return result;
  }
}

function viewAt({ match }: Table): View {
  return match.view(match.side);
}
