import { expect, test } from 'vitest';
import { EVERY_TOTAL, Roll } from '../../env/dice/dice.ts';
import { Match } from '../../env/match.ts';
import { EvenDice } from './even-dice.ts';

const dice = new EvenDice(new Match({ home: 'human', away: 'orc', seed: 1 }).state);

function rolls(seed, sample, purposes) {
  dice.begin(seed, sample);
  return purposes.map((purpose) => dice.roll(purpose, 1, 6, EVERY_TOTAL));
}

const samples = (count, seed, purposes) => Array.from({ length: count }, (_, sample) => rolls(seed, sample, purposes));

test('a roll comes out the same in one sample, whatever was rolled before it', () => {
  const alone = samples(20, 1, [Roll.Catch]).map(([face]) => face);
  expect(samples(20, 1, [Roll.Dodge, Roll.Catch]).map(([, face]) => face)).toEqual(alone);
});

test.each([1, 2, 3, 4])('32 samples show each face about as often, with seed %i', (seed) => {
  const byFace = Object.values(Object.groupBy(samples(32, seed, [Roll.Catch]), String));
  expect(byFace).toHaveLength(6);
  for (const { length } of byFace) expect(Math.abs(length - 32 / 6)).toBeLessThan(2);
});

test.each([
  [Roll.Pass, Roll.Catch],
  [Roll.Catch, Roll.Catch],
])('rolls %i and %i are independent', (...purposes) => {
  const byPair = Object.values(Object.groupBy(samples(1024, 1, purposes), String));
  expect(byPair).toHaveLength(36);
  for (const { length } of byPair) expect(Math.abs(length - 1024 / 36)).toBeLessThan(15);
});

test('a long run of rolls still shows every face', () => {
  const faces = rolls(
    1,
    0,
    Array.from({ length: 200 }, () => Roll.Scatter),
  );
  expect(new Set(faces.slice(100)).size).toBe(6);
});
