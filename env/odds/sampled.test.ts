/** Plays plans in real matches, with seeded dice and a simple coach, and counts how often they work. */
import { expect, test } from 'vitest';
import example from '../../examples/scenarios/block-and-pick-up.json' with { type: 'json' };
import { Act, chooseSquare, declare } from '../actions/action.ts';
import { Match } from '../match.ts';
import { facesShown } from '../rules/question.ts';
import { scenarioOf } from '../scenarios/scenario.ts';
import { directionTo } from '../square.ts';
import { Tally } from '../state/tallies.ts';
import { Decision, Face, PlayerAction, Side } from '../state/terms.ts';
import { PUBLISHED, WORKED } from './cases.test-kit.ts';
import { goalHolds } from './goal.ts';
import { odds } from './odds.ts';

const SAMPLES = 6000;
const DEEDS = { [PlayerAction.Block]: Act.Block, [PlayerAction.HandOff]: Act.HandOff, [PlayerAction.Foul]: Act.Foul };

function* actionsOf({ player, action, path, target }, s) {
  yield declare(action, player);
  for (const square of path) yield Act.Step + directionTo(s.square(player), square);
  if (action === PlayerAction.Pass) yield* [Act.Throw, chooseSquare(s.square(target))];
  else if (action === PlayerAction.Move) yield* s.actor === player ? [Act.EndAction] : [];
  else yield DEEDS[action] + directionTo(s.square(player), s.square(target));
}

/** Home re-rolls what fails and takes the highest die. Away takes the lowest, and intercepts. */
function reaction(match, worstUsefulFace) {
  const legal = match.legalActions();
  if (match.decision === Decision.Reroll && facesShown(match.state) >> worstUsefulFace !== 0) return Act.Decline;
  return match.decision === Decision.BlockDie && match.side === Side.Away ? legal[0] : legal.at(-1);
}

function works(match, { plan, goal }) {
  const s = match.state;
  const worstUsefulFace = goal.down | goal.injured ? Face.DefenderStumbles : Face.BothDown;
  for (const step of plan) {
    for (const action of actionsOf(step, s)) {
      match.apply(action);
      while (![Decision.Turn, Decision.Action, Decision.PassTarget, Decision.None].includes(match.decision)) {
        match.apply(reaction(match, worstUsefulFace));
      }
      if (s.tally(Side.Home, Tally.Turnovers) > 0) return false;
    }
  }
  return goalHolds(s, goal, false);
}

const simple = WORKED.filter(([name]) =>
  /quick pass|interceptor|a hand-off|a foul|crowd removes|Frenzy|two dice|Pro$/.test(name),
);

test.each([...PUBLISHED, ...simple, ['the example', example]])('sampled play agrees: %s', (_, source) => {
  const scenario = scenarioOf(source);
  const match = new Match(scenario.fixture, 0);
  let successes = 0;
  for (let seed = 0; seed < SAMPLES; seed++) successes += Number(works(match.reset(seed, scenario), scenario));
  const { success } = odds(scenario);
  expect(Math.abs(successes / SAMPLES - success)).toBeLessThan(4 * Math.sqrt((success * (1 - success)) / SAMPLES));
});
