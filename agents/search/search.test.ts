import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Match } from '../../env/match.ts';
import { PITCH_SIZES } from '../../env/pitch.ts';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { otherSide, Side } from '../../env/state/terms.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { coachFromFile, parseCoachFile } from '../coach-file.ts';
import { coach, playOut, series } from '../play.test-kit.ts';

const searching = (nodes, settings = {}) => coachFromFile(parseCoachFile({ nodes, ...settings }));
const balanced = coach('balanced');
const small = (seed, home = 'skaven') => new Match({ home, away: 'orc', rules: 'classic', pitch: 3, seed });

test.each(READY_TEAMS.map(({ name }, place) => [name, PITCH_SIZES[place % PITCH_SIZES.length], place]))(
  '%s plays legally at %i a side, and beats random',
  (away, pitch, seed) => {
    const match = new Match({ home: 'human', away, pitch, rules: seed % 2 ? 'standard' : 'classic', seed });
    expect(playOut(match, [coach('random'), searching(200)]).winner).toBe(Side.Away);
  },
);

test('it beats the script on a small pitch', () => {
  expect(series(searching(600), balanced, 24, { pitch: 3 }).score).toBeGreaterThan(0.6);
});

describe('on the last turn, it finds a touchdown that the script seldom scores', () => {
  test.each([
    { name: 'with a marker beside the carrier', a: [19, 0], b: [22, 0], x: [21, 3], y: [19, 1] },
    { name: 'with the way ahead barred', a: [20, 0], b: [21, 1], x: [20, 1], y: [22, 1] },
  ])('$name', ({ a, b, x, y }) => {
    const scenario = scenarioOf({
      rules: 'classic',
      half: 2,
      turn: 8,
      ball: 'a',
      home: {
        players: [
          { id: 'a', at: a },
          { id: 'b', at: b, st: 4, skills: ['Block'] },
        ],
      },
      away: { players: [{ at: x }, { at: y }] },
    });
    const touchdowns = (home) =>
      Array.from({ length: 20 }, (_, seed) => new Match(scenario.fixture).reset(seed, scenario)).filter(
        (match) => playOut(match, [home, balanced]).score(Side.Home) > 0,
      ).length;
    expect(touchdowns(balanced)).toBeLessThanOrEqual(10);
    expect(touchdowns(searching(2000))).toBeGreaterThanOrEqual(16);
  });
});

test('one coach plays interleaved matches, on both sides, as fresh ones play each alone', () => {
  const first = small(1);
  const start = () => [first.clone(), first.clone().reset(2), small(1, 'dwarf')];
  const shared = searching(150);
  const matches = start();
  while (matches.some(({ over }) => !over)) {
    for (const match of matches.filter(({ over }) => !over)) match.apply(shared.decide(match.view(match.side)), 'path');
  }
  const alone = start().map((match) => playOut(match, [searching(150), searching(150)]));
  expect(matches.map((match) => match.save())).toEqual(alone.map((match) => match.save()));
});

test("its answers owe nothing to the match's dice or to the other coach's notes", () => {
  const [one, other] = [searching(150), searching(150)];
  const match = small(3);
  const twin = match.clone();
  while (!match.over) {
    const view = twin.copyFrom(match).view(match.side);
    const { decision, side } = match;
    const draws = match.clone().view(side);
    twin.reseed(99).view(otherSide(side)).notes.fill(3);
    const { state, notes } = view;
    const elsewhere = {
      side,
      decision,
      state,
      notes,
      legalActions: (mode) => view.legalActions(mode),
      fork: (seed, into) => view.fork(seed, into),
      random: (count) => draws.random(count),
    };
    const action = one.decide(match.view(side));
    expect(other.decide(elsewhere)).toBe(action);
    match.apply(action, 'path');
  }
});

test.each([1, 40, 500])('no decision plays more than its budget of %i nodes', (nodes) => {
  const [match, search] = [small(4), searching(nodes)];
  const applied = vi.spyOn(Match.prototype, 'apply');
  onTestFinished(() => applied.mockRestore());
  let most = 0;
  while (!match.over) {
    applied.mockClear();
    const action = search.decide(match.view(match.side));
    most = Math.max(most, applied.mock.calls.length);
    match.apply(action, 'path');
  }
  expect(most).toBeLessThanOrEqual(nodes);
  expect(most).toBeGreaterThan(nodes / 2);
});

test('with no room to look ahead, it plays as its style does', () => {
  const actions = (player) => {
    const log = [];
    playOut(small(5), [player, balanced], (action) => log.push(action));
    return log;
  };
  expect(actions(searching(1, { style: 'bash' }))).toEqual(actions(coach('bash')));
});
