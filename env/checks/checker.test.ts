import { expect, test, vi } from 'vitest';
import { Act } from '../actions/action.ts';
import { SeededDice } from '../dice/seeded.ts';
import { Match } from '../match.ts';
import { kickOff, position } from '../rules/position.test-kit.ts';
import { squareAt } from '../square.ts';
import { Byte, MOST_FRAMES, Short, Word } from '../state/layout.ts';
import { Ball, Flag, Side, Status } from '../state/terms.ts';
import { MatchView } from '../view.ts';
import { auditActions, auditView } from './audit.ts';
import { Checker, EVERY_CHECK, USUAL_SHARES } from './checker.ts';
import { checkPosition, checkWholeBoard } from './position.ts';
import { Random } from './random.ts';
import { checkSetUp } from './set-up.ts';
import { mirroredDice, MirroredTwin, RestoredTwin } from './twins.ts';

test('seeded random matches keep every invariant, and reach all the skills, weathers and kick-off results', () => {
  const checker = new Checker(1, USUAL_SHARES);
  for (let number = 1; number <= 2000; number++) checker.playMatch(number);
  expect(checker.coverage.missing()).toEqual([]);
  const { Play: played } = checker.coverage.report();
  const kinds = ['sides of 0', 'sides of 1', 'sides of 2', 'matches conceded', 'time-outs', 'steps audited'];
  const pitches = [1, 3, 5, 7, 11].map((size) => `matches of ${size} a side`);
  const extras = ['path actions', 'square actions', 'twins', 'overtime'].map((extra) => `matches with ${extra}`);
  expect(Object.keys(played)).toEqual(expect.arrayContaining([...kinds, ...pitches, ...extras]));
});

test('a failure names the match, with options that start it again', () => {
  const checker = new Checker(5, EVERY_CHECK);
  let first;
  using _ = vi.spyOn(checker, 'play').mockImplementation((match) => {
    first = match.save();
    throw new Error('Broken');
  });
  let message = '';
  try {
    checker.playMatch(42);
  } catch (error) {
    ({ message } = error);
  }
  expect(message).toMatch(/^Match 42 of seed 5, after 0 steps: Error: Broken/);
  expect(new Match(JSON.parse(message.split('Its options: ')[1])).save()).toEqual(first);
});

// The rest show that each check can fail. A view's state is only typed as read-only, so a test can break it.
const midTurn = () => position({ a: '10,7', x: '11,7' }, { ball: 'a' }).match.rig({});
const words = (s) => new Int32Array(s.bytes.buffer);
const [A, X] = [0, 16];

test.each([
  ['one status', (s) => (words(s)[Word.statuses + Status.Prone] |= 1)],
  ['agrees with the sets', (s) => (s.bytes[Byte.status + X] = Status.Prone)],
  ['have tackle zones', (s) => s.setFlag(X, Flag.Gazed)],
  ['has no square', (s) => s.setStatus(X, Status.KnockedOut)],
  ['in his square', (s) => (s.bytes[Byte.board + squareAt(11, 7)] = A)],
  ['masks of empty squares', (s) => (words(s)[Word.emptyRows + 3] ^= 4)],
  ['masks of tackle zones', (s) => (words(s)[Word.zoneRows + 3] ^= 4)],
  ['has a square just when', (s) => s.setBall(Ball.Resting, squareAt(26, 3))],
  ['has a carrier just when', (s) => (s.bytes[Byte.ballState] = Ball.Resting)],
  ['the carrier stands', (s) => s.setStatus(A, Status.Prone)],
  ['rests in an empty square', (s) => s.setBall(Ball.Resting, squareAt(11, 7))],
  ['rests in an empty square', (s) => s.setBall(Ball.Out, 0)],
  ['has scored', (s) => s.move(A, squareAt(25, 7))],
  ['on its track', (s) => s.setTurn(Side.Away, 9)],
  ['no re-roll is spent', (s) => s.setRerolls(Side.Home, -1)],
  ['never reaches its last frame', (s) => (s.bytes[2 * Short.frames + 8 * MOST_FRAMES - 1] = 1)],
  ['path stays in bounds', (s) => (s.bytes[Byte.pathLength] = 25)],
  ['half done', (s) => s.setFlag(X, Flag.InChain)],
  ['until a turnover', (s) => (s.turnOver = true)],
  ['whom the rules name', (s) => (s.active = Side.Away)],
  ['finished match', (s) => s.unwind(0)],
])('the check of a position catches a breach of "%s"', (promise, breakIt) => {
  const match = midTurn();
  breakIt(match.state);
  expect(() => checkPosition(match)).toThrow(promise);
});

