import { expect, test } from 'vitest';
import { Roll, rollAtLeast, rollTotal } from './dice.ts';
import { ScriptedDice } from './scripted.ts';

const dodge = (total, need?) => new ScriptedDice([{ purpose: Roll.Dodge, total, need }]);

test('the dice show the script, in order', () => {
  const dice = dodge(3);
  dice.add({ purpose: Roll.Armour, total: 11 });
  expect([rollTotal(dice, Roll.Dodge, 1), rollTotal(dice, Roll.Armour, 2), dice.left]).toEqual([3, 11, []]);
});

test('any other roll throws', () => {
  expect(() => rollTotal(new ScriptedDice(), Roll.Dodge, 1)).toThrow('1D6 for dodge, but the script has ended');
  expect(() => rollTotal(dodge(3), Roll.GoForIt, 1)).toThrow('go for it, but the script has dodge next');
  expect(() => rollTotal(dodge(7), Roll.Dodge, 1)).toThrow('cannot be 7');
  expect(() => rollAtLeast(dodge(3, 3), Roll.Dodge, 2)).toThrow('do not need 3');
  expect(() => rollTotal(dodge(3, 3), Roll.Dodge, 1)).toThrow('do not need 3');
});
