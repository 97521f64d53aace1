import type { ActionList } from '../actions/action-list.ts';
import { Act, ACTION_COUNT, type Action } from '../actions/action.ts';
import { whyNot } from '../actions/why-not.ts';
import { settleBall } from '../rules/ball.ts';
import { subjectOf } from '../rules/question.ts';
import { choose, decisionOf, listOptions, runFrame } from '../rules/run.ts';
import { STEPS } from '../rules/step.ts';
import { Skill } from '../skills/skills.ts';
import { NOWHERE } from '../square.ts';
import { Decision, playersOf, Side, sideOf, type Player } from '../state/terms.ts';
import { Fork, LOST, Node, settle } from './graph.ts';
import { SKIP, type Order } from './orders.ts';
import { UNWATCHED, type WatchedState } from './watched-state.ts';
import type { Workbench } from './workbench.ts';

/** A step of the plan, and its ties to the rest. */
export interface Stage {
  readonly index: number;
  readonly player: Player;
  readonly orders: readonly Order[];
  /** How many of the orders have been legal in some branch. */
  furthest: number;
  /** Why the next of them was not, if it has been tried. */
  refusal: string | undefined;
  /** What follows once the step has been carried out. */
  next(scored: boolean): Node;
}

/** In place of an action, for a frame that asks nobody. */
const RUN: Action = ACTION_COUNT;
/** Likewise, for a choice that is still open. */
const CHOOSE: Action = ACTION_COUNT + 1;

/** Plays one step from one position, in every way that it can go. `given` always counts the orders given so far. */
export class StepSearch {
  readonly #bench: Workbench;
  readonly #s: WatchedState;
  readonly #stage: Stage;
  readonly #start: Int32Array;
  readonly #nodes = new Map<string, Node>();
  readonly #unsettled: Node[] = [];

  constructor(bench: Workbench, stage: Stage, start: Int32Array) {
    this.#bench = bench;
    this.#s = bench.state;
    this.#stage = stage;
    this.#start = start;
  }

