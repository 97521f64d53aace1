import { expect, test } from 'vitest';
import { namesOf } from '../enum.ts';
import { PlayerTally, Turnover } from '../state/tallies.ts';
import { Side } from '../state/terms.ts';
import { position } from './position.test-kit.ts';

const duel = (a = '', x = '', settings = {}) => position({ a: `10,7 ${a}`, x: `11,7 ${x}` }, settings);
const pass = (dice = '') => position({ a: '5,7', b: '11,7', x: '8,7' }, { ball: 'a' }).throw('b', dice);
const lifting = () => position({ a: '10,7 ThrowTeammate', b: '9,7 RightStuff' }).lift('b');

test.each([
  ['Block', () => duel().block('x', 'block attacker-down, armour 2')],
  ['Dodge', () => duel().step('9,7', 'dodge 1, armour 2')],
  ['GoForIt', () => duel('ma1').step('9,7', 'dodge 6').step('8,7', 'go-for-it 1, armour 2')],
  ['Leap', () => duel('Leap').leap('8,7', 'leap 1, armour 2')],
  ['PickUp', () => duel('', 'prone', { ball: '9,7' }).step('9,7', 'pick-up 1, scatter N')],
  ['Fumble', () => pass().decline('pass 1, scatter N')],
  ['Incomplete', () => pass().decline('pass 4, catch 1, scatter N')],
  ['Interception', () => pass().choose('x', 'interception 6')],
  ['Landing', () => lifting().aim('13,7', 'pass 4, landing 1, armour 2')],
  ['SentOff', () => duel('', 'prone').foul('x', 'foul 1 1')],
])('a turnover is counted once, as %s', (cause, play) => {
  const { state } = play().expect({ Turnovers: '1-0', asks: 'away turn' }).match;
  expect(namesOf(Turnover).filter((name) => state.turnovers(Side.Home, Turnover[name]) > 0)).toEqual([cause]);
});

test.each([
  ['Blocks', 'a', () => duel().block('x', 'block pushed').expect({ Blocks: '1-0' })],
  ['Fouls', 'a', () => duel('', 'prone').foul('x', 'foul 1 2').expect({ Fouls: '1-0' })],
  ['Completions', 'a', () => pass().decline('pass 4, catch 3').expect({ Passes: '1-0', Completions: '1-0' })],
  ['Interceptions', 'x', () => pass().choose('x', 'interception 6').expect({ Passes: '1-0', Interceptions: '0-1' })],
  [
    'Touchdowns',
    'a',
    () =>
      position({ a: '24,7' }, { ball: '25,7' }).step('25,7', 'pick-up 3').expect({ PickUps: '1-0', Touchdowns: '1-0' }),
  ],
])('%s are credited to the side and to the player', (tally, id, play) => {
  const game = play();
  const credited = namesOf(PlayerTally).filter(
    (name) => game.match.state.playerTally(game.player(id), PlayerTally[name]) === 1,
  );
  expect(credited).toEqual([tally]);
});
