import { expect, test } from 'vitest';
import { Match } from '../../env/match.ts';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { NOWHERE, squareAt } from '../../env/square.ts';
import { PlayerAction } from '../../env/state/terms.ts';
import { isFolly } from './follies.ts';
import { MOODS } from './plans.ts';

const { Move, Blitz } = PlayerAction;
const intent = (action, to, target) => ({
  player: 0,
  action,
  square: squareAt(...to),
  target: target ? squareAt(...target) : NOWHERE,
});
const [GUARDING, FETCHING] = [intent(Move, [19, 5]), intent(Move, [21, 3])].map((plan) => ({ ...plan, player: 1 }));

test.each([
  ['a carrier ends on the sideline, within their reach', 'a', [17, 2], intent(Move, [22, 0]), undefined, true],
  ['he does so beyond their reach', 'a', [3, 2], intent(Move, [22, 0]), undefined, false],
  ['he scores in the corner', 'a', [17, 2], intent(Move, [25, 0]), undefined, false],
  ['a pick-up within their reach comes before the moves', [21, 3], [17, 2], intent(Move, [21, 3]), GUARDING, true],
  ['it does so beyond their reach', [21, 3], [3, 2], intent(Move, [21, 3]), GUARDING, false],
  ['it takes the place of another', [21, 3], [17, 2], intent(Move, [21, 3]), FETCHING, false],
  [
    'a Blitz is spent on a block from where he stands',
    [5, 5],
    [21, 2],
    intent(Blitz, [20, 2], [21, 2]),
    undefined,
    true,
  ],
  ['he goes round to the other side', [5, 5], [21, 2], intent(Blitz, [21, 3], [21, 2]), undefined, false],
])('%s', (_, ball, foe, plan, advised, foolish) => {
  const players = [{ id: 'a', at: [20, 2] }, { at: [18, 9] }];
  const scenario = scenarioOf({ rules: 'classic', ball, home: { players }, away: { players: [{ at: foe }] } });
  const view = new Match(scenario.fixture, 1).reset(1, scenario).view(0);
  expect(isFolly(MOODS.look(view), plan, advised)).toBe(foolish);
});
