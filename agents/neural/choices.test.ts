import { expect, test } from 'vitest';
import { Act, declare, goTo } from '../../env/actions/action.ts';
import { mirrorAction } from '../../env/actions/kinds.ts';
import { Match } from '../../env/match.ts';
import { PITCH_SIZES } from '../../env/pitch.ts';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { squareAt } from '../../env/square.ts';
import { PlayerAction } from '../../env/state/terms.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { Candidate, CANDIDATE_WIDTH } from './columns.ts';
import { choicesAt, viewsOf } from './positions.test-kit.ts';

test('for every team and pitch, candidates are legal, features are in range, and the match is left alone', () => {
  const faults = [];
  for (const [seed, { name }] of READY_TEAMS.entries()) {
    const away = READY_TEAMS.at(-1 - seed).name;
    const pitch = PITCH_SIZES[seed % PITCH_SIZES.length];
    for (const view of viewsOf({ home: name, away, pitch, rules: 'classic', freeSetUp: true, seed }).take(400)) {
      const before = Buffer.from(view.state.bytes);
      const { situations, candidates, actions } = choicesAt([view]);
      const legal = view.legalActions('path');
      const inRange = (feature) => Math.abs(feature) <= 2;
      if (!actions.every((action) => legal.includes(action))) faults.push([name, 'actions']);
      if (!situations.every(inRange) || !candidates.every(inRange)) faults.push([name, 'range', view.decision]);
      if (!before.equals(Buffer.from(view.state.bytes))) faults.push([name, 'changed']);
    }
  }
  expect(faults).toEqual([]);
});

function rowsOf(match) {
  const { candidates, actions, situations } = choicesAt([match.view(match.side)]);
  const rowAt = (index) =>
    Array.from(candidates.subarray(index * CANDIDATE_WIDTH, (index + 1) * CANDIDATE_WIDTH), (x) => x + 0);
  return {
    situation: Array.from(situations, (x) => x + 0),
    rows: new Map(Array.from(actions, (action, index) => [action, rowAt(index)])),
  };
}

function matchAt(position) {
  const scenario = scenarioOf({ rules: 'classic', ...position });
  return new Match(scenario.fixture, 1).reset(1, scenario);
}

test('rows hold the odds of scoring and of blocks', () => {
  const match = matchAt({
    ball: [18, 7],
    home: {
      players: [
        { id: 'carrier', at: [18, 7] },
        { id: 'blocker', at: [5, 7], st: 4 },
      ],
    },
    away: { players: [{ id: 'target', at: [6, 7] }] },
  });
  const { rows } = rowsOf(match);
  // One Going For It; and two dice, on which two faces fell the target alone and two fell the blocker.
  expect(rows.get(declare(PlayerAction.Move, 0))[Candidate.MayScore]).toBeCloseTo(5 / 6);
  expect(rows.get(declare(PlayerAction.Block, 1))[Candidate.FellsTarget]).toBeCloseTo(5 / 9);
  expect(rows.get(declare(PlayerAction.Block, 1))[Candidate.FellsBlocker]).toBeCloseTo(1 / 9);

  match.apply(declare(PlayerAction.Move, 0));
  const paths = rowsOf(match).rows;
  expect(paths.get(goTo(squareAt(25, 7)))).toMatchObject({
    [Candidate.Scores]: 1,
    [Candidate.RiskWithReroll]: expect.closeTo(2 / 6),
  });
  expect(paths.get(goTo(squareAt(24, 7)))).toMatchObject({ [Candidate.Scores]: 0, [Candidate.Risk]: 0 });
});

test('a position looks the same from either end', () => {
  const ours = [
    [10, 7],
    [12, 3],
    [8, 8],
  ];
  const theirs = [
    [11, 8],
    [14, 6],
  ];
  const team = (squares, name, flip) => ({
    players: squares.map(([x, y], index) => ({ id: name + index, at: [flip ? 25 - x : x, y] })),
  });
  const home = matchAt({ ball: [10, 7], home: team(ours, 'a'), away: team(theirs, 'b') });
  const away = matchAt({ ball: [15, 7], home: team(theirs, 'b', true), away: team(ours, 'a', true) });
  away.apply(Act.EndTurn);

  for (const action of [declare(PlayerAction.Blitz, 2), Act.EndAction]) {
    const mirrored = rowsOf(away)
      .rows.entries()
      .map(([each, row]) => [mirrorAction(each, away.state.pitch), row]);
    expect(new Map(mirrored)).toEqual(rowsOf(home).rows);
    for (const match of [home, away]) match.apply(action);
  }
});
