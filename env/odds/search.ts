import { InputError } from '../input/input-error.ts';
import { decisionOf, runFrame } from '../rules/run.ts';
import type { Goal } from '../scenarios/plan.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { State } from '../state/state.ts';
import { Decision, Side } from '../state/terms.ts';
import { Footprint } from './footprint.ts';
import { goalHolds } from './goal.ts';
import { LOST, startOfStep, WON, type Node } from './graph.ts';
import { catchersOf } from './lost-ball.ts';
import { ordersOf } from './orders.ts';
import { StageSearch, type Task } from './stage-search.ts';
import { Starts } from './starts.ts';
import { wordsOf, Workbench } from './workbench.ts';

/** A step begins a stage, and the scatter of its pass another: that is much work, and depends on less of the pitch. */
const STAGES_A_STEP = 2;

/** Plays a whole plan in every way that it can go. What it learns serves any number of re-rolls. */
export class Search {
  readonly #scenario: Scenario;
  readonly #goal: Goal;
  readonly #bench: Workbench;
  readonly #tasks: readonly Task[];
  readonly #starts: readonly Starts[];

  constructor(scenario: Scenario, goal: Goal) {
    const { fixture, plan } = scenario;
    const stages = STAGES_A_STEP * plan.length;
    const footprint = new Footprint(stages);
    this.#scenario = scenario;
    this.#goal = goal;
    this.#bench = new Workbench(fixture, footprint);
    this.#starts = Array.from({ length: stages }, (_, stage) => new Starts(stage, goal, footprint));
    this.#tasks = plan.map((step, index) => ({
      player: step.player,
      orders: ordersOf(step),
      catchers: catchersOf(scenario, goal, index),
      furthest: 0,
      refusal: undefined,
      scatter: () => this.#stage(index, true),
      next: (scored) => this.#step(index + 1, scored),
    }));
  }

  /** Throws `InputError` for a step that is illegal however the dice fall, and for a plan that is too large. */
  solve(extraRerolls: number): Node {
    const { unwatched: s, options } = this.#bench;
    s.clear();
    this.#scenario.begin(s);
    s.setRerolls(Side.Home, s.rerolls(Side.Home) + extraRerolls);
    while (decisionOf(s) !== Decision.Turn) runFrame(s, options);
    const root = this.#step(0, false);
    this.#checkLegal();
    return root;
  }

  #step(index: number, scored: boolean): Node {
    if (index === this.#tasks.length) return goalHolds(this.#bench.unwatched, this.#goal, scored) ? WON : LOST;
    if (!scored) return this.#stage(index, false);
    const task = this.#tasks[index];
    if (task.furthest === 0) task.refusal ??= `the touchdown in step ${index} has ended the drive`;
    return LOST;
  }

  #stage(index: number, scatters: boolean): Node {
    const s = this.#bench.unwatched;
    const stage = STAGES_A_STEP * index + Number(scatters);
    const known = this.#starts[stage].find(s);
    if (known) return known;

    const position = new State(s.fixture);
    position.copyFrom(s);
    position.clearLeftovers();
    const search = new StageSearch(this.#bench, this.#tasks[index], stage, wordsOf(position));
    const node = scatters ? search.fromScatter() : startOfStep(search.fromDeclaration());
    this.#starts[stage].add(position, node);
    return node;
  }

  #checkLegal(): void {
    const index = this.#tasks.findIndex(({ refusal }) => refusal !== undefined);
    if (index < 0) return;
    const { orders, furthest, refusal } = this.#tasks[index];
    const step = `Step ${index + 1} (${this.#scenario.plan[index].words})`;
    throw new InputError(`${step} is illegal. He cannot ${orders[furthest].words}: ${refusal}.`);
  }
}
