import { describe, expect, test } from 'vitest';
import example from '../../examples/scenarios/block-and-pick-up.json' with { type: 'json' };
import { InputError } from '../input/input-error.ts';
import { duel, PUBLISHED, WORKED } from './cases.test-kit.ts';
import { odds } from './odds.ts';
import { act, at, move, scene } from './plans.test-kit.ts';

test.each([...PUBLISHED, ...WORKED])('%s', (_, scenario, chance) => {
  expect(odds(scenario).success).toBeCloseTo(chance, 12);
});

test("each step's chance is under best play, and together they make the whole", () => {
  // The re-roll goes on the block if it fails, and otherwise is there for the pick-up.
  const block = 5 / 9 + (4 / 9) * (5 / 9);
  const success = (5 / 9) * (35 / 36) + (4 / 9) * (5 / 9) * (5 / 6);
  expect(odds(example)).toEqual({
    success: expect.closeTo(success, 12),
    steps: [
      { step: 'b blocks x', chance: expect.closeTo(block, 12), cumulative: expect.closeTo(block, 12) },
      {
        step: 'a moves to [12, 6]',
        chance: expect.closeTo(success / block, 12),
        cumulative: expect.closeTo(success, 12),
      },
    ],
    extraReroll: { success: expect.closeTo(success, 12), gain: 0 },
    rules: 'classic',
  });
});

test('a second re-roll helps only where the rules allow two in a turn', () => {
  const { success, extraReroll } = odds({ ...example, rules: 'standard' });
  expect(extraReroll.success).toBeCloseTo((65 / 81) * (35 / 36), 12);
  expect(extraReroll.gain).toBe(extraReroll.success - success);
});

test('where the goal is out of reach, the steps show their own chances', () => {
  const result = odds(duel({}, {}, { goal: { down: 'a' } }));
  expect(result.success).toBe(0);
  expect(result.steps[0].chance).toBeCloseTo(4 / 6, 12);
});

describe("away's reactions are the most harmful", () => {
  const pass = (skills) =>
    scene([at('a', 7, 7), at('b', 13, 7)], [at('x', 10, 10, { skills })], [act('a', 'pass', 'b')], {
      ball: 'a',
      goal: { holding: 'b' },
    });

  test('Pass Block', () => {
    // An interception costs a sixth, and marking the catcher a quarter of his catches.
    const unopposed = odds(pass([])).success;
    expect(odds(pass(['Pass Block'])).success).toBeLessThan((5 / 6) * unopposed);
  });

  test('Dump-Off', () => {
    const sack = (skills) =>
      scene([at('a', 4, 7)], [at('x', 3, 7, { skills }), at('y', 0, 7)], [act('a', 'block', 'x')], {
        ball: 'x',
        goal: { down: 'x' },
      });
    // A pass on 4+ and a catch on 3+ score before the dice are rolled.
    expect(odds(sack([])).success).toBeCloseTo(1 / 3, 12);
    expect(odds(sack(['Dump-Off'])).success).toBeLessThan((1 / 3) * (2 / 3));
  });
});

const home = [at('a', 10, 7), at('b', 24, 7), at('c', 5, 5, { state: 'stunned' })];
const attempt = (plan, rest = {}) => scene(home, [at('x', 11, 7)], plan, { ball: 'b', ...rest });

// prettier-ignore
test.each([
  [[move('a', [11, 7])], 'Step 1 (a moves to [11, 7]) is illegal. He cannot move to [11, 7]: that square is occupied.'],
  [[move('a', [9, 7], [5, 7])], 'it is not next to [9, 7]'],
  [[move('a', [8, 7])], 'he has no Leap to use'],
  [[move('a', ...[9, 8, 7, 6, 5, 4, 3, 2, 1].map((x) => [x, 7] as const))], 'move to [1, 7]: he has no movement left'],
  [[move('a', [9, 7]), move('a', [8, 7])], 'Step 2 (a moves to [8, 7]) is illegal. He cannot take that action: he has already acted'],
  [[move('c')], 'he is stunned'],
  [[act('a', 'block', 'x', { path: [[10, 8]] })], 'a Block action allows no movement'],
  [[act('a', 'block', 'x', { after: [[9, 7]] })], 'his action is over'],
  [[act('a', 'block', ['x', 'c'])], 'he lacks the skill'],
  [[act('a', 'blitz', 'x'), act('b', 'blitz', 'x')], "this turn's Blitz has been used"],
  [[act('b', 'blitz', 'x')], '[11, 7] is not next to him on [24, 7]'],
  [[act('a', 'foul', 'x')], 'no prone or stunned opponent is there'],
  [[act('a', 'pass', 'b')], 'he does not hold the ball'],
  [[act('b', 'pass', 'a')], 'out of range'],
  [[move('b', [25, 7]), move('a')], 'the touchdown in step 1 has ended the drive'],
  [[], 'has no plan'],
])('a plan that is illegal however the dice fall is refused: %#', (plan, reason) => {
  expect(() => odds(attempt(plan))).toThrow(InputError);
  expect(() => odds(attempt(plan))).toThrow(reason);
});

test('a goal that needs the ball is refused without one', () => {
  expect(() => odds(duel({}, {}, { goal: { holding: true } }))).toThrow('needs the ball');
});

test('a plan too large to enumerate is refused, with the limit', { timeout: 60_000 }, () => {
  const rows = Array.from({ length: 11 }, (_, row) => row + 2);
  const scenario = scene(
    rows.map((y) => at(`h${y}`, 12, y, { st: 7 })),
    rows.map((y) => at(`a${y}`, 13, y)),
    rows.map((y) => act(`h${y}`, 'block', `a${y}`)),
    { rules: 'standard', rerolls: 8, goal: { down: true } },
  );
  expect(() => odds(scenario)).toThrow(/too large.* limit of [\d,]+ moves/);
});
