import { expect, test } from 'vitest';
import { barePosition, position } from './position.test-kit.ts';

test('each player acts once a turn, and finishes before the next begins', () => {
  const game = position({ a: '10,7', b: '5,5' }).step('11,7');
  expect([game.can('DeclareMove'), game.can('EndAction')]).toEqual([false, true]);
  expect(game.play('EndAction').offers('DeclareMove')).toEqual(['b', 'm']);
  expect(game.endTurns(2).offers('DeclareMove')).toEqual(['a', 'b', 'm']);
});

test.each(['Blitz', 'Pass', 'HandOff', 'Foul'])("the turn's one %s is spent on declaring it", (action) => {
  const game = position({ a: '10,7' }).declare('a', action).play('EndAction');
  const left = ['Blitz', 'Pass', 'HandOff', 'Foul'].filter((each) => !game.can(`Declare${each}`));
  expect(left).toEqual([action]);
  expect(game.endTurns(2).can(`Declare${action}`)).toBe(true);
});

test('a ruleset may leave out hand-offs or fouls', () => {
  const allowed = (rules) => ['DeclareHandOff', 'DeclareFoul'].filter((kind) => position({}, { rules }).can(kind));
  expect([allowed({ handOffs: false }), allowed({ fouls: false })]).toEqual([['DeclareFoul'], ['DeclareHandOff']]);
});

test('a ruleset sets the roll to go for it', () => {
  position({ a: '10,7 ma1' }, { rules: { goForIt: 5 } })
    .step('11,7')
    .step('12,7', 'go-for-it 5+')
    .expect({ a: '12,7' });
});

test("a coach's marker advances as his turn begins", () => {
  position({}).expect({ turns: '1-0' }).endTurns().expect({ turns: '1-1' }).endTurns().expect({ turns: '2-1' });
});

test('a side with nobody on the pitch skips its turns', () => {
  barePosition({ a: '10,7' }).endTurns().expect({ turns: '2-1', asks: 'home turn' });
});

const PLAY_ON = { playOn: true, turn: 3 };

test('a carrier scores on entering the end zone that he attacks, and his side kicks next', () => {
  const game = position({ a: '24,7' }, { ...PLAY_ON, ball: 'a' }).step('25,7');
  game.expect({ score: '1-0', turns: '3-2', asks: 'home set up', a: 'reserve', ball: 'out', Turnovers: '0-0' });
  position({ a: '1,7' }, { ball: 'a' }).step('0,7').expect({ score: '0-0' });
  position({ x: '1,7' }, { ball: 'x' }).endTurns().declare('x', 'Move').step('0,7').expect({ score: '0-1' });
});

test('he must be standing there', () => {
  position({ a: '24,7', x: '23,7' }, { ball: 'a' })
    .step('25,7', 'dodge 1, armour 2, scatter N')
    .expect({ score: '0-0' });
  position({ a: '23,7 ma1' }, { ball: 'a' })
    .step('24,7')
    .step('25,7', 'go-for-it 1, armour 2, scatter N')
    .expect({ score: '0-0' });
});

test('a catch, a pick-up or a follow-up in the end zone scores', () => {
  position({ a: '22,7', b: '25,7' }, { ball: 'a' }).throw('b', 'pass 3, catch 3').expect({ score: '1-0' });
  position({ a: '24,7' }, { ball: '25,7' }).step('25,7', 'pick-up 3').expect({ score: '1-0' });
  position({ a: '24,7', x: '25,7' }, { ball: 'a' })
    .block('x', 'block pushed')
    .step('25,7', 'injury 2')
    .expect({ score: '1-0' });
});

test('a carrier who is pushed into the end zone scores if he stays up, and loses a turn', () => {
  const push = (face) =>
    position({ a: '2,7', x: '1,7' }, { ...PLAY_ON, ball: 'x' })
      .block('x', `block ${face}`)
      .push('0,7');
  push('pushed').decline().expect({ score: '0-1', turns: '3-3', asks: 'away set up' });
  push('down').decline('armour 2, scatter N').expect({ score: '0-0', ball: '0,6' });
});

test('with kickAfterTouchdown set to swap, the last receivers kick, whoever scored', () => {
  position({ a: '2,7', x: '1,7' }, { ...PLAY_ON, ball: 'x', rules: { kickAfterTouchdown: 'swap' } })
    .block('x', 'block pushed')
    .push('0,7')
    .decline()
    .expect({ score: '0-1', asks: 'home set up' });
});

test('running out of time ends the turn, with nothing more re-rolled', () => {
  position({ a: '10,7' }).step('11,7').timeOut().expect({ a: '11,7', asks: 'away turn', Turnovers: '0-0' });
  position({ a: '10,7', x: '11,7' }, { rerolls: 1 })
    .step('9,7', 'dodge 1')
    .timeOut('armour 2')
    .expect({ a: 'prone 9,7', asks: 'away turn', rerolls: '1-1' });
  position({ a: '10,7' }, { ball: 'a' })
    .declare('a', 'Pass')
    .play('Throw')
    .timeOut()
    .expect({ ball: 'a', asks: 'away turn' });
});

test('it plays out a push alike for both sides', () => {
  position({ a: '10,7', x: '10,8' }).block('x', 'block pushed').timeOut().expect({ x: '9,9' });
  position({ a: '15,8', x: '15,7' })
    .endTurns()
    .declare('x', 'Block')
    .block('a', 'block pushed')
    .timeOut()
    .expect({ a: '16,9' });
});

test('it takes no choice from the other coach', () => {
  const game = position({ a: '10,7', x: '11,7 DumpOff' }, { ball: 'x' }).block('x').timeOut();
  expect(game.expect({ asks: 'away dump off' }).offers('Square')).toContain('13,7');
});
