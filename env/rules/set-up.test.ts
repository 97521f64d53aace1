import { expect, test } from 'vitest';
import { LINES, newMatch } from './position.test-kit.ts';

const placing = (players = LINES, settings = {}) => newMatch(players, settings).play('Kick').play('PlaceFreely');
const place = (game, squares) =>
  squares.split(' ').reduce((each, square) => each.choose(each.offers('Player')[0]).aim(square), game);
const ELEVEN = Object.fromEntries('abcdefghijk'.split('').map((id, x) => [id, `${x},7`]));
const LINE = ['12,4', '12,5', '12,6', '12,7', '12,8', '12,9', '12,10'];

test('a side sets up anywhere in its own half, its end zone included', () => {
  const squares = placing().choose('a').offers('Square');
  expect(squares).toHaveLength(13 * 15);
  expect(squares).toEqual(expect.arrayContaining(['0,0', '12,14']));
});

test('three must be on the line, and then the rest may stay off', () => {
  const game = place(placing(ELEVEN), '12,3 12,4 12,10');
  expect(game.can('EndAction')).toBe(false);
  place(game, '12,7').play('EndAction').expect({ e: 'reserve', asks: 'home kick target' });
});

test('the last players are held to the line while it is short', () => {
  expect(place(placing(), '3,3').choose('b').offers('Square')).toEqual(LINE);
});

test('a side of one or two puts them all on the line', () => {
  expect(placing({ a: '12,7', b: '12,8' }).choose('a').offers('Square')).toEqual(LINE);
});

test('a wide zone takes two', () => {
  const rows = (game) => new Set(game.offers('Square').map((square) => Number(square.split(',')[1])));
  expect(Math.min(...rows(place(placing(ELEVEN), '3,0 3,3').choose('c')))).toBe(4);
  expect(Math.max(...rows(place(placing(ELEVEN), '3,11 3,14').choose('c')))).toBe(10);
});

test.each([
  [3, 6 * 5],
  [5, 8 * 9],
  [7, 10 * 9],
])('the pitch for %i a side has %i squares in a half', (pitch, count) => {
  const players = Object.fromEntries('abcdefg'.split('', pitch).map((id, x) => [id, `${x},2`]));
  expect(placing(players, { pitch }).choose('a').offers('Square')).toHaveLength(count);
});

test('a side with nobody skips its set-up', () => {
  newMatch({ x: '13,7' }).play('Kick').expect({ asks: 'away set up' });
});
