import { describe, expect, test } from 'vitest';
import { Act, chooseSquare, declare, goTo } from '../../env/actions/action.ts';
import { directionOf, squareAt } from '../../env/square.ts';
import { PlayerAction } from '../../env/state/terms.ts';
import { coachFromFile, parseCoachFile } from '../coach-file.ts';
import { playTurn } from '../play.test-kit.ts';

const AHEAD = directionOf(1, 0);
const blockAhead = [declare(PlayerAction.Block, 0), Act.Block + AHEAD];
const stepBack = [declare(PlayerAction.Move, 0), Act.Step + directionOf(-1, 0)];
const FAR = { z: '24,13' };

describe('re-rolls', () => {
  test('a failed pick-up is re-rolled', () => {
    const { game } = playTurn({ a: '5,7', x: '12,7' }, { ball: '6,7', rerolls: 3, dice: { PickUp: [1] } });
    game.expect({ ball: 'a', rerolls: '2-3' });
  });

  test.each([
    [1, '1-1'],
    [0, '0-1'],
  ])('with thrift at %i, an early dodge that nothing waits on leaves re-rolls at %s', (thrift, rerolls) => {
    const coach = coachFromFile(parseCoachFile({ thrift }));
    const settings = { ball: 'z', coach, rerolls: 1, opening: stepBack, dice: { Dodge: [1] } };
    playTurn({ a: '12,7', x: '13,7', ...FAR }, settings).game.expect({ rerolls });
  });

  test.each([
    [1, 'standard', '1-1'],
    [2, 'standard', '1-2'],
    [2, 'classic', '2-2'],
  ])('with %i in a last turn under %s rules, one is kept for the run to the line', (rerolls, rules, left) => {
    const settings = { ball: 'a', turn: 8, rules, rerolls, dice: { Block: [3, 3] } };
    const { game } = playTurn({ a: '17,7', b: '22,6 st4 Block', x: '22,7' }, settings);
    game.expect({ rerolls: left, score: '1-0' });
  });

  test('a bouncing ball that a team-mate can still fetch is not worth a long shot at catching', () => {
    const players = { a: '12,7 st4 Block', b: '15,9 ag1', c: '11,3', d: '11,11', x: '13,7' };
    const settings = { ball: 'x', turn: 5, rerolls: 3, opening: blockAhead, dice: { Catch: [1] } };
    playTurn(players, settings).game.expect({ ball: 'd', rerolls: '3-3' });
  });

  test('Pro is tried on a poor block, and a good one is left alone', () => {
    const logOf = (face) =>
      playTurn({ a: '12,7 Pro', x: '13,7', ...FAR }, { ball: 'z', opening: blockAhead, dice: { Block: [face] } }).log;
    expect(logOf(1)[0]).toBe('pro reroll');
    expect(logOf(6)[0]).toBe('decline');
  });
});

describe('in a block', () => {
  test('the blocker picks Both Down over a push only if he has Block', () => {
    const pick = (skill) =>
      playTurn(
        { a: `12,7 st4${skill}`, x: '13,7', ...FAR },
        { ball: 'z', opening: blockAhead, dice: { Block: [2, 3] } },
      ).log[0];
    expect(pick(' Block')).toBe('die both down');
    expect(pick('')).toBe('die pushed');
  });

  test('the defender picks the die that fells the blocker', () => {
    const { log } = playTurn({ a: '12,7', x: '13,7 st4', ...FAR }, { opening: blockAhead, dice: { Block: [1, 6] } });
    expect(log[0]).toBe('die attacker down');
  });

  test('their carrier is not pushed into the end zone that he wants', () => {
    const opening = [declare(PlayerAction.Block, 0), Act.Block + directionOf(-1, 1)];
    playTurn({ a: '2,6', x: '1,7' }, { ball: 'x', opening, dice: { Block: [3] } }).game.expect({
      x: '1,8',
      score: '0-0',
    });
  });

  test('a carrier with Side Step steps into it', () => {
    playTurn({ a: '0,7', x: '1,7 SideStep' }, { ball: 'x', opening: blockAhead, dice: { Block: [3] } }).game.expect({
      score: '0-1',
    });
  });

  test('Stand Firm keeps a player out of the crowd', () => {
    playTurn({ a: '24,7', x: '25,7 StandFirm' }, { opening: blockAhead, dice: { Block: [3] } }).game.expect({
      x: '25,7',
    });
  });

  test.each([
    ['st7', 'prone 14,6'],
    ['st4', '13,6'],
  ])('Multiple Block at %s leaves the second target %s', (strength, y) => {
    const { game } = playTurn(
      { a: `12,7 ${strength} Block MultipleBlock`, x: '13,7', y: '13,6', ...FAR },
      { ball: 'z', opening: blockAhead },
    );
    expect(game.match.state.isStanding(game.player('y'))).toBe(!y.startsWith('prone'));
  });

  test('Piling On is used on a star, but not by the carrier', () => {
    const players = { a: '12,7 st5 PilingOn', x: '13,7 ma8 ag4 Block', ...FAR };
    playTurn(players, { ball: 'z', opening: blockAhead }).game.expect({ a: 'prone 13,7' });
    expect(playTurn(players, { ball: 'a', opening: blockAhead }).log).not.toContain('accept');
  });

  test('the ball is dumped off before a strong block, if someone can catch it', () => {
    const players = { a: '12,7 st7', x: '13,7 ag4 DumpOff NervesOfSteel' };
    playTurn({ ...players, y: '16,7 ag4' }, { ball: 'x', opening: blockAhead }).game.expect({ ball: 'y' });
    playTurn(players, { ball: 'x', opening: blockAhead }).game.expect({ Passes: '0-0' });
  });
});

describe('reactions', () => {
  test('a dodging carrier is met with a Diving Tackle', () => {
    playTurn({ a: '12,7', x: '13,7 DivingTackle' }, { ball: 'a', opening: stepBack }).game.expect({ a: 'prone 11,7' });
  });

  test('a shadower follows', () => {
    const { log } = playTurn({ a: '12,7', x: '13,7 Shadowing' }, { ball: 'a', opening: stepBack });
    expect(log[0]).toBe('player slot 0');
  });

  test('a Pass Block gets under the ball and intercepts it', () => {
    const opening = [declare(PlayerAction.Pass, 0), Act.Throw, chooseSquare(squareAt(16, 7))];
    playTurn({ a: '10,7', b: '16,7', x: '13,10 PassBlock' }, { ball: 'a', opening }).game.expect({ ball: 'x' });
  });

  test('Hypnotic Gaze spares the dodge', () => {
    const { game, log } = playTurn(
      { a: '20,7 HypnoticGaze', x: '19,7' },
      { ball: 'a', turn: 8, opening: [declare(PlayerAction.Move, 0)] },
    );
    expect(log[0]).toBe('gaze by [-1, 0]');
    game.expect({ score: '1-0', Dodges: '0-0' });
  });
});

test('the script carries on from an action that someone else began', () => {
  const opening = [declare(PlayerAction.Move, 0), goTo(squareAt(21, 7))];
  playTurn({ a: '19,7', z: '3,3' }, { ball: 'a', turn: 8, opening }).game.expect({ score: '1-0' });
});
