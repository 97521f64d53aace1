import { expect, test } from 'vitest';
import example from '../../examples/scenarios/block-and-pick-up.json' with { type: 'json' };
import { InputError } from '../input/input-error.ts';
import { Match } from '../match.ts';
import { act, at, move, scene } from '../odds/plans.test-kit.ts';
import { Skill } from '../skills/skills.ts';
import { squareAt } from '../square.ts';
import { Ball, Decision, playerOf, Side, Status, Weather } from '../state/terms.ts';
import { scenarioOf } from './scenario.ts';

function start(source) {
  const scenario = scenarioOf(source);
  return new Match(scenario.fixture, 1).reset(1, scenario);
}

function playOut(match) {
  while (!match.over) match.apply(match.legalActions().at(match.decision === Decision.Turn ? 0 : -1));
  return match.state;
}

test('a match starts at a home turn, with the position as written', () => {
  const { decision, side, state: s } = start(example);
  const [a, b, x] = ['a', 'b', 'x'].map((id) => scenarioOf(example).player(id));
  expect([a, b, x]).toEqual([0, 1, playerOf(Side.Away, 0)]);
  expect(scenarioOf(example).idOf(x)).toBe('x');
  expect([decision, side, s.half, s.turn(Side.Home), s.turn(Side.Away)]).toEqual([Decision.Turn, Side.Home, 1, 1, 0]);
  expect([s.ma(a), s.st(a), s.ag(a), s.av(a), s.has(a, Skill.Dodge)]).toEqual([6, 3, 4, 8, true]);
  expect([s.square(x), s.ball, s.ballState]).toEqual([squareAt(6, 7), squareAt(11, 6), Ball.Resting]);
  expect([s.rerolls(Side.Home), s.rerolls(Side.Away), s.weather]).toEqual([1, 0, Weather.Nice]);
});

test('a player on the ball holds it, and the ball may be left out', () => {
  expect(start({ ...example, ball: [5, 7] }).state.carrier).toBe(1);
  expect(start({ ...example, ball: 'b' }).state.carrier).toBe(1);
  expect(start({ ...example, ball: undefined }).state.ballState).toBe(Ball.Out);
});

test('the clock, score and weather hold whatever the ruleset', () => {
  const s = start({ ...example, rules: 'standard', weather: 'blizzard', half: 2, turn: 7, score: [0, 1] }).state;
  expect([s.weather, s.half, s.turn(Side.Home), s.score(Side.Away)]).toEqual([Weather.Blizzard, 2, 7, 1]);
});

test('the match ends with the drive, unless it is to play on', () => {
  expect(playOut(start(example)).half).toBe(1);
  expect(playOut(start({ ...example, playOn: true })).half).toBe(2);
});

test.each(['home', 'away'])('%s alone can play', (end) => {
  expect(playOut(start({ [end]: example[end] })).turn(Side.Home)).toBe(8);
});

test('keys and names match whatever their case or spacing', () => {
  const { state: s } = start({
    Weather: 'POURING RAIN',
    HOME: { 'Re-rolls': '2', Players: [{ ID: 7, At: ['1', '1'], State: 'Prone', Skills: 'sure-hands, Spikes' }] },
    Plan: [{ Player: 7, Action: 'Hand Off', Target: [1, 2] }],
  });
  expect([s.weather, s.rerolls(Side.Home), s.status(0)]).toEqual([Weather.PouringRain, 2, Status.Prone]);
  expect([s.square(0), s.has(0, Skill.SureHands), s.av(0)]).toEqual([squareAt(1, 1), true, 9]);
});

test("defaults give way to the scenario's own settings", () => {
  const { rules, pitch } = scenarioOf({}, { rules: 'classic', pitch: 5 }).fixture;
  expect([rules.name, pitch.size]).toEqual(['classic', 5]);
  expect(scenarioOf(example, { rules: 'standard' }).fixture.rules.name).toBe('classic');
});

test('an object is read once, and again when it has changed', () => {
  const json = structuredClone(example);
  const first = scenarioOf(json);
  expect(scenarioOf(json)).toBe(first);
  expect(scenarioOf(first)).toBe(first);
  json.ball[0] = 3;
  expect(scenarioOf(json).ball).toBe(squareAt(3, 6));
});

const a = at('a', 1, 1);
const x = at('x', 2, 1);

// prettier-ignore
test.each([
  [scene([a], [at('x', 1, 1)], []), '"a" and "x" are both on [1, 1]'],
  [scene([a], [at('a', 2, 1)], []), 'Two players have the id "a"'],
  [scene([at('a', 26, 1)], [], []), 'home.players[0]: [26, 1] is off the pitch'],
  [scene([at('a', 1, 9)], [], [], { pitch: 5 }), 'y is 0 to 8'],
  [scene([{ id: 'a', at: [1.5, 1] }], [], []), 'home.players[0].at must be a square'],
  [scene([{ id: 'a' }], [], []), 'at is missing'],
  [scene(Array.from({ length: 12 }, (_, y) => at(`p${y}`, 1, y)), [], []), 'home has 12 players'],
  [scene([at('a', 25, 1)], [], [], { ball: [25, 1] }), 'scored already'],
  [scene([], [at('x', 0, 1)], [], { ball: 'x' }), 'scored already'],
  [scene([{ ...a, state: 'prone' }], [], [], { ball: [1, 1] }), 'cannot lie under him'],
  [scene([{ ...a, skills: ['Blok'] }], [], []), 'Did you mean "Block"?'],
  [scene([{ ...a, skills: ['Guard'] }], [], [], { rules: { banned: ['guard'] } }), 'bans Guard'],
  [scene([a], [x], [move('q')]), 'Step 1: No player has the id "q". The ids are "a", "x".'],
  [scene([a], [x], [move('x')]), 'plays for away'],
  [scene([a], [x], [act('a', 'kick', 'x')]), 'Unknown action "kick"'],
  [scene([a], [x], [act('a', 'block', undefined)]), 'The target is missing'],
  [scene([a], [x], [act('a', 'move', [2, 2])]), 'A move has no target'],
  [scene([a], [x], [move('a')], { goal: { down: true } }), 'goal.down: true stands for'],
  [scene([a], [x], [], { goal: { holdng: 'a' } }), 'Did you mean "holding"?'],
  [{ version: 2 }, 'Upgrade Tacklezone'],
])('a fault is named: %#', (source, message) => {
  expect(() => scenarioOf(source)).toThrow(InputError);
  expect(() => scenarioOf(source)).toThrow(message);
});
