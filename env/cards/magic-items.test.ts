import { describe, expect, test } from 'vitest';
import { Act } from '../actions/action.ts';
import { leagueResult } from '../league-match/result.ts';
import { CardUse } from '../league-match/terms.ts';
import { kickOff, LINES, newMatch, position } from '../rules/position.test-kit.ts';
import { Side } from '../state/terms.ts';

const ours = (card, players, settings) => position(players, { hands: [[card], []], ...settings });
const theirs = (card, players, settings) => position(players, { hands: [[], [card]], ...settings });
/** Both sides have set up, and home will kick. */
const linedUp = (card, settings) => kickOff(LINES, { hands: [[card], []], ...settings });
const kick = (game) => game.aim('18,3', 'scatter E, kick-distance 1, scatter E');
const ALONE = { a: '10,7' };
const CONTACT = { a: '10,7', x: '11,7' };
/** A Short pass from `a` to `b`, over `x`. */
const PASS = { a: '8,7', b: '14,7', x: '11,7' };

test('Magic Pills give the side +1 MA until the drive ends', () => {
  const game = linedUp('Magic Pills').card('Magic Pills');
  expect(['a', 'd', 'z'].map((id) => game.stats(id))).toEqual(['7 3 3 8', '7 3 3 8', '6 3 3 8']);
  expect(kick(game).endTurns(15).stats('a')).toBe('7 3 3 8');
  expect(game.endTurns().expect({ half: 2 }).stats('a')).toBe('6 3 3 8');
});

test('Magic Foot brings the kick down where it was aimed, to be caught or to bounce', () => {
  linedUp('Magic Foot').aim('z').card('Magic Foot', 'catch 4+').expect({ ball: 'z' });
  linedUp('Magic Foot').aim('24,1').card('Magic Foot', 'scatter E').expect({ ball: '25,1' });
  linedUp('Magic Foot').aim('18,3').decline('scatter E, kick-distance 2, scatter E').expect({ ball: '21,3' });
});

describe('Magic Potion', () => {
  const drink = (face) => linedUp('Magic Potion').card('Magic Potion').choose('d', `card ${face}`);

  test.each([
    [1, '6 3 3 8'],
    [2, '6 3 4 8'],
    [3, '6 3 4 8'],
    [4, '6 4 3 8'],
    [5, '6 4 3 8'],
    [6, '6 3 3 8'],
  ])('on a %i makes him %s for the drive', (face, stats) => {
    const game = kick(drink(face)).endTurns(3);
    expect(game.stats('d')).toBe(stats);
    expect(game.declare('d', 'Move').play('EndAction').offers('DeclareMove').includes('d')).toBe(face === 6);
    expect(game.endTurns(13).stats('d')).toBe('6 3 3 8');
  });

  test('on a 6 gives two actions each turn and no more, with others between, but no second Blitz', () => {
    const game = kick(drink(6)).endTurns();
    for (let turn = 0; turn < 2; turn++) {
      game.declare('d', 'Blitz').play('EndAction').declare('a', 'Move').play('EndAction');
      expect(game.can('DeclareBlitz')).toBe(false);
      expect(game.declare('d', 'Move').play('EndAction').offers('DeclareMove')).toEqual(['b', 'c']);
      game.endTurns(2);
    }
  });
});

test('Magic Helmet gives +1 AV for good, to a player who is below the cap', () => {
  const game = linedUp('Magic Helmet', { clubs: [{ mayGainArmour: 0b0110 }] }).card('Magic Helmet');
  expect(game.offers('Player')).toEqual(['b', 'c']);
  kick(game.choose('b')).endTurns(16);
  expect([game.stats('b'), game.result('b').gainedArmour, game.result('c').gainedArmour]).toEqual([
    '6 3 3 9',
    true,
    false,
  ]);
});

describe('Extra Training', () => {
  const train = (treasury, rerolls = 2) =>
    newMatch(LINES, { hands: [['Extra Training'], []], rerolls, clubs: [{ treasury }] }).card('Extra Training');

  test.each([
    ['ExtraReroll', { rerollsChange: 0, goldSpent: 0 }],
    ['BuyReroll', { rerollsChange: 1, goldSpent: 50_000 }],
  ])('as %s gives one more in each half, and leaves %o', (use, left) => {
    const game = train(50_000).play(Act.CardUse + CardUse[use]);
    kick(game.play('Kick').expect({ rerolls: '3-2' }).setUp().setUp()).endTurns(16);
    expect(leagueResult(game.expect({ half: 2, rerolls: '3-2' }).match.state)[Side.Home]).toMatchObject(left);
  });

  test('sells none to a team without the gold, or with eight', () => {
    train(40_000).expect({ asks: 'home toss' });
    train(50_000, 8).expect({ asks: 'home toss' });
  });
});

