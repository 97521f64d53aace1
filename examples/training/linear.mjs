// Trains a coach with an algorithm of its own, and no TensorFlow.js: a linear policy that first copies a teacher, then
// follows the policy gradient in self-play. It ends with a comparison against `random`.
//
//     node examples/training/linear.mjs [--rounds 60] [--pairs 100] [--pitch 11] [--out results/linear]
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { compare } from 'tacklezone';
import { CANDIDATE_WIDTH, coachFromPolicy, Collector, SITUATION_COLUMNS, SITUATION_WIDTH } from 'tacklezone/train';

// A good square is one thing when we hold the ball and another when they do, so each case has its own weights.
const CASES = ['WeCarry', 'TheyCarry'].map((name) => SITUATION_COLUMNS.indexOf(name));
const RATE = 0.5;

/** Where the weights for a decision begin. */
function caseOf({ situations }, decision) {
  return CANDIDATE_WIDTH * (1 + CASES.findIndex((column) => situations[decision * SITUATION_WIDTH + column] > 0));
}

/** Workers import this module, and call its default export to make a policy of the weights. */
export default function policyOf(weights) {
  return {
    logits(choices) {
      const { count, starts, candidates } = choices;
      const logits = new Float32Array(starts[count]);
      for (let decision = 0; decision < count; decision++) {
        const first = caseOf(choices, decision);
        for (let row = starts[decision]; row < starts[decision + 1]; row++) {
          for (let column = 0; column < CANDIDATE_WIDTH; column++) {
            logits[row] += weights[first + column] * candidates[row * CANDIDATE_WIDTH + column];
          }
        }
      }
      return logits;
    },
  };
}

export const coachOf = (weights) => coachFromPolicy(policyOf(weights));

/** Adds to `gradient` the slope of each target's log chance, times its worth. A target of -1 is skipped. */
function addGradient(gradient, weights, choices, targets, worths) {
  const { count, starts, candidates } = choices;
  const logits = policyOf(weights).logits(choices);
  for (let decision = 0; decision < count; decision++) {
    if (targets[decision] < 0) continue;
    const own = logits.subarray(starts[decision], starts[decision + 1]);
    const top = Math.max(...own);
    const odds = own.map((logit) => Math.exp(logit - top));
    const total = odds.reduce((sum, each) => sum + each);
    const first = caseOf(choices, decision);
    for (const [place, each] of odds.entries()) {
      const pull = (worths?.[decision] ?? 1) * (Number(place === targets[decision]) - each / total);
      const row = (starts[decision] + place) * CANDIDATE_WIDTH;
      for (let column = 0; column < CANDIDATE_WIDTH; column++) {
        gradient[first + column] += pull * candidates[row + column];
      }
    }
  }
}

async function learn(rounds, pitch) {
  const weights = new Float32Array((CASES.length + 1) * CANDIDATE_WIDTH);
  const squares = new Float32Array(weights.length);
  using collector = new Collector({ teams: ['human'], pitch, seed: 1 });
  for (let round = 0; round < rounds; round++) {
    const copying = round < rounds / 2;
    const options = copying ? { teacher: 'balanced' } : { shaping: 1 };
    const gradient = new Float32Array(weights.length);
    const rollouts = await collector.collect({ weights, module: import.meta.url }, options);
    for (const { choices, taught, chosen, advantages } of rollouts) {
      if (copying) addGradient(gradient, weights, choices, taught);
      else addGradient(gradient, weights, choices, chosen, advantages);
    }
    // AdaGrad.
    for (const [index, slope] of gradient.entries()) {
      squares[index] += slope * slope;
      weights[index] += (RATE * slope) / Math.sqrt(squares[index] + 1);
    }
  }
  return weights;
}

if (import.meta.main) {
  const flag = (value) => ({ type: 'string', default: value });
  const { values } = parseArgs({
    options: { rounds: flag('60'), pairs: flag('100'), pitch: flag('11'), out: flag('results/linear') },
  });
  const pitch = Number(values.pitch);
  const weights = await learn(Number(values.rounds), pitch);

  // Any command can now play the coach, since it is a module.
  mkdirSync(values.out, { recursive: true });
  const folder = mkdtempSync(join(values.out, 'run-'));
  const coach = join(folder, 'linear.mjs');
  const source = JSON.stringify(import.meta.url);
  writeFileSync(coach, `import { coachOf } from ${source};\nexport default coachOf([${weights.join()}]);\n`);

  const request = { contestants: [`${coach}@human`, 'random@human'], pitch, pairs: Number(values.pairs) };
  const { summary } = await compare(request, { seed: 2, out: join(folder, 'comparison') });
  console.log(`${summary.verdict}\nThe coach is ${coach}`);
}
