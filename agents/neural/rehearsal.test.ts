import { expect, test } from 'vitest';
import { Act, declare } from '../../env/actions/action.ts';
import { Match } from '../../env/match.ts';
import { PITCH_SIZES } from '../../env/pitch.ts';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { squareAt } from '../../env/square.ts';
import { PlayerAction } from '../../env/state/terms.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { coach, playOut } from '../play.test-kit.ts';
import { notePlan } from '../script/notes.ts';
import { Rehearsal, REHEARSED_WIDTH } from './columns.ts';
import { MOODS } from './plans.ts';
import { coachFromPolicy } from './policy.ts';
import { rehearse } from './rehearsal.ts';

const scoutWith = (promise) => ({ promises: ({ actions }) => new Float32Array(actions.length).fill(promise) });

test('a rehearsal has kind dice, and owns up to the luck that it took', () => {
  const scenario = scenarioOf({
    rules: 'classic',
    ball: 'a',
    home: { players: [{ id: 'a', at: [17, 7] }] },
    away: { players: [{ at: [2, 2] }] },
  });
  const view = new Match(scenario.fixture, 1).reset(1, scenario).view(0);
  const notes = MOODS.look(view).notes.slice();
  notePlan(view.state, notes, { player: 0, action: PlayerAction.Move, square: squareAt(25, 7), target: 0 });
  const table = new Float32Array(2 * REHEARSED_WIDTH);
  const run = { action: declare(PlayerAction.Move, 0), notes };
  rehearse(view, [{ action: Act.EndTurn, notes: view.notes }, run], table);

  const [idle, dash] = [table, table.subarray(REHEARSED_WIDTH)];
  expect([idle[Rehearsal.Safety], idle[Rehearsal.SameOutcome], dash[Rehearsal.SameOutcome]]).toEqual([1, 1, 0]);
  // Eight squares take two rolls to Go For It.
  expect(dash[Rehearsal.Safety]).toBeCloseTo(25 / 36);
  expect(dash[Rehearsal.BallChanceGain]).toBeCloseTo(2 * (25 / 36 - 1));
  expect(dash[Rehearsal.Lead]).toBeGreaterThan(0.6);
});

test('where no plan has promise, it plays as the script does', () => {
  const follower = coachFromPolicy({ scout: scoutWith(-Infinity), logits: () => expect.unreachable() });
  const playedBy = (home) => {
    const actions = [];
    playOut(new Match({ home: 'human', away: 'orc', pitch: 5, seed: 1 }), [home, coach('quick')], (action) => {
      actions.push(action);
    });
    return actions;
  };
  expect(playedBy(follower)).toEqual(playedBy(coach('balanced')));
});

test.each(READY_TEAMS.map(({ name }, place) => [name, PITCH_SIZES[place % 4], place]))(
  'for %s at %i a side, any plan is legal and its row in range, in league matches too',
  (home, pitch, seed) => {
    let [rivals, largest] = [0, 0];
    function logits({ actions, candidates, count }) {
      rivals += actions.length - count;
      largest = candidates.reduce((most, each) => Math.max(most, Math.abs(each)), largest);
      return new Float32Array(actions.length);
    }
    const erratic = coachFromPolicy({ scout: scoutWith(0), logits }, { temperature: 1 });
    playOut(new Match({ home, away: 'orc', pitch, seed, league: seed % 2 === 0 }), [erratic, coach('quick')]);
    expect(rivals).toBeGreaterThan(0);
    expect(largest).toBeLessThanOrEqual(2);
  },
);
