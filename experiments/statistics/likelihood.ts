import { bisect } from './bisect.ts';
import { scoreAt, type Counts } from './counts.ts';

/** Stands in for an empty count, so that a result not yet seen remains possible. */
const UNSEEN = 0.001;

/** Enough for the precision of a double. */
const BISECTIONS = 52;

/**
 * The log-likelihood of the likeliest distribution whose mean is `score`, less a constant, as in fishtest. That distribution divides
 * each observed frequency by 1 + k (x - score), with the Lagrange multiplier k that brings its mean to `score`.
 */
export function logLikelihood(counts: Counts, score: number): number {
  const weights = counts.map((count) => count || UNSEEN);
  const offsets = counts.map((_, index) => scoreAt(counts, index) - score);
  // Between these limits every probability is positive, and the mean falls as k grows.
  const k = bisect(-1 / (1 - score), 1 / score, BISECTIONS, (trial) => {
    let excess = 0;
    for (let i = 0; i < weights.length; i++) excess += (weights[i] * offsets[i]) / (1 + trial * offsets[i]);
    return excess > 0;
  });
  return -weights.reduce((sum, weight, i) => sum + weight * Math.log1p(k * offsets[i]), 0);
}