test('Magic Sponge brings back the knocked out and the badly hurt, before the set-up', () => {
  const players = { a: '10,2', b: '10,5', c: '10,8', w: '11,2', x: '11,5', y: '11,8' };
  const game = ours('Magic Sponge', players, { turn: 6, playOn: true });
  game.block('w', 'block attacker-down, armour 9, injury 8').endTurns();
  game.declare('b', 'Block').block('x', 'block attacker-down, armour 9, injury 10, casualty 3').endTurns();
  game.declare('c', 'Block').block('y', 'block attacker-down, armour 9, injury 10, casualty 4, serious-injury 1 1');
  game.endTurns(1, 'recovery 1').card('Magic Sponge');
  game.expect({ a: 'reserve', b: 'reserve', c: 'casualty', asks: 'home set up' });
  expect(game.result('b').fate).toBe('unhurt');
  newMatch(LINES, { hands: [['Magic Sponge'], []] })
    .play('Kick')
    .expect({ asks: 'home set up' });
});

test('Petty Spite keeps an opponent out of each drive for which a 4+ is rolled', () => {
  const game = newMatch(LINES, { hands: [['Petty Spite'], []] }).card('Petty Spite');
  game.choose('z').play('Kick').setUp('petty-spite 4+').setUp().expect({ z: 'reserve' });
  kick(game).endTurns(16, 'petty-spite <4').setUp().expect({ z: '20,7' });
});

describe('Healing Scroll', () => {
  test.each(['injury 2', 'injury 8', 'injury 10, casualty 1', 'injury 10, casualty 4', 'injury 10, casualty 6'])(
    'cancels "%s", and leaves him prone where he fell',
    (dice) => {
      const game = theirs('Healing Scroll', CONTACT).block('x', 'block down').push('12,7');
      game.decline(`armour 9, ${dice}`).card('Healing Scroll').expect({ x: 'prone 12,7' });
      expect(game.result('x').fate).toBe('unhurt');
    },
  );

  test('leaves a player who is in the crowd in Reserves', () => {
    const game = theirs('Healing Scroll', { a: '10,1', x: '10,0' }).block('x', 'block down');
    game.decline('injury 8').card('Healing Scroll').expect({ x: 'reserve' });
  });

  test('is offered before the apothecary', () => {
    const game = ours('Healing Scroll', CONTACT, { clubs: [{ staff: [0, 0, 1, 0] }] });
    game.step('9,7', 'dodge 1, armour 9, injury 8').expect({ asks: 'home play card' });
    game.decline().expect({ asks: 'home apothecary' });
  });
});

test('Speed of Light adds D6 MA for the turn, to a player who has yet to act', () => {
  const game = ours('Speed of Light', { a: '10,7', b: '5,5' }).decline().declare('b', 'Move').play('EndAction');
  expect(game.card('Speed of Light').offers('Player')).toEqual(['a', 'm']);
  game.choose('a', 'card 4').declare('a', 'Move').goTo('20,7').step('21,7', 'go-for-it 4+');
  expect(game.play('EndAction').endTurns().stats('a')).toBe('6 3 3 8');
});

test('the longest run that Speed of Light allows is one path', () => {
  const game = ours('Speed of Light', { a: '2,7 ma10 Sprint' }).card('Speed of Light').choose('a', 'card 6');
  game.declare('a', 'Move').goTo('21,7', 'go-for-it 4+ 4+ 4+').expect({ a: '21,7' });
});

test('Awesome Strength adds D6 ST for the turn', () => {
  const game = ours('Awesome Strength', CONTACT).card('Awesome Strength').choose('a', 'card 4');
  expect(game.stats('a')).toBe('6 7 3 8');
  game.block('x', 'block pushed pushed pushed').push('12,7').decline().endTurns();
  expect(game.stats('a')).toBe('6 3 3 8');
});

