import { expect, test } from 'vitest';
import { cutAt, Roll, rollAtLeast, rollTotal } from './dice.ts';
import { EnumeratedDice } from './enumerated.ts';

function everyWay(rule) {
  const dice = new EnumeratedDice();
  const ways = [];
  do ways.push([rule(dice), dice.chance]);
  while (dice.next());
  return ways;
}

test('a roll falls once in each of its classes', () => {
  expect(everyWay((dice) => dice.roll(Roll.Injury, 2, 6, cutAt(8) | cutAt(10)))).toEqual([
    [10, 6 / 36],
    [8, 9 / 36],
    [2, 21 / 36],
  ]);
  expect(everyWay((dice) => rollTotal(dice, Roll.Scatter, 1, 8))).toHaveLength(8);
});

test('a roll that cannot fail, or cannot pass, has one class', () => {
  expect(everyWay((dice) => rollAtLeast(dice, Roll.Armour, -1, 2))).toEqual([[true, 1]]);
  expect(everyWay((dice) => rollAtLeast(dice, Roll.Armour, 13, 2))).toEqual([[false, 1]]);
});

test('later rolls may depend on earlier ones', () => {
  expect(everyWay((dice) => rollAtLeast(dice, Roll.Pro, 4) && rollAtLeast(dice, Roll.Dodge, 4))).toEqual([
    [true, 1 / 4],
    [false, 1 / 4],
    [false, 1 / 2],
  ]);
});
