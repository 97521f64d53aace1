import { expect, it } from 'vitest';
import { ELO_LIMIT } from '../statistics/elo.ts';
import { briefPercent, decimal, elo, percent, shortened, signed } from './format.ts';

it('never rounds a possibility to a certainty', () => {
  const shares = [0, 0.0001, 0.5, 0.9999, 1];
  expect(shares.map(percent)).toEqual(['0.0%', '<0.1%', '50.0%', '>99.9%', '100.0%']);
  expect(shares.map(briefPercent)).toEqual(['0', '<1', '50', '>99', '100']);
  expect([0, 0.001].map(decimal)).toEqual(['0.00', '<0.01']);
});

it('gives no sign to what rounds to zero', () => {
  expect([-0.001, -0.5, 2].map((value) => signed(value))).toEqual(['0.00', '−0.50', '+2.00']);
});

it('shows an Elo interval without a bound as such', () => {
  expect([-ELO_LIMIT, 35.4, ELO_LIMIT].map(elo)).toEqual(['−∞', '+35', '+∞']);
});

it('shortens a name between characters', () => {
  expect(shortened('🏈🏈🏈🏈', 3)).toBe('🏈🏈…');
  expect(shortened('🏈🏈🏈', 3)).toBe('🏈🏈🏈');
});
