import { describe, expect, test } from 'vitest';
import { position } from './position.test-kit.ts';

const APOTHECARY = { staff: [0, 0, 1, 0] };
const CONTACT = { a: '10,7', x: '11,7' };

/** In a league match, `a` blocks `x` and breaks his armour. */
const hurt = (dice, clubs = [], players = CONTACT) =>
  position(players, { clubs }).block('x', 'block down').push('12,7').decline(`armour 9, ${dice}`);

test.each([
  ['1', 'badly hurt'],
  ['2', 'badly hurt'],
  ['3', 'badly hurt'],
  ['4, serious-injury 1 1', 'serious injury'],
  ['5, serious-injury 1 1', 'serious injury'],
  ['6', 'dead'],
])('the casualty table on %s gives: %s', (dice, fate) => {
  const game = hurt(`injury 10, casualty ${dice}`).expect({ x: 'casualty' });
  expect(game.result('x')).toMatchObject({ fate, d66: fate === 'serious injury' ? 11 : null });
});

test('nothing that is added to the injury roll is added to the casualty roll', () => {
  const game = hurt('injury 12, casualty 3', [], { ...CONTACT, a: '10,7 MightyBlow RazorSharpFangs' });
  expect(game.result('x').fate).toBe('badly hurt');
});

const FACES = [1, 2, 3, 4, 5, 6];

test.each(FACES.flatMap((tens) => FACES.map((units) => [tens, units])))(
  'a D66 of %i, %i is recorded',
  (tens, units) => {
    const game = hurt(`injury 10, casualty 4, serious-injury ${tens} ${units}`);
    expect(game.result('x')).toMatchObject({ fate: 'serious injury', d66: Number(`${tens}${units}`) });
  },
);

test('Regeneration comes before the casualty table, and the blocker keeps his credit', () => {
  const players = { ...CONTACT, x: '11,7 Regeneration' };
  const game = hurt('injury 10, regeneration 2+', [{}, APOTHECARY], players).expect({ x: 'reserve' });
  expect([game.result('x').fate, game.result('a').casualties]).toEqual(['unhurt', 1]);
  expect(hurt('injury 10, regeneration <2, casualty 6', [], players).result('x').fate).toBe('dead');
});

test('a player who is eaten is dead, and the apothecary cannot help', () => {
  const players = { a: '10,7 st5 ThrowTeammate AlwaysHungry', b: '11,7 Stunty RightStuff' };
  const game = position(players, { clubs: [APOTHECARY] })
    .lift('b')
    .aim('14,7', 'always-hungry 1 1');
  expect(game.expect({ b: 'casualty', asks: 'home turn' }).result('b').fate).toBe('dead');
});

describe('the apothecary', () => {
  const tend = (dice) => hurt(dice, [{}, APOTHECARY]).expect({ asks: 'away apothecary' });

  test.each([
    ['injury 2', 'prone 12,7'],
    ['injury 8', 'reserve'],
    ['injury 10, casualty 1', 'reserve'],
    ['injury 10, casualty 4', 'reserve'],
    ['injury 10, casualty 6', 'reserve'],
  ])('cancels "%s" on a 2+, which leaves him %s', (dice, x) => {
    expect(tend(dice).accept('apothecary 2+').expect({ x }).result('x').fate).toBe('unhurt');
  });

  test('is asked before the D66, and a 1 leaves the injury as it was', () => {
    const game = tend('injury 10, casualty 5').accept('apothecary <2, serious-injury 6 3');
    expect(game.expect({ x: 'casualty' }).result('x').d66).toBe(63);
  });

  test('does not take away the credit for a casualty', () => {
    expect(tend('injury 10, casualty 6').accept('apothecary 6').result('a').casualties).toBe(1);
  });

  test('works once a match, even if he fails, and can be kept for later', () => {
    const again = (game) => game.declare('b', 'Foul').foul('y', 'foul 4 5, injury 8');
    const first = () => hurt('injury 8', [{}, APOTHECARY], { ...CONTACT, b: '5,5', y: '5,6 prone' });
    again(first().accept('apothecary 1')).expect({ y: 'knocked out', asks: 'home turn' });
    again(first().decline()).expect({ x: 'knocked out', asks: 'away apothecary' });
  });

  test('tends only his own side, and is not troubled for a player whom the crowd only stuns', () => {
    hurt('injury 8', [APOTHECARY]).expect({ x: 'knocked out', asks: 'home turn' });
    const surfed = position({ a: '10,1', x: '10,0' }, { clubs: [{}, APOTHECARY] }).block('x', 'block down');
    surfed.decline('injury 7').expect({ x: 'reserve', asks: 'home turn' });
  });

  test('does not undo the turnover, and the ball bounces from where the patient fell', () => {
    const game = position(CONTACT, { ball: 'a', clubs: [APOTHECARY] }).step('9,7', 'dodge 1, armour 9, injury 8');
    game.accept('apothecary 2+, scatter N').expect({ a: 'reserve', ball: '9,6', asks: 'away turn' });
  });
});

