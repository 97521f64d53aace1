import type { ActionList } from '../actions/action-list.ts';
import { Act, type Action } from '../actions/action.ts';
import { whyNot } from '../actions/why-not.ts';
import type { EnumeratedDice } from '../dice/enumerated.ts';
import { settleBall } from '../rules/ball.ts';
import { subjectOf } from '../rules/question.ts';
import { decisionOf, listOptions } from '../rules/run.ts';
import { STEPS } from '../rules/step.ts';
import { Skill } from '../skills/skills.ts';
import { NOWHERE } from '../square.ts';
import { Ball, Decision, PlayerAction, playersOf, Side, sideOf, type Player } from '../state/terms.ts';
import { Aspect, UNWATCHED } from './footprint.ts';
import { Fork, LOST, Node, settle } from './graph.ts';
import { BallReach, type Catchers } from './lost-ball.ts';
import { SKIP, type Order } from './orders.ts';
import type { WatchedState } from './watched-state.ts';
import { RUN, type Workbench } from './workbench.ts';

/** A step of the plan, and its ties to the rest. */
export interface Task {
  readonly player: Player;
  readonly orders: readonly Order[];
  readonly catchers: Catchers | undefined;
  /** How many of the orders have been legal in some branch. */
  furthest: number;
  /** Why the next of them was not, if it has been tried. */
  refusal: string | undefined;
  /** What follows once its pass has proved inaccurate. */
  scatter(): Node;
  /** What follows once the step has been carried out. */
  next(scored: boolean): Node;
}

/** In a key, in place of an action: the choice is still open. */
const CHOOSE: Action = RUN + 1;

/** Plays one stage of a step from one position, in every way that it can go. `given` always counts the orders given so far. */
export class StageSearch {
  readonly #bench: Workbench;
  readonly #s: WatchedState;
  readonly #task: Task;
  readonly #stage: number;
  readonly #start: Int32Array;
  readonly #reach: BallReach | undefined;
  readonly #nodes = new Map<string, Node>();
  readonly #unsettled: Node[] = [];
  #scattering = false;

  constructor(bench: Workbench, task: Task, stage: number, start: Int32Array) {
    this.#bench = bench;
    this.#s = bench.state;
    this.#task = task;
    this.#stage = stage;
    this.#start = start;
    this.#reach = task.catchers && new BallReach(task.catchers);
  }

  fromDeclaration(): Node {
    return this.#settled(this.#playOn(0));
  }

