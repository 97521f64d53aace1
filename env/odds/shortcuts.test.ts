/** Sharing work between positions, and giving up on a lost ball, must not change a result. */
import { afterEach, expect, test } from 'vitest';
import { InputError } from '../input/input-error.ts';
import { BallReach } from './lost-ball.ts';
import { odds } from './odds.ts';
import { randomScene } from './plans.test-kit.ts';
import { Starts } from './starts.ts';
import { Workbench } from './workbench.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
/** Larger plans are left out, to keep the test quick. */
const MOVES = Math.max(20_000, 20 * RUNS);

const restorers = [];

/** A spy would record millions of calls. */
function replace({ prototype }, name, wrap) {
  const original = prototype[name];
  restorers.unshift(() => (prototype[name] = original));
  prototype[name] = wrap(original);
}

afterEach(() => restorers.splice(0).forEach((restore) => restore()));

test('random plans have the same odds without the shortcuts', { timeout: 1000 * RUNS }, () => {
  let moves = 0;
  let plain = false;
  replace(
    Starts,
    'find',
    (find) =>
      function (s) {
        return plain ? undefined : find.call(this, s);
      },
  );
  replace(
    BallReach,
    'isLost',
    (isLost) =>
      function (s, view) {
        return !plain && isLost.call(this, s, view);
      },
  );
  replace(
    Workbench,
    'move',
    (move) =>
      function (s, action, dice) {
        if (++moves > MOVES) throw new InputError('Too large for this test.');
        move.call(this, s, action, dice);
      },
  );

  function attempt(scenario, withoutShortcuts) {
    [moves, plain] = [0, withoutShortcuts];
    try {
      return odds(scenario);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  let compared = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const scenario = randomScene(seed, 2 + (seed % 2));
    const quick = attempt(scenario, false);
    const slow = quick && attempt(scenario, true);
    if (!slow) continue;
    expect(quick.success, `seed ${seed}`).toBeCloseTo(slow.success, 12);
    expect(quick.extraReroll.success, `seed ${seed}`).toBeCloseTo(slow.extraReroll.success, 12);
    if (quick.success > 0) compared++;
  }
  expect(compared).toBeGreaterThan(RUNS / 10);
});
