import { expect, test } from 'vitest';
import { better } from './evaluation.ts';

const judged = (mean) => [{ merit: { mean, error: 0.02 } }];
const first = better(undefined, { update: 1 }, judged(0.6));

test.each([
  [0.7, { update: 2, merit: 0.7 }],
  [0.57, { update: 2, merit: 0.6 }],
  [0.5, { update: 1, merit: 0.6 }],
])('a later network with a merit of %d is kept unless it is worse by more than luck', (merit, kept) => {
  expect(better(first, { update: 2 }, judged(merit))).toEqual(kept);
});