describe('Bounding Leap', () => {
  test('takes him up to 3 squares, over anyone, with no roll and no movement spent', () => {
    const game = ours('Bounding Leap', { a: '10,7 ma1', x: '11,7' }).declare('a', 'Move').card('Bounding Leap');
    expect(game.offers('Square')).toHaveLength(7 * 7 - 2);
    game.aim('13,7').step('14,7').expect({ a: '14,7', Dodges: '0-0', GoForIts: '0-0' });
  });

  test('may come after his last square, and scores', () => {
    const game = ours('Bounding Leap', { a: '19,7 ma1' }, { ball: 'a' }).declare('a', 'Move').decline();
    game.goTo('22,7', 'go-for-it 4+ 4+').card('Bounding Leap').aim('25,7').expect({ score: '1-0' });
  });

  test('is not for a Block action', () => {
    ours('Bounding Leap', CONTACT).declare('a', 'Block').expect({ asks: 'home action' });
  });
});

describe('Secret Way', () => {
  const open = (settings) => ours('Secret Way', CONTACT, settings).card('Secret Way').choose('a', 'card 2');

  test('takes a player up to D6 squares, with no dodge, and he may still act', () => {
    const game = open();
    expect(game.offers('Square')).toHaveLength(5 * 5 - 2);
    expect(game.aim('8,9').expect({ a: '8,9', Dodges: '0-0' }).offers('DeclareMove')).toContain('a');
    open().decline().expect({ a: '10,7', asks: 'home turn' });
  });

  test('takes the ball with him, or onto the ball, which he must pick up', () => {
    open({ ball: 'a' }).aim('8,9').expect({ ball: 'a' });
    open({ ball: '8,9' }).aim('8,9', 'pick-up <3, scatter N').expect({ ball: '8,8', asks: 'away turn' });
  });
});

describe('Time Warp', () => {
  const warped = () => ours('Time Warp', { a: '5,7', b: '5,5' }).card('Time Warp').choose('a');

  test('gives two actions, each with his full MA, and no third', () => {
    const game = warped().declare('a', 'Move').goTo('11,7').play('EndAction');
    game.declare('a', 'Move').goTo('17,7').play('EndAction');
    expect(game.offers('DeclareMove')).toEqual(['b', 'm']);
  });

  test('loses the second if anyone else acts between them, and ends with the turn', () => {
    const game = warped().declare('a', 'Move').play('EndAction').declare('b', 'Move').play('EndAction');
    expect(game.offers('DeclareMove')).toEqual(['m']);
    expect(warped().endTurns(2).declare('a', 'Move').play('EndAction').offers('DeclareMove')).toEqual(['b', 'm']);
  });
});

test('Obliteration fells any target with no dice, and a casualty counts for the blocker', () => {
  const game = ours('Obliteration', { a: '10,7', x: '11,7 st7 Block Dodge' }).block('x').card('Obliteration');
  game.push('12,7').decline('armour 9, injury 10, casualty 1').expect({ a: '10,7', x: 'casualty' });
  expect(game.result('a').casualties).toBe(1);
  ours('Obliteration', CONTACT).block('x').decline('block pushed').expect({ asks: 'home push' });
});

test('Eye of the Eagle makes a pass accurate, once it has escaped interception', () => {
  const game = ours('Eye of the Eagle', PASS, { ball: 'a' }).throw('b').choose('x', 'interception 1');
  game.card('Eye of the Eagle', 'catch 3+').expect({ ball: 'b' });
  expect(game.result('a').completions).toBe(1);
});

test('Magic Hand makes an interception succeed, unless Safe Throw cancels it', () => {
  const tried = (players) => theirs('Magic Hand', players, { ball: 'a' }).throw('b').choose('x');
  const game = tried(PASS).card('Magic Hand').expect({ ball: 'x', asks: 'away turn' });
  expect(game.result('x').interceptions).toBe(1);
  tried({ ...PASS, a: '8,7 SafeThrow' })
    .card('Magic Hand', 'safe-throw 2+, pass 6, catch 6')
    .expect({ ball: 'b' });
});

test('Unseen Shield stops a pass on a square along its path, to be caught or to bounce', () => {
  const stopped = () => theirs('Unseen Shield', PASS, { ball: 'a' }).throw('b').card('Unseen Shield');
  const squares = stopped().offers('Square');
  expect(squares).toEqual(expect.arrayContaining(['9,7', '13,7', '11,6']));
  expect(squares.filter((square) => ['8,7', '14,7', '11,5'].includes(square))).toEqual([]);
  const caught = stopped().aim('x', 'catch 4+').expect({ ball: 'x', asks: 'away turn' });
  expect(caught.result('x').interceptions).toBe(0);
  stopped().aim('9,7', 'scatter N').expect({ ball: '9,6', asks: 'away turn' });
});

