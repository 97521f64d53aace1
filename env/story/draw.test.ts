import { expect, test } from 'vitest';
import { Env } from '../gym/env.ts';

test('render draws the pitch, the ball, and who is down', () => {
  const env = new Env({ pitch: 3 });
  const home = { name: 'Reavers', rerolls: 2, players: [{ at: [2, 1] }, { at: [5, 2], state: 'prone' }] };
  env.reset({
    seed: 1,
    scenario: { pitch: 3, ball: [2, 1], home, away: { players: [{ at: [6, 2], state: 'stunned' }] } },
  });
  expect(env.render()).toMatchInlineSnapshot(`
    "First half, nice weather
    H Reavers: score 0, turn 1 (playing), re-rolls 2
    A away: score 0, turn 0, re-rolls 0
        0   1   2   3   4   5    6   7   8   9  10  11
     0  :   .   .   .   .   .  | .   .   .   .   .   :
     1  :   .  H1*  .   .   .  | .   .   .   .   .   :
     2  :   .   .   .   .  H2/ |A1x  .   .   .   .   :
     3  :   .   .   .   .   .  | .   .   .   .   .   :
     4  :   .   .   .   .   .  | .   .   .   .   .   :
    H home, attacking right   A away   * ball   / prone   x stunned"
  `);
});
