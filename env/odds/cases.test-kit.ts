/** Plans whose odds are known without the engine. */
import { act, at, move, scene, type Json } from './plans.test-kit.ts';

type Case = readonly [name: string, scenario: Json, chance: number];

const skills = (...names: string[]) => ({ skills: names });
const BLOCK = skills('Block');
const down = { goal: { down: 'x' } };

/** `a` blocks `x` in the open. */
export const duel = (a = {}, x = {}, rest = {}): Json =>
  scene([at('a', 10, 7, a)], [at('x', 11, 7, x)], [act('a', 'block', 'x')], rest);
/** `a` dodges away from `x`. */
const flight = (a = {}, x = {}, plan = [move('a', [11, 7])]) => scene([at('a', 10, 7, a)], [at('x', 9, 7, x)], plan);
const twoDodges = (a = {}, rerolls = 0) =>
  scene([at('a', 10, 7, { ag: 5, ...a })], [at('x', 9, 7)], [move('a', [10, 8], [11, 9])], { rerolls });
const pickUp = (a = {}, away: Json[] = [], rest = {}) =>
  scene([at('a', 10, 7, a)], away, [move('a', [11, 7])], { ball: [11, 7], ...rest });
const dodger = { ag: 4, ...skills('Dodge') };

/** From the tests of BloodBowlActionCalculator and botbowl. */
// prettier-ignore
export const PUBLISHED: readonly Case[] = [
  ['one die with Block', duel(BLOCK), 5 / 6],
  ['one die with Block and a re-roll', duel(BLOCK, {}, { rerolls: 1 }), 35 / 36],
  ['two dice with Block and a re-roll', duel({ st: 4, ...BLOCK }, {}, { rerolls: 1 }), 1295 / 1296],
  ['two dice fell a player with Block', duel({ st: 4, ...BLOCK }, BLOCK, down), 5 / 9],
  ['two 2+ dodges with a re-roll', twoDodges({}, 1), 25 / 27],
  ['two 2+ dodges with Dodge', twoDodges(skills('Dodge')), 25 / 27],
  ['two 2+ dodges with Dodge and a re-roll', twoDodges(skills('Dodge'), 1), 1225 / 1296],
  ['two players with Dodge', scene([at('a', 10, 7, dodger), at('b', 8, 7, dodger)], [at('x', 9, 7)], [move('a', [11, 7]), move('b', [7, 7])]), 1225 / 1296],
  ['a dodge and two Going For It rolls', flight({ ma: 1 }, {}, [move('a', [11, 7], [12, 7], [13, 7])]), 25 / 54],
  ['a pick-up in the rain', pickUp({}, [], { weather: 'Pouring Rain' }), 1 / 2],
  ['a pick-up in two tackle zones with a re-roll', pickUp({}, [at('x', 12, 6), at('y', 12, 8)], { rerolls: 1 }), 5 / 9],
  ['AV 7 breaks 5 times in 12, once he is down', duel({}, { av: 7 }, { goal: { injured: 'x' } }), (1 / 3) * (5 / 12)],
];

/** Of the 512 scatters, 24 end on the target and 216 beside him, whence 1 bounce in 8 finds him. He then needs 4+. */
const STRAY = (24 / 512 + 216 / 512 / 8) / 2;
/** Injury rolls that remove a player, and armour rolls that break AV 8. */
const [REMOVES, BREAKS] = [15 / 36, 10 / 36];

const passing = (x: number, away: Json[] = [], a = {}, step = {}) =>
  scene([at('a', x, 7, a), at('b', 13, 7)], away, [act('a', 'pass', 'b', step)], { ball: 'a', goal: { holding: 'b' } });
const handOff = (goal = {}) =>
  scene([at('a', 10, 7), at('b', 11, 7)], [], [act('a', 'hand-off', 'b')], { ball: [10, 7], goal });
const foul = (goal = {}) =>
  scene([at('a', 10, 7)], [at('x', 11, 7, { av: 7, state: 'prone' })], [act('a', 'foul', 'x')], { goal });
const surf = (x = {}, goal = {}) =>
  scene([at('a', 10, 1, BLOCK)], [at('x', 10, 0, x)], [act('a', 'block', 'x')], { goal });
const chain = (y = {}) =>
  scene(
    [at('a', 10, 2)],
    [at('x', 10, 1), at('y', 10, 0, y), at('v', 9, 0), at('w', 11, 0)],
    [act('a', 'block', 'x')],
    { goal: { down: 'y' } },
  );

