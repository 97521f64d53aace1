import { describe, expect, test } from 'vitest';
import { distance, squareAt, xOf, yOf } from '../../env/square.ts';
import { coachFromFile, parseCoachFile } from '../coach-file.ts';
import { coach, playTurn } from '../play.test-kit.ts';

const squareOf = (game, id) => game.match.state.square(game.player(id));
const custom = (settings) => coachFromFile(parseCoachFile(settings));

describe('blocks', () => {
  test('an assist comes before the block that it gives two dice', () => {
    const { log } = playTurn(
      { a: '12,7 Block', b: '9,6', c: '9,8', d: '8,7', x: '13,7', z: '24,13' },
      { ball: 'z', dice: { Block: [1, 6] } },
    );
    expect(log[0]).toMatch(/^[bcd] move$/);
    expect(log.slice(log.indexOf('a block'))[2]).toBe('die defender down');
  });

  test('safe moves come before a block on one die', () => {
    const { declared } = playTurn({ a: '12,7 Block', b: '2,1 ma2', x: '13,7', z: '24,13' }, { ball: 'z' });
    expect(declared).toEqual(['b move', 'a block']);
  });

  test('no block is thrown against the dice for nothing', () => {
    const { declared } = playTurn({ a: '12,7', x: '13,7 st5', z: '24,13' }, { ball: 'z' });
    expect(declared.filter((line) => /block|blitz/.test(line))).toEqual([]);
  });

  test('an opponent on the sideline is blitzed into the crowd', () => {
    const { game } = playTurn(
      { a: '10,4 st4 Block', x: '12,0', y: '12,6', z: '24,13' },
      { ball: 'z', dice: { Block: [3, 3], Injury: [2] } },
    );
    game.expect({ x: 'reserve' });
  });

  test('their carrier is blitzed rather than an easier target, and the ball is then fetched', () => {
    const players = { a: '8,7 st4 Block', b: '7,5', x: '12,7', y: '9,10 st2 av6' };
    playTurn(players, { ball: 'x' }).game.expect({ x: 'prone 13,6', y: '9,10', ball: 'a', PickUps: '1-0' });
  });

  test('a player dodges to blitz a carrier who would score', () => {
    expect(playTurn({ a: '6,7 Block', x: '3,7', y: '7,7' }, { ball: 'x' }).declared).toEqual(['a blitz']);
  });
});

describe('skills in choosing blocks', () => {
  const targetOf = (a, x, y) =>
    playTurn({ a: `12,7 ${a}`, x: `13,6 ${x}`, y: `13,8 ${y}`, z: '24,7' }, { ball: 'z' }).log.find((line) =>
      line.startsWith('block'),
    );

  test.each(['FoulAppearance', 'ThickSkull', 'Regeneration', 'StandFirm'])(
    'a target with %s is left for another',
    (skill) => {
      expect(targetOf('st6', skill, 'st3')).toBe('block by [1, 1]');
      expect(targetOf('st6', 'st3', skill)).toBe('block by [1, -1]');
    },
  );

  test('a Stunty target is preferred', () => {
    expect(targetOf('st6', 'st3', 'Stunty')).toBe('block by [1, 1]');
  });

  test.each([
    ['Block Dauntless', true],
    ['Block', false],
  ])('with %s, a stronger player is blocked: %s', (skills, blocked) => {
    const { declared } = playTurn({ a: `12,7 ${skills}`, x: '13,7 st4', z: '24,13' }, { ball: 'z' });
    expect(declared.some((line) => /block|blitz/.test(line))).toBe(blocked);
  });

  test.each([
    ['StripBall', ''],
    ['Tackle', ' Dodge'],
    ['Horns', ''],
    ['MightyBlow', ''],
    ['Frenzy', ''],
  ])('of two alike, the one with %s blitzes the carrier', (skill, theirs) => {
    for (const id of ['a', 'b']) {
      const players = { a: '9,6 st4', b: '9,8 st4', x: `12,7 st4${theirs}` };
      players[id] += ` ${skill}`;
      expect(playTurn(players, { ball: 'x', coach: coach('quick') }).declared).toContain(`${id} blitz`);
    }
  });
});

