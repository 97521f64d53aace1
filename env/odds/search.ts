import { InputError } from '../input/input-error.ts';
import { decisionOf, runFrame } from '../rules/run.ts';
import type { Goal } from '../scenarios/plan.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { State } from '../state/state.ts';
import { Decision, Side } from '../state/terms.ts';
import { goalHolds } from './goal.ts';
import { LOST, WON, type Node } from './graph.ts';
import { ordersOf } from './orders.ts';
import { Starts } from './starts.ts';
import { StepSearch, type Stage } from './step-search.ts';
import { Footprint, UNWATCHED } from './watched-state.ts';
import { wordsOf, Workbench } from './workbench.ts';

/** Plays a whole plan in every way that it can go. What it learns serves any number of re-rolls. */
export class Search {
  readonly #scenario: Scenario;
  readonly #goal: Goal;
  readonly #bench: Workbench;
  readonly #stages: readonly Stage[];
  readonly #starts: readonly Starts[];
  /** A copy whose reading is not noted. */
  readonly #unwatched: State;

  constructor(scenario: Scenario, goal: Goal) {
    const { fixture, plan } = scenario;
    const footprint = new Footprint(plan.length);
    this.#scenario = scenario;
    this.#goal = goal;
    this.#bench = new Workbench(fixture);
    this.#bench.state.footprint = footprint;
    this.#unwatched = new State(fixture, this.#bench.state.bytes.buffer);
    this.#starts = plan.map((_, index) => new Starts(index, goal, footprint));
    this.#stages = plan.map((step, index) => ({
      index,
      player: step.player,
      orders: ordersOf(step),
      furthest: 0,
      refusal: undefined,
      next: (scored) => this.#from(index + 1, scored),
    }));
  }

  /** Throws `InputError` for a step that is illegal however the dice fall, and for a plan that is too large. */
  solve(extraRerolls: number): Node {
    const { state: s, options } = this.#bench;
    s.watching = UNWATCHED;
    s.clear();
    this.#scenario.begin(s);
    s.setRerolls(Side.Home, s.rerolls(Side.Home) + extraRerolls);
    while (decisionOf(s) !== Decision.Turn) runFrame(s, options);
    const root = this.#from(0, false);
    this.#checkLegal();
    return root;
  }

  #from(index: number, scored: boolean): Node {
    const s = this.#unwatched;
    const stage = this.#stages.at(index);
    if (!stage) return goalHolds(s, this.#goal, scored) ? WON : LOST;
    if (scored) {
      if (stage.furthest === 0) stage.refusal ??= `the touchdown in step ${index} has ended the drive`;
      return LOST;
    }
    const known = this.#starts[index].find(s);
    if (known) return known;

    const position = new State(s.fixture);
    position.copyFrom(s);
    position.clearLeftovers();
    const node = new StepSearch(this.#bench, stage, wordsOf(position)).run();
    this.#starts[index].add(position, node);
    return node;
  }

  #checkLegal(): void {
    const stage = this.#stages.find(({ refusal }) => refusal !== undefined);
    if (!stage) return;
    const { index, orders, furthest, refusal } = stage;
    const step = `Step ${index + 1} (${this.#scenario.plan[index].words})`;
    throw new InputError(`${step} is illegal. He cannot ${orders[furthest].words}: ${refusal}.`);
  }
}