  fromScatter(): Node {
    const s = this.#s;
    this.#scattering = true;
    // A frame already names whoever the pass was aimed at.
    s.footprint.addSquare(this.#stage, Aspect.Occupant, s.ball);
    return this.#settled(this.#playOn(this.#task.orders.length));
  }

  #settled(root: Node): Node {
    settle(this.#unsettled);
    return root;
  }

  /** Plays up to the next roll or free choice, or until the step's outcome is known. */
  #playOn(given: number): Node {
    const s = this.#s;
    const task = this.#task;
    s.watching = this.#stage;
    for (;;) {
      if (s.turnOver) return LOST;
      // A touchdown drops every frame but the one that ends the drive.
      if (s.depth === 1) return this.#afterTouchdown(given);
      if (s.ballState === Ball.InAir && s.action === PlayerAction.Pass && !this.#scattering) return task.scatter();
      const decision = decisionOf(s);
      if (decision === Decision.Turn && given > 0) return task.next(false);
      if (decision === Decision.Action && task.orders[given - 1].done?.(s) === false) return LOST;

      const order = task.orders.at(given);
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
    if (given === this.#task.orders.length) return this.#task.next(true);
    return this.#refuse(given, 'a touchdown has ended the drive');
  }

  /** The action for an order, or the reason why it is illegal here. */
  #obey(order: Order): Action | string {
    const s = this.#s;
    const { player } = this.#task;
    const { options } = this.#bench;
    const aim = order.aim(s);
    // Read only to put the square in the footprint, since the list of options below may go unwatched.
    if (aim !== NOWHERE) s.playerAt(aim);
    const answer = order.answer(s.square(player), aim);
    if (answer === SKIP || typeof answer === 'string') return answer;

    // A list of all that home could do reads the whole pitch. Only Wild Animals make one entry depend on the others.
    if (order.decision !== Decision.MultipleBlock && (s.withSkill(Skill.WildAnimal) & playersOf(Side.Home)) === 0) {
      s.watching = UNWATCHED;
    }
    listOptions(s, options);
    const verdict = options.includes(answer) ? answer : this.#explain(order, answer);
    s.watching = this.#stage;
    return verdict;
  }

  #explain({ decision }: Order, action: Action): string {
    if (decision === Decision.MultipleBlock) return 'the targets must be standing, and next to each other';
    if (decision === Decision.Action && this.#s.actionOver) return 'his action is over';
    return whyNot(this.#s, action, 'square', this.#bench.options.actions);
  }

  #accept(given: number): void {
    if (given <= this.#task.furthest) return;
    this.#task.furthest = given;
    this.#task.refusal = undefined;
  }

  #refuse(given: number, reason: string): Node {
    if (given === this.#task.furthest) this.#task.refusal ??= reason;
    return LOST;
  }

  #listChoices(decision: Decision): ActionList {
    const s = this.#s;
    if (decision === Decision.Interceptor) {
      // The list looks at every opponent, but depends only on those under the ruler.
      s.footprint.addRuler(this.#stage, s.decider, s.square(subjectOf(s)), s.passTarget);
      s.watching = UNWATCHED;
    }
    listOptions(s, this.#bench.options);
    s.watching = this.#stage;
    return this.#bench.options;
  }

  #choice(given: number): Node {
    const bench = this.#bench;
    bench.mark();
    const key = bench.keyOfMark(this.#start, given, CHOOSE);
    const known = this.#nodes.get(key);
    if (known) return bench.unmark(known);

    const node = new Node(this.#s.decider === Side.Home ? Fork.Home : Fork.Away);
    this.#nodes.set(key, node);
    const { items, length } = bench.options;
    const actions: Action[] = [];
    for (let index = 0; index < length; index++) actions.push(items[index]);
    for (const action of actions) {
      this.#backToMark();
      const branch = this.#play(action, given) ?? this.#playOn(given);
      node.branches.push(branch);
      if (node.fork === Fork.Home && branch.certain) break;
    }
    return this.#close(node);
  }

  /** Plays the top frame. Returns a node if that loses the ball, or if it rolls dice: then for all the ways they fall. */
  #play(action: Action, given: number): Node | undefined {
    const bench = this.#bench;
    this.#forget(action);
    bench.mark();
    const dice = bench.freshDice();
    let alive = this.#perform(action, given, dice);
    if (!dice.rolled) return bench.unmark(alive ? undefined : LOST);

    const key = bench.keyOfMark(this.#start, given, action);
    const known = this.#nodes.get(key);
    if (known) return bench.unmark(known);

    const node = new Node(Fork.Dice);
    this.#nodes.set(key, node);
    for (;;) {
      if (alive) node.addOutcome(this.#playOn(given), dice.chance);
      if (!dice.next()) return this.#close(node);
      this.#backToMark();
      alive = this.#perform(action, given, dice);
    }
  }

  /** Erases what would keep equal positions apart, such as a count of bounces, or dice about to be re-rolled. */
  #forget(action: Action): void {
    const s = this.#s;
    if (s.ballState !== Ball.InCrowd) s.ballExit = 0;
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

  /** Plays the top frame from a mark. Returns false if that loses the ball: then what the rules read makes no difference. */
  #perform(action: Action, given: number, dice: EnumeratedDice): boolean {
    const s = this.#s;
    const bench = this.#bench;
    if (this.#reach && given === this.#task.orders.length) {
      bench.move(bench.unwatched, action, dice);
      if (this.#reach.isLost(s, bench.unwatched)) return false;
      dice.rewind();
      this.#backToMark();
    }
    bench.move(s, action, dice);
    return true;
  }

  #backToMark(): void {
    this.#bench.backToMark();
    this.#s.watching = this.#stage;
  }

  #close(node: Node): Node {
    node.update();
    if (!node.settled) this.#unsettled.push(node);
    return this.#bench.unmark(node);
  }
}