test('a live match with no legal action is caught', () => {
  const match = midTurn();
  match.state.turnOver = true;
  expect(() => checkPosition(match.clone())).toThrow('at least two legal actions');
});

test('a ghost on the board is caught', () => {
  const { state } = midTurn();
  state.bytes[Byte.board + squareAt(3, 3)] = X;
  expect(() => checkWholeBoard(state)).toThrow('a player once');
});

test.each([
  ['own half', { 3: [14, 2] }],
  ['line of scrimmage', { 0: [12, 3] }],
  ['wide zone', { 0: [5, 0], 1: [5, 1], 3: [5, 3] }],
])('a set-up that breaks the rule of the %s is caught', (promise, moves) => {
  const { state } = kickOff().match;
  for (const [player, [x, y]] of Object.entries(moves)) state.move(Number(player), squareAt(x, y));
  expect(() => checkSetUp(state, Side.Home)).toThrow(promise);
});

const { tryApply } = Object.getOwnPropertyDescriptors(Match.prototype);

test.each([
  ['a legal action applies', (_, action) => action === Act.EndTurn && 'refuse'],
  ['"concede" is refused', (_, action) => action === Act.Concede && 'accept'],
  ['changes nothing', (match, action) => action === Act.Concede && match.reseed(9)],
  ['on its track', (match, action) => action === Act.EndTurn && match.state.setTurn(Side.Home, 9)],
])('an audit catches a breach of "%s"', (promise, fault) => {
  const match = midTurn();
  using _ = vi.spyOn(Match.prototype, 'tryApply').mockImplementation(function (action, mode) {
    const verdict = fault(this, action);
    return typeof verdict === 'string' ? verdict === 'accept' : tryApply.value.call(this, action, mode);
  });
  expect(() => auditActions(match, 'square', new Random(1, 0))).toThrow(promise);
});

test("an audit catches a view that gives away the match's dice", () => {
  const [match, leaky] = [midTurn(), midTurn()];
  leaky.state.dice = new SeededDice(0);
  expect(() => auditView(leaky, new Random(1, 0))).toThrow('no dice to roll');
  using _ = vi.spyOn(MatchView.prototype, 'fork').mockImplementationOnce(() => match.clone());
  expect(() => auditView(match, new Random(1, 0))).toThrow('owes nothing');
});

function playBeside(twinOf) {
  const match = new Match({ home: 'human', away: 'orc', seed: 1 });
  const [twin, random] = [twinOf(match), new Random(1, 0)];
  for (twin.check('square'); !match.over; twin.check('square')) {
    const action = random.pick(match.legalActions());
    for (const each of [match, twin]) each.apply(action, 'square');
  }
}

test('a twin that does not mirror is caught', () => {
  playBeside((match) => new MirroredTwin(match, mirroredDice(1)));
  expect(() => playBeside((match) => new MirroredTwin(match, new SeededDice(1)))).toThrow('a mirrored match');
});

test('a snapshot that loses the dice is caught', () => {
  playBeside((match) => new RestoredTwin(match));
  using _ = vi.spyOn(SeededDice.prototype, 'save').mockReturnValue([1, 2, 3, 4]);
  expect(() => playBeside((match) => new RestoredTwin(match))).toThrow('a restored match');
});
