import { expect, test } from 'vitest';
import { advantagesOf } from './advantages.ts';

const moment = (turns, earnings, value, potential = 0) => ({ turns, earnings, value, potential });
const near = (...numbers) => numbers.map((number) => expect.closeTo(number));

test('discounts by turns, and traces by decisions', () => {
  const moments = [moment(1, 0, 0.2), moment(1, 0, 0.4), moment(2, 0, 1), moment(2, 1, 0.5)];
  // The errors are 0.2, 0.1 and 0.5.
  expect([...advantagesOf(moments, { discount: 0.5, trace: 0.8, shaping: 0 })]).toEqual(near(0.44, 0.3, 0.5));
});

test('over a whole match, shaping adds only a constant', () => {
  const moments = [moment(1, 0, 0, 0.3), moment(2, 0, 0, -0.7), moment(4, 1, 0, 0.9), moment(5, 1, 0)];
  const total = (shaping) => advantagesOf(moments, { discount: 0.9, trace: 1, shaping })[0];
  expect(total(1)).toBeCloseTo(total(0) - 0.3);
});