// prettier-ignore
export const WORKED: readonly Case[] = [
  ['a quick pass', passing(10), (4 / 6) * (4 / 6) + STRAY / 6],
  ['a pass to a square', passing(10, [], {}, { target: [13, 7] }), (4 / 6) * (4 / 6) + STRAY / 6],
  ['a short pass over an interceptor', passing(7, [at('x', 10, 7)]), (5 / 6) * ((3 / 6) * (4 / 6) + (2 / 6) * STRAY)],
  ['a Hail Mary Pass', passing(1, [at('x', 5, 7)], skills('Hail Mary Pass'), { hailMary: true }), (5 / 6) * STRAY],
  // A dropped ball comes back to b by way of a, and is dropped again, once in 256 times.
  ['a hand-off that bounces to and fro', handOff({ holding: 'b' }), 2 / 3 + 1 / 3 / 255],
  ['a hand-off that either may end up with', handOff(), 2 / 3 + 1 / 3 / 15],
  ['a foul without a double', foul(), 5 / 6],
  ['a foul that injures', foul({ injured: true }), 12 / 36],
  ['a foul that removes', foul({ removed: ['x'] }), (12 / 36) * REMOVES],
  ['a player in the crowd is down', surf(BLOCK, { down: 'x' }), 4 / 6],
  ['the crowd removes', surf({}, { removed: 'x' }), (4 / 6) * REMOVES + (1 / 6) * BREAKS * REMOVES],
  ['Side Step keeps out of the crowd', surf(skills('Block', 'Side Step'), { down: 'x' }), 2 / 6],
  ['a chain into the crowd', chain(), 4 / 6],
  ['Stand Firm stops the chain', chain(skills('Stand Firm')), 0],
  ['Frenzy blocks up to MA times', duel(skills('Block', 'Frenzy'), BLOCK, down), (1 - 3 ** -6) / 2],
  ['away picks from two dice', duel({}, { st: 4 }, down), (2 / 6) ** 2],
  ['away picks from three dice, and home re-rolls', duel({}, { st: 7 }, { rerolls: 1 }), 1 - (1 - (4 / 6) ** 3) ** 2],
  ['Piling On is used where it helps', duel(skills('Piling On'), {}, { goal: { injured: 'x' } }), (2 / 6) * (26 / 36)],
  ['Foul Appearance stops a block', duel(BLOCK, skills('Foul Appearance')), (5 / 6) ** 2],
  ['a Multiple Block', scene([at('a', 10, 7, { st: 6, ...skills('Multiple Block') })], [at('x', 11, 7), at('y', 11, 8)], [act('a', 'block', ['x', 'y'])], { goal: { down: true } }), 2 / 6],
  ['Pro', pickUp(skills('Pro')), 2 / 3 + (1 / 3) * (1 / 2) * (2 / 3)],
  ["a Leader's re-roll", pickUp(skills('Leader')), 8 / 9],
  ['Bone Head', scene([at('a', 10, 7, skills('Bone Head'))], [], [move('a')]), 5 / 6],
  ['standing up with MA 2', scene([at('a', 10, 7, { ma: 2, state: 'prone' })], [], [move('a')]), 1 / 2],
  ['standing up costs three squares', scene([at('a', 10, 7, { ma: 4, state: 'prone' })], [], [move('a', [11, 7], [12, 7])]), 5 / 6],
  ['a Leap', flight({ ag: 4, ...skills('Leap') }, {}, [move('a', [8, 7])]), 4 / 6],
  ['a path that begins where he stands', flight({}, {}, [move('a', [10, 7], [11, 7])]), 2 / 3],
  ['Tentacles hold him', flight({}, skills('Tentacles')), (2 / 6) * (2 / 3)],
  ['a failed dodge with Stand Firm', flight(skills('Stand Firm')), 2 / 3],
  ['Diving Tackle', flight({}, skills('Diving Tackle')), (2 / 3) * (3 / 6)],
  ['Shadowing', flight({}, skills('Shadowing'), [move('a', [11, 7], [12, 7])]), (2 / 3) * (15 / 36 + (21 / 36) * (2 / 3))],
  // The dodger wins with a total t in t - 1 ways of 36. Pro works on a 4+, and 7 - t faces then match him: 35 in 432 in all.
  ['Shadowing with Pro', flight({}, skills('Shadowing', 'Pro'), [move('a', [11, 7], [12, 7])]), (2 / 3) * (15 / 36 - 35 / 432 + (21 / 36 + 35 / 432) * (2 / 3))],
  ['Hypnotic Gaze', flight(skills('Hypnotic Gaze'), {}, [{ ...move('a'), gaze: 'x', after: [[11, 7]] }]), 1 / 2 + (1 / 2) * (2 / 3)],
  // He has to dodge away only after Both Down.
  ['a blitz, and on', scene([at('a', 9, 7, BLOCK)], [at('x', 11, 7, BLOCK)], [act('a', 'blitz', 'x', { path: [[10, 7]], after: [[9, 7]] })]), 4 / 6 + (1 / 6) * (2 / 3)],
  ['a square that only some results clear', scene([at('a', 10, 7, BLOCK), at('b', 11, 9)], [at('x', 11, 7, BLOCK)], [act('a', 'block', 'x'), move('b', [11, 8], [11, 7])]), 4 / 6],
  ['a touchdown', scene([at('a', 23, 7, { ma: 1 })], [], [move('a', [24, 7], [25, 7])], { ball: [24, 7], goal: { touchdown: true } }), (2 / 3) * (5 / 6)],
  ['a push that scores for away', scene([at('a', 2, 7, BLOCK)], [at('x', 1, 7, BLOCK)], [act('a', 'block', 'x')], { ball: 'x' }), 3 / 6],
  // A quick throw counts as short. Accurate, he lands on 4+; otherwise on 5+. 7 scatters in 512 hit a.
  ['a thrown team-mate', scene([at('a', 10, 7, skills('Throw Team-mate')), at('b', 10, 8, skills('Right Stuff'))], [], [act('a', 'pass', [13, 7], { teammate: 'b' })]), (3 / 6) * (3 / 6) + (3 / 6 - 2 / 6 / 512 * 7) * (2 / 6)],
];
