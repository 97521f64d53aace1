/** The ways in which a plan can go, as a graph of rolls and choices. A bouncing ball makes cycles in it. */
import type { ValueOf } from '../enum.ts';

/** What picks the branch. `Start` has only one, and marks where a step begins. */
export const Fork = { Dice: 0, Home: 1, Away: 2, Start: 3, End: 4 } as const;
export type Fork = ValueOf<typeof Fork>;

/** Cycles are followed until one more round changes less than this, which leaves an error far below 1e-12. */
const NEGLIGIBLE = 1e-15;
/** A way round a cycle that is less likely than this is followed no further. */
const VANISHING = 1e-24;

export class Node {
  readonly fork: Fork;
  readonly branches: Node[] = [];
  /** For `Dice`, the chance of each branch. */
  readonly chances: number[] = [];
  /** The chance that the plan works from here. Until the node is settled, it is a lower bound. */
  value = 0;
  settled = false;

  constructor(fork: Fork) {
    this.fork = fork;
  }

  get certain(): boolean {
    return this.value >= 1 - NEGLIGIBLE;
  }

  addOutcome(branch: Node, chance: number): void {
    const index = this.branches.indexOf(branch);
    if (index >= 0) this.chances[index] += chance;
    else this.chances[this.branches.push(branch) - 1] = chance;
  }

  /** The branch that the coach takes. */
  get best(): Node {
    const { branches } = this;
    const sign = this.fork === Fork.Away ? -1 : 1;
    let best = branches[0];
    for (let index = 1; index < branches.length; index++) {
      if (sign * (branches[index].value - best.value) > 0) best = branches[index];
    }
    return best;
  }

  /** Takes its value from its branches, and returns by how much that rose. */
  update(): number {
    const { branches, chances, value: before } = this;
    let value = this.fork === Fork.Dice ? 0 : this.best.value;
    let settled = true;
    for (let index = 0; index < chances.length; index++) value += chances[index] * branches[index].value;
    for (let index = 0; index < branches.length; index++) settled &&= branches[index].settled;
    this.value = value;
    this.settled = settled;
    return value - before;
  }
}

function ending(value: number): Node {
  return Object.assign(new Node(Fork.End), { value, settled: true });
}

export const WON = ending(1);
export const LOST = ending(0);

export function startOfStep(first: Node): Node {
  const node = new Node(Fork.Start);
  node.branches.push(first);
  node.update();
  return node;
}

/** Settles the nodes that lie on or before cycles. */
export function settle(nodes: readonly Node[]): void {
  for (let rise = 1; rise > NEGLIGIBLE;) {
    rise = 0;
    for (const node of nodes) rise = Math.max(rise, node.update());
  }
  for (const node of nodes) node.settled = true;
}

/** Follows best play from a step's start: the chance of arriving at each start of the next step, or at `WON`. */
function arrivals(starts: ReadonlyMap<Node, number>): Map<Node, number> {
  const waiting = new Map<Node, number>();
  const arrived = new Map<Node, number>();

  function send(node: Node, chance: number): void {
    if (node.value === 0 || chance < VANISHING) return;
    const queue = node.fork === Fork.Start || node === WON ? arrived : waiting;
    queue.set(node, chance + (queue.get(node) ?? 0));
  }

  for (const [start, chance] of starts) send(start.best, chance);
  // A map's iterator also visits what is added meanwhile, so a node on a cycle comes round again.
  for (const [node, chance] of waiting) {
    waiting.delete(node);
    if (node.fork !== Fork.Dice) send(node.best, chance);
    else node.branches.forEach((branch, index) => send(branch, chance * node.chances[index]));
  }
  return arrived;
}

/** For each step, the chance under best play that it has been carried out and the plan can still work. */
export function chancesSoFar(root: Node, steps: number): number[] {
  let reached = new Map([[root, 1]]);
  return Array.from({ length: steps }, () => {
    reached = arrivals(reached);
    return reached.values().reduce((sum, chance) => sum + chance, 0);
  });
}