test('Grasping Tentacles make a dodge fail, with no re-roll', () => {
  const dodging = () => theirs('Grasping Tentacles', { ...CONTACT, a: '10,7 Dodge' }, { rerolls: 1 }).step('9,7');
  dodging().card('Grasping Tentacles', 'armour 2').expect({ a: 'prone 9,7', asks: 'away turn', rerolls: '1-1' });
  dodging().decline('dodge 3+').expect({ a: '9,7', asks: 'home action' });
});

test("Hawkfing's Curse fells a player who Goes For It, with no re-roll", () => {
  const going = () => theirs("Hawkfing's Curse", { a: '10,7 ma1 SureFeet' }, { rerolls: 1 }).step('11,7').step('12,7');
  going().card("Hawkfing's Curse", 'armour 2').expect({ a: 'prone 12,7', asks: 'away turn' });
  going().decline('go-for-it 4+').expect({ a: '12,7', asks: 'home action' });
});

describe('Mind Blow', () => {
  test("halves an opponent's ST for the holder's turn, but not below 1", () => {
    const game = ours('Mind Blow', { a: '10,7', x: '11,7 st5' }).card('Mind Blow').choose('x');
    expect(game.stats('x')).toBe('6 2 3 8');
    game.block('x', 'block pushed pushed').push('12,7').decline().endTurns();
    expect(game.stats('x')).toBe('6 5 3 8');
    expect(ours('Mind Blow', { x: '11,7 st1' }).card('Mind Blow').choose('x').stats('x')).toBe('6 1 3 8');
  });

  test('in his own turn lets him block, but neither move nor follow up', () => {
    const blown = () => theirs('Mind Blow', CONTACT).card('Mind Blow').choose('a');
    expect(blown().declare('a', 'Blitz').can('Step')).toBe(false);
    const game = blown().block('x', 'block pushed').push('12,7').expect({ a: '10,7', asks: 'home turn' });
    game.endTurns(2).step('9,7');
  });

  test.each(['Shadowing', 'DivingTackle'])('stops him from using %s', (skill) => {
    const game = ours('Mind Blow', { a: '10,7', x: `11,7 ${skill}` })
      .card('Mind Blow')
      .choose('x');
    game.step('9,7', 'dodge 3+').expect({ asks: 'home action' });
  });

  test('is offered only as a turn starts', () => {
    ours('Mind Blow', ALONE).decline().declare('a', 'Move').play('EndAction').expect({ asks: 'home turn' });
  });
});

test("Deluge of Despair halves the other team's MA for its turn, but not below 1", () => {
  const game = theirs('Deluge of Despair', { a: '10,7 ma7', b: '5,5 ma1' }).card('Deluge of Despair');
  expect(['a', 'b', 'n'].map((id) => game.stats(id))).toEqual(['3 3 3 8', '1 3 3 8', '6 3 3 8']);
  game.walk('11,7 12,7 13,7').step('14,7', 'go-for-it 4+').play('EndAction').endTurns();
  expect(game.stats('a')).toBe('7 3 3 8');
});

describe('Lurve Potion', () => {
  test('sends an opponent from within 4 squares of a sideline into the crowd', () => {
    const game = ours('Lurve Potion', { w: '15,3', x: '15,4', y: '15,10', z: '15,11 prone' }).card('Lurve Potion');
    expect(game.offers('Opponent')).toEqual(['w', 'z', 'n']);
    game.choose('z', 'injury 8').expect({ z: 'knocked out' });
  });

  test('is a turnover only for the carrier, whose ball is thrown in from the sideline', () => {
    const lured = (ball, dice) =>
      theirs('Lurve Potion', { a: '10,11' }, { ball }).card('Lurve Potion').choose('a', dice);
    lured('0,2', 'injury 2').expect({ a: 'reserve', asks: 'home turn' });
    const thrownIn = 'injury 2, throw-in-direction 3, throw-in-distance 5, scatter E';
    lured('a', thrownIn).expect({ ball: '11,9', asks: 'away turn' });
  });
});
