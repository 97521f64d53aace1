import { expect, test } from 'vitest';
import { Act, ACTION_COUNT, goTo } from './actions/action.ts';
import { IllegalActionError } from './actions/illegal-action.ts';
import { Roll } from './dice/dice.ts';
import { ScriptedDice } from './dice/scripted.ts';
import { InputError } from './input/input-error.ts';
import { Match } from './match.ts';
import { position } from './rules/position.test-kit.ts';
import { squareAt } from './square.ts';
import { Decision, Side, Weather } from './state/terms.ts';

const SETTINGS = { home: 'human', away: 'orc', rules: 'classic' };
const start = (seed = 1, settings = {}) => new Match({ ...SETTINGS, ...settings, seed });

function playOn(match, steps = Infinity) {
  for (let step = 0; step < steps && !match.over; step++) {
    const legal = match.legalActions();
    match.apply(legal[match.view(match.side).random(legal.length)]);
  }
  return match;
}

test('a match follows from its seed, however it is started', () => {
  const end = playOn(start(7)).save();
  expect(playOn(start(7)).save()).toEqual(end);
  expect(playOn(playOn(start(8)).reset(7)).save()).toEqual(end);
  expect(playOn(start(8)).save()).not.toEqual(end);
});

test('a clone, a copy and a restored match play on as the original does, and apart from it', () => {
  const match = playOn(start(), 100);
  const copies = [match.clone(), start(2, { home: 'dwarf' }).copyFrom(match), start(2).restore(match.save())];
  const before = match.save();
  const ends = copies.map((copy) => playOn(copy).save());
  expect(match.save()).toEqual(before);
  expect(ends).toEqual(Array(3).fill(playOn(match).save()));
});

test('a snapshot that is damaged, or of another match, is refused, and changes nothing', () => {
  const match = playOn(start(), 100);
  const saved = match.save();
  expect(() => match.restore(saved.with(200, saved[200] ^ 1))).toThrow('damaged');
  expect(() => match.restore(saved.subarray(0, 1000))).toThrow('damaged');
  expect(() => match.restore(start(1, { away: 'dwarf' }).save())).toThrow('other teams');
  expect(() => match.restore('saved')).toThrow(InputError);
  expect(match.save()).toEqual(saved);
});

test('a fork has dice of its own', () => {
  const match = playOn(start(), 100);
  const [one, again, other] = [5, 5, 6].map((seed) => playOn(match.view(Side.Home).fork(seed)).save());
  expect(one).toEqual(again);
  expect(one).not.toEqual(other);
  expect(one).not.toEqual(playOn(match).save());
});

test('a detached view cannot change the match', () => {
  const match = playOn(start(), 100);
  const before = match.save();
  match.view(Side.Home).detached().state.bytes.fill(0);
  expect(match.save()).toEqual(before);
});

test('a single drive starts with its set-up and ends with a touchdown or the half', () => {
  const match = start().resetToDrive(3, Side.Home);
  expect([match.decision, match.side]).toEqual([Decision.SetUp, Side.Away]);
  expect([playOn(match).state.half, match.state.drive]).toEqual([1, 1]);
});

test('a league match refuses to be a single drive, and stays as it was', () => {
  const match = new Match({ home: 'human', away: 'orc', league: true, seed: 1 });
  const before = match.save();
  expect(() => match.resetToDrive(3, Side.Home)).toThrow('A league match is played whole');
  expect(match.save()).toEqual(before);
});

test('a single drive rolls for the weather', () => {
  const dice = new ScriptedDice([{ purpose: Roll.Weather, total: 12 }]);
  expect(start().rig({ dice }).resetToDrive(3, Side.Home).state.weather).toBe(Weather.Blizzard);
});

test.each([-1, 0.5, ACTION_COUNT, NaN, '9', undefined])('%s is no action', (action) => {
  for (const mode of ['square', 'path']) expect(() => start().apply(action, mode)).toThrow(IllegalActionError);
});

test('an illegal action says why', () => {
  const players = { a: '10,7', b: '5,5 stunned', x: '11,7' };
  expect(() => position(players).declare('b', 'Move')).toThrow('he is stunned');
  expect(() => position(players).step('11,7')).toThrow('that square is occupied');
  expect(() => position(players).declare('a', 'Move').block('x')).toThrow('he declared a Move action');
  expect(() =>
    position(players)
      .declare('a', 'Move')
      .play(goTo(squareAt(9, 7))),
  ).toThrow('it is a path action');
  expect(() => playOn(start()).apply(Act.EndTurn)).toThrow('the match is over');
});

test('a path action walks by the rules, and stops at a turnover', () => {
  const walk = (dice) => position({ a: '10,7', x: '11,7' }).declare('a', 'Move').goTo('6,7', dice);
  walk('dodge 3+').expect({ a: '6,7', asks: 'home action' });
  walk('dodge <3, armour 2').expect({ a: expect.stringMatching(/^prone 9,/), asks: 'away turn' });
});

test('a path goes on after a re-roll, and ends in its blitz', () => {
  position({ a: '10,7', x: '11,7', y: '6,7' }, { rerolls: 1 })
    .declare('a', 'Blitz')
    .goTo('y', 'dodge 1')
    .play('TeamReroll', 'dodge 3, block pushed')
    .expect({ Blocks: '1-0', asks: 'home push' });
});

test.each([
  [{ seed: -1 }, 'seed'],
  [{ seed: 1.5 }, 'seed'],
  [{ pitch: 4 }, 'no pitch for 4'],
  [{ away: undefined }, 'away team is missing'],
  [{ overtime: 'yes' }, 'overtime'],
  [{ ruels: 'classic' }, 'ruels'],
])('the options %j are refused', (options, message) => {
  const make = () => new Match({ ...SETTINGS, ...options });
  expect(make).toThrow(InputError);
  expect(make).toThrow(message);
});

test('time cannot run out outside a turn', () => {
  const match = start();
  const before = match.save();
  match.timeOut();
  expect(match.save()).toEqual(before);
});

test.each([
  [() => start().score('home'), 'A side is Side.Home (0) or Side.Away (1), not "home".'],
  [() => start().view(2), 'A side is Side.Home (0) or Side.Away (1), not 2.'],
  [() => start().legalActions('paths'), 'The mode must be "square" or "path", not "paths".'],
  [() => start().apply(9n), 'not the BigInt 9.'],
  [() => start(1, { pitch: '3' }), 'There is no pitch for "3" a side.'],
  [() => start(1, { home: 'teams/mine.csv' }), 'Read a file with loadTeam(path)'],
  [() => start(1, { rules: 'house.json' }), 'Read a file with loadRuleset(path)'],
])('mistake %# in a call is named', (call, message) => {
  expect(call).toThrow(message);
});
