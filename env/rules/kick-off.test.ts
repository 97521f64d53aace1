import { expect, test } from 'vitest';
import { kickOff, LINES, newMatch } from './position.test-kit.ts';

test('the kick is aimed at the receiving half', () => {
  const squares = kickOff().offers('Square');
  expect(squares).toHaveLength(13 * 15);
  expect(Math.min(...squares.map((square) => parseInt(square)))).toBe(13);
});

test('it scatters D6 squares in one direction, and bounces', () => {
  kickOff().aim('15,2', 'scatter SE, kick-distance 6, scatter S').expect({ ball: '21,9', asks: 'away turn' });
});

test('a player under it must try to catch it, unmodified', () => {
  kickOff().aim('20,5', 'scatter S, kick-distance 2, catch 4+').expect({ ball: 'z' });
  kickOff().aim('20,5', 'scatter S, kick-distance 2, catch <4, scatter W').expect({ ball: '19,7', asks: 'away turn' });
});

test.each([
  ['scatters off the pitch', '20,1', 'scatter N, kick-distance 2'],
  ['scatters into the kicking half', '14,2', 'scatter W, kick-distance 2'],
  ['bounces off the pitch', '20,1', 'scatter N, kick-distance 1, scatter N'],
  ['bounces into the kicking half', '14,2', 'scatter W, kick-distance 1, scatter W'],
  ['is dropped toward a kicker', '14,7', 'scatter W, kick-distance 1, catch 1, scatter W'],
])('a kick that %s is a touchback', (_, at, dice) => {
  const game = kickOff().aim(at, dice).expect({ asks: 'away touchback' });
  expect(game.offers('Player')).toEqual(['w', 'x', 'y', 'z']);
  game.choose('x').expect({ ball: 'x', asks: 'away turn' });
});

test('with nobody standing, the receivers put a touchback on a square of their half', () => {
  const game = newMatch({ a: '12,7' }).play('Kick').setUp().aim('20,0', 'scatter N, kick-distance 1');
  expect(game.expect({ asks: 'away touchback' }).offers('Square')).toHaveLength(13 * 15);
  game.aim('25,0').expect({ ball: '25,0', asks: 'home turn' });
});

test('on the smallest pitch a kick does not scatter, and on the next it goes D3', () => {
  kickOff({ a: '1,1', x: '2,1' }, { pitch: 1 }).aim('3,0', 'scatter S').expect({ ball: '3,1' });
  const small = () => kickOff({ a: '5,2', x: '6,2' }, { pitch: 3 });
  small().aim('7,0', 'scatter E, kick-distance 3, scatter S').expect({ ball: '10,1' });
  expect(() => small().aim('7,0', 'scatter E, kick-distance 4')).toThrow('1D3');
});

const TABLE = { rules: { kickOffTable: true } };
const LANDS = 'scatter E, kick-distance 1, scatter E';
const event = (dice, settings = {}) => kickOff(LINES, { ...TABLE, ...settings }).aim('17,3', `kick-off-table ${dice}`);

test('classic rolls the weather and the table; standard rolls neither', () => {
  kickOff(LINES, { rules: 'classic' }, 'weather 7, toss 1').aim('17,3', `kick-off-table 7, weather 7, ${LANDS}`);
  kickOff(LINES, { rules: 'standard' }).aim('17,3', LANDS).expect({ asks: 'away turn' });
});

test('Riot advances both markers by one D6, and may end the half', () => {
  const game = event(`2, kick-off-event 6, ${LANDS}`).expect({ turns: '6-7', asks: 'away turn' });
  game.endTurns(4).expect({ half: 2 });
  const late = kickOff({ a: '1,1', x: '2,1 ag6' }, { ...TABLE, pitch: 1 });
  late.aim('x', 'kick-off-table 2, kick-off-event 3, catch 6').declare('x', 'Move');
  late.step('1,0', 'dodge 6').step('0,0', 'dodge 6').setUp().setUp().expect({ half: 1, turns: '3-4' });
  late.aim('a', 'kick-off-table 2, kick-off-event 5').expect({ half: 2, asks: 'away set up' });
});

test("Get the Ref is 2D6 plus fans, and keeps the winner's foulers on for the half", () => {
  const foul = (game) =>
    game.declare('w', 'Block').block('a', 'block down').push('11,6').decline('armour 2').declare('x', 'Foul');
  const contest = (fanFactor) => foul(event(`3, kick-off-event 9 7, ${LANDS}`, { away: { fanFactor } }));
  const kick = (game) => game.step('12,6', 'dodge 6').foul('a', 'foul 1 1');
  kick(contest(4)).expect({ x: '12,6', asks: 'away turn' });
  kick(contest(2)).expect({ x: 'sent off', asks: 'home turn' });
  const nextHalf = contest(4).play('EndAction').endTurns(16);
  expect(nextHalf.match.state.refereeCowed(1)).toBe(false);
});

