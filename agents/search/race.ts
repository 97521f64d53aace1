/** Shares a decision's budget among its candidates, so that most of the dice go to the close calls. */
import { MOST_SAMPLES, type Candidate } from './candidate.ts';

/** The standard errors by which a candidate may trail and stay in, at first. It falls to 0 as the budget runs out. */
const PATIENCE = 2.5;
/** The spread that is supposed between two candidates' rollouts, and how many samples that guess counts for. */
const USUAL_SPREAD = 0.16;
const GUESS_WEIGHT = 1;
/** A gain, in touchdowns, that is not worth looking for. */
const TRIFLE = 0.003;
/** The standard errors by which a candidate must beat the script's own answer, which stays in to the end. */
const TRUST = 0.15;

export interface Sampler {
  /** From 1 down to 0. */
  readonly budgetLeft: number;
  /** The value of one rollout, or nothing if the budget ran out. Each candidate's samples are asked for in order. */
  sample(candidate: Candidate, number: number): number | undefined;
}

/** The standard error of the difference between two candidates' means. Samples of one number had the same dice. */
function doubt(one: Candidate, other: Candidate, samples: number): number {
  if (one.certain && other.certain) return 0;
  const mean = (one.total - other.total) / samples;
  let squares = GUESS_WEIGHT * USUAL_SPREAD * USUAL_SPREAD;
  for (let number = 0; number < samples; number++) {
    const luck = one.values[number] - other.values[number] - mean;
    squares += luck * luck;
  }
  return Math.sqrt(squares / (GUESS_WEIGHT + samples - 1) / samples);
}

/** Plays each candidate once more. Returns false if the budget ran out first. */
function sampleAll(field: readonly Candidate[], number: number, sampler: Sampler): boolean {
  for (const candidate of field) {
    const value = number > 0 && candidate.certain ? candidate.values[0] : sampler.sample(candidate, number);
    if (value === undefined) return false;
    candidate.values[number] = value;
    candidate.total = (number === 0 ? 0 : candidate.total) + value;
  }
  return true;
}

/** The best of the candidates, of which the first is the script's own answer. */
export function race(candidates: readonly Candidate[], sampler: Sampler): Candidate {
  const [scripted] = candidates;
  let leader = scripted;
  let field = candidates;
  for (let samples = 1; field.length > 1 && samples <= MOST_SAMPLES; samples++) {
    if (!sampleAll(field, samples - 1, sampler)) break;
    for (const candidate of field) {
      const handicap = candidate === scripted ? 0 : TRUST * doubt(candidate, scripted, samples);
      candidate.merit = candidate.total / samples - handicap;
    }
    leader = field.reduce((best, other) => (other.merit > best.merit ? other : best));
    const patience = PATIENCE * sampler.budgetLeft;
    field = field.filter(
      (other) =>
        other === scripted ||
        other === leader ||
        other.merit + patience * doubt(other, leader, samples) > leader.merit + TRIFLE,
    );
  }
  return leader;
}
