/** Choosing by logits. Random numbers come from the view, so they follow from the match's seed. */
import type { View } from '../../env/view.ts';

type Source = Pick<View, 'random'>;

const RANDOM_STEPS = 2 ** 24;

export function indexOfBest(logits: Float32Array): number {
  let best = 0;
  for (let index = 1; index < logits.length; index++) if (logits[index] > logits[best]) best = index;
  return best;
}

/** Between 0 and 1, and never either. */
export function uniform(source: Source): number {
  return (source.random(RANDOM_STEPS) + 0.5) / RANDOM_STEPS;
}

/** Noise that, added to each logit, makes the largest a draw from their softmax. */
export function gumbel(source: Source): number {
  return -Math.log(-Math.log(uniform(source)));
}

/** One of a decision's candidates, by the softmax of their logits, and the logarithm of the chance that it had. */
export function draw(logits: Float32Array, source: Source, temperature = 1): { index: number; logChance: number } {
  const top = logits[indexOfBest(logits)];
  let total = 0;
  for (const logit of logits) total += Math.exp((logit - top) / temperature);

  let left = total * uniform(source);
  let index = 0;
  while (index < logits.length - 1 && (left -= Math.exp((logits[index] - top) / temperature)) > 0) index++;
  return { index, logChance: (logits[index] - top) / temperature - Math.log(total) };
}