test('Perfect Defence lets the kickers set up again, or stay', () => {
  event('4').expect({ asks: 'home set up' }).decline(LANDS).expect({ d: '5,7', asks: 'away turn' });
  const game = event('4').play('PlaceFreely').choose('a').aim('1,1').choose('b');
  expect(game.offers('Square')).toHaveLength(7);
  game.aim('12,4').choose('c').aim('12,5').aim('12,6', LANDS).expect({ a: '1,1', d: '12,6', ball: '19,3' });
});

test('Cheering Fans is D6 plus fans and cheerleaders, for a re-roll that lapses at half-time', () => {
  const game = event(`5, kick-off-event 2 5, ${LANDS}`, { home: { fanFactor: 3, cheerleaders: 2 } });
  game.expect({ rerolls: '1-0' }).endTurns(16).expect({ rerolls: '0-0' });
  event(`5, kick-off-event 2 5, ${LANDS}`, { home: { assistantCoaches: 9 } }).expect({ rerolls: '0-1' });
});

test('Brilliant Coaching is D6 plus assistant coaches', () => {
  event(`9, kick-off-event 2 5, ${LANDS}`, { home: { assistantCoaches: 4 } }).expect({ rerolls: '1-0' });
  event(`9, kick-off-event 2 5, ${LANDS}`, { home: { fanFactor: 9, cheerleaders: 9 } }).expect({ rerolls: '0-1' });
});

test('a tie is rolled again, and goes to a coin after three tries', () => {
  event(`9, kick-off-event 3 3 4 3, ${LANDS}`).expect({ rerolls: '1-0' });
  event(`9, kick-off-event 1 1 2 2 3 3, toss 2, ${LANDS}`).expect({ rerolls: '0-1' });
});

test('Bad Kick scatters 2D6', () => {
  event('6, scatter S, kick-distance 10, scatter E').expect({ ball: '18,13' });
});

test('Changing Weather rolls again, if the match has weather', () => {
  event(`7, ${LANDS}`).expect({ weather: 'nice' });
  kickOff(LINES, { rules: 'classic' }, 'weather 3, toss 1')
    .aim('17,3', `kick-off-table 7, weather 12, ${LANDS}`)
    .expect({ weather: 'blizzard' });
});

test('Quick Snap gives each receiver one free step, even across halfway, and uses no action', () => {
  const game = event('8').expect({ asks: 'away quick snap player' }).choose('w').step('12,5');
  expect(game.offers('Player')).toEqual(['x', 'y', 'z']);
  expect(game.decline(LANDS).expect({ w: '12,5' }).offers('DeclareMove')).toEqual(['w', 'x', 'y', 'z']);
});

test('Blitz! gives the kickers a turn with the ball in the air, off the marker', () => {
  const blitz = () => event('10', { rerolls: 1 }).expect({ asks: 'home turn', turns: '0-0' });
  blitz().endTurns(1, LANDS).expect({ asks: 'away turn', turns: '0-1' });
  blitz().step('11,5', 'dodge 1').play('TeamReroll', `dodge 1, armour 2, ${LANDS}`).expect({ asks: 'away turn' });
});

test('after a Blitz! a kicker may catch the kick, and in the end zone that scores and costs a turn', () => {
  const game = kickOff({ a: '1,1', x: '2,1' }, { ...TABLE, pitch: 1 }).aim('3,0', 'kick-off-table 10');
  game.step('2,0', 'dodge 6').step('3,0', 'dodge 6').expect({ score: '0-0' });
  game.play('EndAction', 'catch 6').expect({ score: '1-0', turns: '1-0', asks: 'home set up' });
});

test("Throw a Rock injures one of the loser's players, or one of each on a tie", () => {
  event(`11, kick-off-event 7 8 4, injury 8, ${LANDS}`).expect({ d: 'knocked out', KnockOutsSuffered: '1-0' });
  event(`11, kick-off-event 7 8 1, injury 7, kick-off-event 2, injury 10, ${LANDS}`, { home: { fanFactor: 2 } }).expect(
    {
      a: 'stunned 12,6',
      x: 'casualty',
    },
  );
});

test("a player whom a rock stuns turns face up at the end of his side's first turn", () => {
  const game = event(`11, kick-off-event 7 8 1, injury 2, ${LANDS}`).endTurns();
  game.expect({ a: 'stunned 12,6' }).endTurns().expect({ a: 'prone 12,6' });
});

test('Pitch Invasion injures D6 different players of those on the pitch', () => {
  const victims = Array(4).fill('kick-off-event 1, injury 2').join(', ');
  const stunned = { w: 'stunned 13,6', x: 'stunned 13,7', y: 'stunned 13,8', z: 'stunned 20,7', a: '12,6' };
  const game = event(`12, kick-off-event 8 7 6, ${victims}, scatter N, kick-distance 6`).expect(stunned);
  expect(game.expect({ asks: 'away touchback' }).can('Player')).toBe(false);
});
