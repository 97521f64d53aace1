/** Learning from a tutor: the logits of the plans that he weighed are fitted to their worths. */
import * as tf from '@tensorflow/tfjs-core';
import { ChoicesBuilder, type Choices } from '../../agents/neural/choices.ts';
import { REHEARSED_WIDTH } from '../../agents/neural/columns.ts';
import { columnOf } from '../../agents/neural/network.ts';
import { ADVISED } from '../../agents/neural/plan-menu.ts';
import { Segments } from '../../agents/neural/segments.ts';
import { hashBelow } from '../../env/dice/seeds.ts';
import type { Objective } from './learner.ts';
import { valueLossOf } from './ppo.ts';
import type { Rollout } from './rollout.ts';
import type { Verdict } from './tutor.ts';

const MINIBATCH = 128;
/** A lesson costs ten times as much to make as to learn from, so each is used about this often. */
const USES = 3;
/** About 2 KB each. */
const MOST_KEPT = 32_000;

/** One decision of `choices`. */
interface Lesson extends Pick<Verdict, 'worths' | 'weight'> {
  readonly choices: Choices;
  readonly decision: number;
  readonly earned: number;
}

/** The latest lessons. They are no part of a checkpoint: a resumed run gathers them afresh. */
export class Lessons {
  readonly #builder = new ChoicesBuilder(REHEARSED_WIDTH);
  #kept: Lesson[] = [];

  forget(): void {
    this.#kept = [];
  }

  /** Takes in a round, and gives minibatches of old and new lessons. Use each before asking for the next. */
  *objectives(
    round: readonly Rollout[],
    { seed, scouting }: { seed: number; scouting: boolean },
  ): Generator<Objective> {
    const fresh = round.flatMap((rollout) => this.#lessonsIn(rollout));
    const kept = (this.#kept = [...this.#kept, ...fresh].slice(-MOST_KEPT));
    for (let drawn = 0; drawn < USES * fresh.length; drawn += MINIBATCH) {
      const some = Array.from({ length: MINIBATCH }, (_, place) => kept[hashBelow(kept.length, seed, drawn + place)]);
      this.#builder.clear();
      for (const { choices, decision } of some) this.#builder.addFrom(choices, decision);
      yield objectiveOf(this.#builder.choices, some, scouting);
    }
  }

  #lessonsIn({ choices: all, verdicts, returns }: Rollout): Lesson[] {
    const builder = this.#builder.clear();
    const lessons = verdicts.flatMap((verdict, decision) => {
      if (!verdict) return [];
      builder.addFrom(all, decision);
      return { worths: verdict.worths, weight: verdict.weight, earned: returns[decision] };
    });
    const choices = builder.copy();
    return lessons.map((lesson, decision) => ({ ...lesson, choices, decision }));
  }
}

/** Only the differences between a decision's plans matter, so each decision's errors are measured from their mean. */
function objectiveOf(
  choices: Choices,
  lessons: readonly Omit<Lesson, 'choices' | 'decision'>[],
  scouting: boolean,
): Objective {
  const byPlan = (pick: (lesson: (typeof lessons)[number], worth: number) => number) =>
    columnOf(Float32Array.from(lessons.flatMap((lesson) => lesson.worths.map((worth) => pick(lesson, worth)))));
  return (network) => {
    const segments = new Segments(choices);
    const logits = network.logitColumn(choices, segments);
    const misses = tf.sub(
      logits,
      byPlan((_, worth) => worth),
    );
    const shares = byPlan(({ worths }) => 1 / worths.length);
    const errors = tf.sub(misses, segments.spread(segments.sum(tf.mul(misses, shares))));
    const weights = byPlan(({ weight }) => weight);
    const policyLoss = tf.mean(tf.mul(tf.square(errors), weights));
    const returns = Float32Array.from(lessons, ({ earned }) => earned);
    const valueLoss = valueLossOf(network, choices, returns);
    const figures = { policyLoss, valueLoss };
    if (!scouting) return { loss: tf.add(policyLoss, valueLoss), figures };
    const scoutLoss = scoutLossOf(network.promiseColumn(choices, segments), logits.dataSync(), choices);
    return { loss: tf.addN([policyLoss, valueLoss, scoutLoss]), figures: { ...figures, scoutLoss } };
  };
}

/**
 * The scout learns by how much the policy will prefer a plan to the script's once it has been rehearsed. Poisson's loss
 * makes its output the logarithm of the mean, which a few large gains among many of nothing would otherwise swamp.
 */
function scoutLossOf(promises: tf.Tensor, logits: ArrayLike<number>, { starts, count }: Choices): tf.Tensor {
  const gains = new Float32Array(starts[count]);
  const isRival = new Float32Array(starts[count]);
  for (let decision = 0; decision < count; decision++) {
    const advised = starts[decision] + ADVISED;
    for (let row = advised + 1; row < starts[decision + 1]; row++) {
      gains[row] = Math.max(0, logits[row] - logits[advised]);
      isRival[row] = 1;
    }
  }
  return tf.mean(tf.sub(tf.mul(tf.exp(promises), columnOf(isRival)), tf.mul(promises, columnOf(gains))));
}
