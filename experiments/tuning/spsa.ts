/**
 * Simultaneous perturbation stochastic approximation (Spall's SPSA), in stages. A trial nudges every knob at once, one way
 * and the opposite way, so each result tells of all the knobs. It knows nothing of Blood Bowl.
 */
import { mean } from 'jstat';
import { hash } from '../../env/dice/seeds.ts';
import { clamp } from '../statistics/intervals.ts';
import { probeAt, startOf, valueAt, type Knob, type Point, type Probe, type Value } from './knob.ts';

/** Plain JSON. Each list of points has one for each knob. */
export interface Search {
  /** Where it stood at the start, and after each stage. */
  readonly path: Point[][];
  /** The sum of this stage's leads, each along its trial's direction. */
  pull: number[][];
  pairs: number;
}

/** A probe for each knob. */
export type Trial = readonly Probe[];

/** How far the last stage's trials reach to each side, as a share of a knob's range. */
const LAST_REACH = 0.15;
/** How far the last stage moves a knob for each unit of slope. */
const LAST_GAIN = 0.14;
/** Spall's exponents for how the two shrink, and the share of the stages by which the gain's fall is put off. */
const REACH_DECAY = 0.101;
const GAIN_DECAY = 0.602;
const GAIN_DELAY = 0.1;
/** The result is the mean of this last share of the path, which evens out the luck of single stages. */
const AVERAGED = 0.3;
/** Each stage also counts this many level pairs, so that a small budget takes small steps instead of following its luck. */
const IMAGINED_PAIRS = 150;
const MOST_STAGES = 200;

/** More pairs buy both more steps and surer ones, in such a way that luck moves a knob no further in all. */
export function stagesFor(pairs: number): number {
  return Math.min(Math.ceil(Math.sqrt(pairs) / 4), MOST_STAGES);
}

export class Spsa {
  readonly #knobs: readonly Knob[];
  readonly #stages: number;

  constructor(knobs: readonly Knob[], stages: number) {
    this.#knobs = knobs;
    this.#stages = stages;
  }

  start(): Search {
    const points = this.#knobs.map(startOf);
    return { path: [points], pull: noPull(points), pairs: 0 };
  }

  /** The same for the same seed, throughout a stage. */
  trial({ path }: Search, seed: number): Trial {
    let draws = 0;
    const uniform = () => (hash(seed, draws++) >>> 0) / 2 ** 32;
    const reach = this.#reach(path.length);
    return this.#knobs.map((knob, place) => probeAt(knob, path.at(-1)![place], reach, uniform));
  }

  /** Takes in one pair: by how much the trial's first values outscored its second, from -1 to 1. */
  add(search: Search, trial: Trial, lead: number): void {
    for (const [place, { direction }] of trial.entries()) {
      for (const [axis, sign] of direction.entries()) search.pull[place][axis] += sign * lead;
    }
    search.pairs++;
  }

  /** Ends a stage, by moving up the slope that its pairs have shown. */
  step(search: Search): void {
    const { path, pull, pairs } = search;
    const stage = path.length;
    const gain = LAST_GAIN * ((1 + GAIN_DELAY) / (stage / this.#stages + GAIN_DELAY)) ** GAIN_DECAY;
    const rate = gain / (2 * this.#reach(stage) * (pairs + IMAGINED_PAIRS));
    const points = path
      .at(-1)!
      .map((point, place) => point.map((at, axis) => clamp(at + rate * pull[place][axis], 0, 1)));
    path.push(points);
    search.pull = noPull(points);
    search.pairs = 0;
  }

  /** The value of each knob that the search favoured after so many stages: by default, all so far. */
  values({ path }: Search, stages = path.length - 1): Value[] {
    const recent = path.slice(Math.ceil((1 - AVERAGED) * stages), stages + 1);
    return this.#knobs.map((knob, place) =>
      valueAt(
        knob,
        recent[0][place].map((_, axis) => mean(recent.map((points) => points[place][axis]))),
      ),
    );
  }

  /** `stage` counts from 1. */
  #reach(stage: number): number {
    return LAST_REACH * (this.#stages / stage) ** REACH_DECAY;
  }
}

function noPull(points: readonly Point[]): number[][] {
  return points.map((point) => point.map(() => 0));
}
