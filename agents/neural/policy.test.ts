import { expect, test } from 'vitest';
import { coachFromPolicy } from './policy.ts';
import { someViews } from './positions.test-kit.ts';
import { draw } from './softmax.ts';

test('draws follow the softmax, even of huge logits', () => {
  const logits = Float32Array.of(1000, -Infinity, 1000 + Math.log(3));
  const draws = Array.from({ length: 100 }, (_, step) => draw(logits, { random: (count) => (count * step) / 100 }));
  expect([0, 1, 2].map((index) => draws.filter((drawn) => drawn.index === index).length)).toEqual([25, 0, 75]);
  expect(Math.exp(draws[0].logChance)).toBeCloseTo(0.25, 4);
});

test.each([NaN, Infinity, -Infinity])('a policy that gives %d still plays legally', (logit) => {
  const policy = { logits: ({ actions }) => new Float32Array(actions.length).fill(logit) };
  for (const view of someViews(20)) {
    for (const temperature of [0, 1]) {
      expect(view.legalActions('path')).toContain(coachFromPolicy(policy, { temperature }).decide(view));
    }
  }
});

test('a policy that gives too few logits is refused', () => {
  const coach = coachFromPolicy({ logits: () => new Float32Array(1) });
  expect(() => coach.decide(someViews(1)[0])).toThrow('1 logits for 2 candidates');
});