  run(): Node {
    const node = new Node(Fork.Start);
    node.branches.push(this.#playOn(0));
    settle(this.#unsettled);
    node.update();
    return node;
  }

  /** Plays up to the next roll or free choice, or until the step's outcome is known. */
  #playOn(given: number): Node {
    const s = this.#s;
    const stage = this.#stage;
    s.watching = stage.index;
    for (;;) {
      if (s.turnOver) return LOST;
      if (s.depth === 1) return this.#afterTouchdown(given);
      const decision = decisionOf(s);
      if (decision === Decision.Turn && given > 0) return stage.next(false);
      if (decision === Decision.Action && stage.orders[given - 1].done?.(s) === false) return LOST;

      const order = stage.orders.at(given);
      let action = RUN;
      if (decision === order?.decision) {
        const answer = this.#obey(order);
        if (typeof answer === 'string') return this.#refuse(given, answer);
        this.#accept(++given);
        if (answer === SKIP) continue;
        action = answer;
      } else if (decision === Decision.Action) {
        // He is free to act again, though the decision that the next order answers never came.
        if (order) return order.decision === Decision.BlockDie ? LOST : this.#refuse(given, 'he lacks the skill');
        action = Act.EndAction;
      } else if (decision !== Decision.None) {
        const options = this.#listChoices(decision);
        if (options.length > 1) return this.#choice(given);
        if (options.length === 1) action = options.items[0];
      }
      const roll = this.#play(action, given);
      if (roll) return roll;
    }
  }

  #afterTouchdown(given: number): Node {
    if (sideOf(this.#s.carrier) !== Side.Home) return LOST;
    if (given === this.#stage.orders.length) return this.#stage.next(true);
    return this.#refuse(given, 'a touchdown has ended the drive');
  }

  /** The action for an order, or the reason why it is illegal here. */
  #obey(order: Order): Action | string {
    const s = this.#s;
    const { index, player } = this.#stage;
    const { options } = this.#bench;
    const aim = order.aim(s);
    if (aim !== NOWHERE) s.playerAt(aim);
    const answer = order.answer(s.square(player), aim);
    if (answer === SKIP || typeof answer === 'string') return answer;

    // A list of all that home could do reads the whole pitch. Only Wild Animals make one entry depend on the others.
    if (order.decision !== Decision.MultipleBlock && (s.withSkill(Skill.WildAnimal) & playersOf(Side.Home)) === 0) {
      s.watching = UNWATCHED;
    }
    listOptions(s, options);
    const verdict = options.includes(answer) ? answer : this.#explain(order, answer);
    s.watching = index;
    return verdict;
  }

  #explain({ decision }: Order, action: Action): string {
    if (decision === Decision.MultipleBlock) return 'the targets must be standing, and next to each other';
    return this.#s.actionOver ? 'his action is over' : whyNot(this.#s, action, 'square', this.#bench.options.actions);
  }

  #accept(given: number): void {
    if (given <= this.#stage.furthest) return;
    this.#stage.furthest = given;
    this.#stage.refusal = undefined;
  }

  #refuse(given: number, reason: string): Node {
    if (given === this.#stage.furthest) this.#stage.refusal ??= reason;
    return LOST;
  }

  #listChoices(decision: Decision): ActionList {
    const s = this.#s;
    const { index } = this.#stage;
    if (decision === Decision.Interceptor) {
      // The list looks at every opponent, but depends only on those under the ruler.
      s.footprint.addRuler(index, s.decider, s.square(subjectOf(s)), s.passTarget);
      s.watching = UNWATCHED;
    }
    listOptions(s, this.#bench.options);
    s.watching = index;
    return this.#bench.options;
  }

  #choice(given: number): Node {
    const bench = this.#bench;
    bench.mark();
    const key = bench.keyOfMark(this.#start, given, CHOOSE);
    const known = this.#nodes.get(key);
    if (known) return known;

    const node = new Node(this.#s.decider === Side.Home ? Fork.Home : Fork.Away);
    this.#nodes.set(key, node);
    const { items, length } = bench.options;
    const actions: Action[] = [];
    for (let index = 0; index < length; index++) actions.push(items[index]);
    bench.keepMark();
    for (const action of actions) {
      this.#backToMark();
      const branch = this.#play(action, given) ?? this.#playOn(given);
      node.branches.push(branch);
      if (node.fork === Fork.Home && branch.certain) break;
    }
    return this.#close(node);
  }

  /** Plays the top frame. If it rolls dice, returns the node for all the ways in which they fall. */
  #play(action: Action, given: number): Node | undefined {
    const bench = this.#bench;
    this.#forget(action);
    bench.mark();
    const dice = bench.freshDice();
    this.#perform(action);
    if (!dice.rolled) return undefined;

    const key = bench.keyOfMark(this.#start, given, action);
    const known = this.#nodes.get(key);
    if (known) return known;

    const node = new Node(Fork.Dice);
    this.#nodes.set(key, node);
    bench.keepMark();
    for (;;) {
      node.addOutcome(this.#playOn(given), dice.chance);
      if (!dice.next()) return this.#close(node);
      this.#backToMark();
      this.#s.dice = dice;
      this.#perform(action);
    }
  }

  /** Takes from the frames what would keep equal positions apart: a count of bounces, or dice about to be re-rolled. */
  #forget(action: Action): void {
    const s = this.#s;
    if (s.step === settleBall.id) {
      s.pop();
      s.push(settleBall);
    } else if (action === Act.TeamReroll) {
      const { step, decider, first, second, third } = s;
      s.pop();
      s.deliver(0);
      s.ask(STEPS[step], decider, first, second, third);
    }
  }

  #perform(action: Action): void {
    this.#bench.countMove();
    if (action === RUN) runFrame(this.#s, this.#bench.options);
    else choose(this.#s, action);
  }

  #backToMark(): void {
    this.#bench.backToMark();
    this.#s.watching = this.#stage.index;
  }

  #close(node: Node): Node {
    this.#bench.dropMark();
    node.update();
    if (!node.settled) this.#unsettled.push(node);
    return node;
  }
}
