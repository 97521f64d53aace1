import { expect, test } from 'vitest';
import { barePosition, kickOff, LINES, newMatch, position } from './position.test-kit.ts';

const KICK = 'scatter E, kick-distance 1, scatter E';
const restart = (game, at) => game.setUp().setUp().aim(at, KICK);

test.each([
  [1, 'Kick', 'home', 'home'],
  [1, 'Receive', 'home', 'away'],
  [2, 'Kick', 'away', 'away'],
  [2, 'Receive', 'away', 'home'],
])(
  'on a toss of %i and the choice to %s, %s chooses and %s sets up first and kicks',
  (toss, choice, winner, kicker) => {
    const game = newMatch(LINES, { rerolls: 3 }, `toss ${toss}`)
      .expect({ asks: `${winner} toss` })
      .play(choice);
    game.expect({ asks: `${kicker} set up`, half: 1, score: '0-0', rerolls: '3-3' });
    game
      .setUp()
      .setUp()
      .expect({ asks: `${kicker} kick target` });
  },
);

test('a match is two halves of eight turns each, receivers first, and the first receivers kick the second', () => {
  const game = kickOff().aim('17,3', KICK).expect({ asks: 'away turn', turns: '0-1' });
  game.endTurns(15).expect({ asks: 'home turn', turns: '8-8', half: 1 });
  game.endTurns().expect({ asks: 'away set up', turns: '0-0', half: 2 });
  restart(game, '3,3').expect({ asks: 'home turn' }).endTurns(15).expect({ asks: 'away turn' });
  game.endTurns().expect({ asks: 'nobody', winner: 'nobody' });
});

test('after a touchdown the markers carry on', () => {
  const game = barePosition({ ...LINES, d: '24,7' }, { playOn: true, turn: 4, ball: 'd' })
    .declare('d', 'Move')
    .step('25,7');
  game.play('Formation').play('Formation').aim('17,0', KICK).expect({ asks: 'away turn', turns: '4-4' });
});

test('no kick-off is held when neither side has a turn left', () => {
  const game = position({ x: '1,7' }, { playOn: true, half: 2, turn: 8, ball: 'x' }).endTurns();
  game.declare('x', 'Move').step('0,7').expect({ asks: 'nobody', winner: 'away', score: '0-1' });
});

test('a coach whose marker is on 8 gets no turn', () => {
  const game = position({ a: '2,7', x: '1,7' }, { playOn: true, half: 2, turn: 8, ball: 'x' });
  game.block('x', 'block pushed').push('0,7').decline().expect({ turns: '8-8', asks: 'nobody', winner: 'away' });
});

const LAST_TURN = { playOn: true, turn: 8, rerolls: 2 };
const spendReroll = (settings) =>
  position({ a: '10,7', x: '11,7' }, settings).step('9,7', 'dodge 1').play('TeamReroll', 'dodge 1, armour 2');

test('re-rolls refill at half-time, but not for overtime', () => {
  spendReroll(LAST_TURN).endTurns().expect({ half: 2, rerolls: '2-2' });
  spendReroll({ ...LAST_TURN, half: 2, overtime: true })
    .endTurns(1, 'toss 1')
    .play('Kick')
    .expect({ half: 3, rerolls: '1-2' });
});

test('at each kick-off the knocked out return on 4+; the injured and sent off never do', () => {
  const players = { a: '10,7', x: '11,7 prone', b: '5,5', y: '6,5' };
  const hurt = (injury) => position(players, LAST_TURN).foul('x', `foul 6 6, injury ${injury}`);
  hurt(8).endTurns(1, 'recovery 4+').expect({ x: 'reserve', a: 'sent off' });
  hurt(8).endTurns(1, 'recovery <4').expect({ x: 'knocked out' });
  hurt(10).endTurns().expect({ x: 'casualty' });
  hurt(2).endTurns().expect({ x: 'reserve' });
});

const TIED = { playOn: true, half: 2, turn: 8, overtime: true };

test('overtime follows only a draw, with a new toss', () => {
  position({}, { ...TIED, score: [1, 0] })
    .endTurns(2)
    .expect({ asks: 'nobody', winner: 'home' });
  position({}, TIED).endTurns(2, 'toss 2').expect({ asks: 'away toss' });
});

test('the first touchdown in overtime wins', () => {
  const game = barePosition({ a: '1,1', x: '2,1 ag6' }, { ...TIED, pitch: 1 })
    .endTurns(2, 'toss 1')
    .play('Kick');
  game.setUp().setUp().aim('x', 'catch 6').declare('x', 'Move').step('1,0', 'dodge 6').step('0,0', 'dodge 6');
  game.expect({ asks: 'nobody', winner: 'away', score: '0-1', half: 3 });
});

test('after two goalless periods of eight turns each, a coin decides', () => {
  const game = barePosition(LINES, TIED).endTurns(2, 'toss 1').play('Kick');
  restart(game, '17,3').endTurns(16, 'toss 1').play('Kick').expect({ half: 4 });
  restart(game, '17,3').endTurns(16, 'toss 2').expect({ asks: 'nobody', winner: 'away', score: '0-0' });
});

test('only a coach who cannot fill the line may concede', () => {
  const { d: _, ...three } = LINES;
  const { c: __, ...two } = three;
  expect([three, two].map((players) => newMatch(players).play('Kick').can('Concede'))).toEqual([false, true]);
});

test.each([
  [[0, 0], '0-1'],
  [[2, 0], '2-3'],
  [[0, 2], '0-2'],
])('conceding at %j loses %s, and the points awarded are no touchdowns', (score, final) => {
  position({}, { ...LAST_TURN, score })
    .expect({ asks: 'home turn' })
    .endTurns(2)
    .play('Concede')
    .expect({ asks: 'nobody', winner: 'away', score: final, Touchdowns: '0-0' });
});