describe('the necromancer', () => {
  const PLAYERS = { ...CONTACT, b: '5,5', c: '3,3', y: '5,6' };
  const UNDEAD = { zombieSlot: 2 };
  const kill = (victims = {}) => hurt('injury 10, casualty 6', [UNDEAD, victims], PLAYERS);
  const killAnother = (game) =>
    game.declare('b', 'Block').block('y', 'block down').push('5,7').decline('armour 9, injury 10, casualty 6');

  test('puts a Zombie in Reserves for a dead opponent, once a match', () => {
    const game = kill().expect({ c: 'absent', asks: 'home raise dead' });
    expect(game.result('c')).toBeUndefined();
    game.accept().expect({ c: 'reserve', x: 'casualty' });
    expect([game.result('c').raised, game.result('a').raised, game.result('x').fate]).toEqual([true, false, 'dead']);
    killAnother(game).expect({ asks: 'home turn' });
  });

  test('may wait for another', () => {
    killAnother(kill().decline()).expect({ c: 'absent', asks: 'home raise dead' });
  });

  test('cannot raise the living, the wrong sort, or his own', () => {
    hurt('injury 10, casualty 5, serious-injury 1 1', [UNDEAD], PLAYERS).expect({ asks: 'home turn' });
    kill(APOTHECARY).accept('apothecary 2+').expect({ asks: 'home turn' });
    kill({ raisable: 0b110 }).expect({ asks: 'home turn' });
    const game = position(PLAYERS, { clubs: [UNDEAD] });
    game.block('x', 'block attacker-down, armour 9, injury 10, casualty 6').expect({ asks: 'away turn' });
  });
});

describe('Star Player Points', () => {
  const league = (players, ball) => position(players, { clubs: [], ball });
  const earned = (game, id) => {
    const { completions, casualties, interceptions, touchdowns } = game.result(id);
    return Object.fromEntries(
      Object.entries({ completions, casualties, interceptions, touchdowns }).filter(([, n]) => n),
    );
  };
  const PASS = { a: '22,7', b: '25,7' };

  test('the thrower earns the completion, and the catcher the touchdown', () => {
    const game = league(PASS, 'a').throw('b', 'pass 6, catch 6');
    expect([earned(game, 'a'), earned(game, 'b')]).toEqual([{ completions: 1 }, { touchdowns: 1 }]);
  });

  test('an inaccurate pass that is caught, and a hand-off, are no completion', () => {
    const scattered = league(PASS, 'a').throw('b', 'pass 2, scatter W N SE, catch 6').expect({ score: '1-0' });
    const handed = league({ ...PASS, a: '24,7' }, 'a')
      .handOff('b', 'catch 6')
      .expect({ score: '1-0' });
    expect([earned(scattered, 'a'), earned(handed, 'a')]).toEqual([{}, {}]);
  });

  test('the interceptor earns an interception', () => {
    const game = league({ a: '8,7', b: '14,7', x: '11,7' }, 'a').throw('b').choose('x', 'interception 6');
    expect([earned(game, 'a'), earned(game, 'x')]).toEqual([{}, { interceptions: 1 }]);
  });

  test('both parties to a block earn a casualty when both are carried off', () => {
    const game = league(CONTACT).block(
      'x',
      'block both-down, armour 9 9, injury 10, casualty 1, injury 10, casualty 6',
    );
    expect([earned(game, 'a'), earned(game, 'x')]).toEqual([{ casualties: 1 }, { casualties: 1 }]);
    expect([game.result('a').fate, game.result('x').fate]).toEqual(['dead', 'badly hurt']);
  });

  test('a foul and the crowd earn none', () => {
    const fouled = league({ a: '10,7', x: '11,7 prone' }).foul('x', 'foul 4 5, injury 10, casualty 1');
    const surfed = league({ a: '10,1', x: '10,0' }).block('x', 'block down').decline('injury 10, casualty 1');
    expect([earned(fouled, 'a'), earned(surfed, 'a')]).toEqual([{}, {}]);
  });
});