describe('the ball', () => {
  test('the surest hands fetch it, after the others have moved', () => {
    const { game, declared } = playTurn({ a: '5,6', b: '4,9 SureHands', x: '16,7' }, { ball: '6,7' });
    game.expect({ ball: 'b' });
    expect(declared[0]).toBe('a move');
  });

  test('a certain touchdown is taken before any block is risked', () => {
    const { game, declared } = playTurn({ a: '20,7', b: '5,5 st4', x: '6,5' }, { ball: 'a' });
    expect(declared).toEqual(['a move']);
    game.expect({ score: '1-0' });
  });

  test('so is one that a block has just made certain', () => {
    const players = { a: '20,7', b: '21,9 st4 Block', c: '5,5 st4 Block', x: '21,8', y: '6,5' };
    expect(playTurn(players, { ball: 'a' }).declared).toEqual(['b block', 'a move']);
  });

  test.each([
    ['is made in the first half', 1, { b: '5,2 st4 Block', x: '6,2' }, ['b block', 'a move']],
    ['is not made in the second', 2, { b: '5,2 st4 Block', x: '6,2' }, ['a move']],
    ['is made if he is in the way', 2, { b: '22,6 st4 Block', x: '22,7' }, ['b block', 'a move']],
  ])('before a last run for the line, a block on a bystander %s', (_, half, players, declared) => {
    expect(playTurn({ a: '18,7', ...players }, { ball: 'a', turn: 8, half, rerolls: 1 }).declared).toEqual(declared);
  });

  test('a marked carrier does not risk a fumble by his own end zone', () => {
    const players = { a: '2,7 ma4', b: '12,7', x: '3,8 st4 Tackle', y: '3,6 st4', z: '1,7' };
    expect(playTurn(players, { ball: 'a', turn: 3 }).declared).not.toContain('a pass');
  });

  test('escorts close round a carrier, and take the corners that face the blitz', () => {
    const players = { a: '9,7', b: '8,5', c: '8,9', d: '7,6', e: '7,8', x: '17,5 st5', y: '17,9 st5', z: '18,7 st5' };
    const { game } = playTurn(players, { ball: 'a', coach: custom({ style: 'cage' }), turn: 4 });
    const carrier = squareOf(game, 'a');
    const escorts = ['b', 'c', 'd', 'e'].map((id) => squareOf(game, id));
    expect(xOf(carrier)).toBeGreaterThan(9);
    expect(escorts.map((at) => distance(at, carrier))).toEqual([1, 1, 1, 1]);
    for (const aside of [-1, 1]) expect(escorts).toContain(squareAt(xOf(carrier) + 1, yOf(carrier) + aside));
  });

  test.each([
    ['Goes For It', { a: '17,7' }, 'a move'],
    ['hands off', { a: '14,7', b: '20,7' }, 'a hand off'],
    ['passes', { a: '10,7', b: '21,7' }, 'a pass'],
    [
      'hands off to a player who is then thrown',
      { a: '9,7', b: '14,7 RightStuff', c: '15,7 ThrowTeammate' },
      'a hand off',
    ],
    ['throws the carrier', { a: '14,7 RightStuff Stunty', b: '15,7 st5 ThrowTeammate' }, 'b pass'],
  ])('on the last turn, the side %s to score', (_, players, first) => {
    const { game, declared } = playTurn({ ...players, z: '1,1' }, { ball: 'a', turn: 8 });
    expect(declared[0]).toBe(first);
    game.expect({ score: '1-0' });
  });

  test.each([
    ['held', 'a'],
    ['loose', '13,7'],
  ])('on the last turn, with the ball %s, the one player who could score is kept for it', (_, ball) => {
    const players = { a: '12,7 ag4', b: '19,7 st4 Block', x: '19,11', z: '1,1' };
    playTurn(players, { ball, turn: 8 }).game.expect({ score: '1-0' });
  });

  test('a Hail Mary is thrown when nothing else can score', () => {
    const { log } = playTurn({ a: '2,7 HailMaryPass', b: '23,7 DivingCatch', z: '24,1' }, { ball: 'a', turn: 8 });
    expect(log).toContain('hail mary');
    expect(log).toContain('square [23, 7]');
  });

  test('a carrier leaps a line that he cannot run round', () => {
    const wall = {
      v: '22,0',
      w: '22,1',
      x: '22,2',
      y: '22,3',
      t: '21,3',
      u: '20,3',
      s: '19,3',
      r: '19,2',
      q: '19,1',
      p: '19,0',
    };
    playTurn({ a: '21,1 ag4 Leap', ...wall }, { ball: 'a', turn: 8 }).game.expect({ score: '1-0' });
  });

  test.each([
    [3, '0-0'],
    [0, '1-0'],
  ])('with stalling at %i and nobody near, the score after turn 6 is %s', (stalling, score) => {
    playTurn({ a: '22,7', z: '3,7' }, { ball: 'a', turn: 6, coach: custom({ stalling }) }).game.expect({ score });
  });

  test('a side that is behind does not stall', () => {
    playTurn({ a: '22,7', z: '3,7' }, { ball: 'a', turn: 6, score: [0, 1] }).game.expect({ score: '1-1' });
  });
});

describe('defence', () => {
  test('defenders get between the ball and their end zone', () => {
    const { game } = playTurn(
      { a: '15,1 ma4', b: '15,13 ma4', x: '13,7 st6', y: '12,6 st6', z: '12,8 st6' },
      { ball: 'x' },
    );
    for (const id of ['a', 'b']) expect(xOf(squareOf(game, id))).toBeLessThan(13);
  });

  test('a receiver who could score is marked', () => {
    const { game } = playTurn({ a: '5,10', x: '14,7', y: '6,7 st4' }, { ball: 'x' });
    expect(distance(squareOf(game, 'a'), squareAt(6, 7))).toBe(1);
  });

  test.each([
    [3, true],
    [0, false],
  ])('with fouling at %i, a surrounded star is fouled: %s', (fouling, fouled) => {
    const players = { a: '11,7', b: '11,6', c: '11,8', d: '13,7', x: '12,7 prone av7 ma8 ag4 Block Dodge', z: '24,13' };
    const { declared } = playTurn(players, { ball: 'z', coach: custom({ fouling }), dice: { Foul: [1, 2] } });
    expect(declared.some((line) => line.endsWith('foul'))).toBe(fouled);
  });
});
