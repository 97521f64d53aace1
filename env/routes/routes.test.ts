import { describe, expect, test } from 'vitest';
import { Act, declare, goTo, kindOf, squareOf } from '../actions/action.ts';
import { mirrorAction } from '../actions/kinds.ts';
import { SeededDice } from '../dice/seeded.ts';
import { Match } from '../match.ts';
import { barePosition } from '../rules/position.test-kit.ts';
import { squareAt, xOf, yOf } from '../square.ts';
import { Decision, PlayerAction, Side } from '../state/terms.ts';
import { Routes } from './routes.ts';

const SAMPLES = 1500;
const WALL = { v: '12,3', w: '12,5', x: '12,7', y: '12,9', z: '12,11' };
const routes = new Routes();

function start(players, settings = {}) {
  const { match } = barePosition({ ...players, m: '1,1' }, { rules: 'classic', ...settings });
  return match.rig({});
}

/** How often he arrives, when every skill and re-roll on offer is used, by him and against him. */
function sampled(position, goal) {
  const match = new Match(position.fixture, 0);
  let arrivals = 0;
  for (let seed = 0; seed < SAMPLES; seed++) {
    match.copyFrom(position).reseed(seed);
    match.apply(declare(PlayerAction.Move, 0));
    match.apply(goTo(goal), 'path');
    while (match.decision !== Decision.Action && match.decision !== Decision.Turn && !match.over) {
      match.apply(match.legalActions().find((action) => action !== Act.Decline));
    }
    const { state: s } = match;
    arrivals += Number(s.square(0) === goal && s.isStanding(0) && s.active === Side.Home && !match.over);
  }
  return arrivals / SAMPLES;
}

describe('route odds agree with sampled play', () => {
  test.each([
    ['Going For It twice', { a: '4,7' }, {}],
    ['Going For It on 4+ with Sure Feet and a re-roll', { a: '4,7 SureFeet' }, { rules: 'standard', rerolls: 1 }],
    ['through a screen', { a: '10,6', ...WALL }, {}],
    ['with Dodge and a re-roll', { a: '10,6 Dodge', ...WALL }, { rerolls: 1 }],
    ['with Pro', { a: '10,6 Pro', ...WALL }, {}],
    ['with Dodge against Tackle', { a: '10,6 Dodge', ...WALL, x: '12,7 Tackle', w: '12,5 Tackle' }, {}],
    ['with Break Tackle', { a: '10,6 st5 ag2 BreakTackle', ...WALL }, {}],
    ['with Stunty', { a: '10,6 Stunty', ...WALL }, {}],
    ['by a Leap', { a: '10,6 ag4 Leap', ...WALL }, {}],
    ['from Tentacles and a tail', { a: '11,7 st4', x: '10,7 Tentacles PrehensileTail' }, {}],
    ['from a Diving Tackle', { a: '11,7', x: '10,7 DivingTackle' }, {}],
    ['to a marked ball with Sure Hands', { a: '10,6 SureHands', x: '15,6' }, { ball: '14,6' }],
  ])('%s', (_, players, settings) => {
    const position = start(players, settings);
    const goal = squareAt(players.a.startsWith('4,') ? 12 : 14, 6);
    const chance = routes.plan(position.state, 0).chance(goal, 0, 'rerolls' in settings);
    expect(chance).toBeGreaterThan(0.05);
    expect(chance).toBeLessThan(1);
    expect(Math.abs(sampled(position, goal) - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / SAMPLES));
  });
});

/** A mover among eight opponents, and the same seen from the other end. */
function scrum(seed) {
  const dice = new SeededDice(seed);
  const below = (count) => dice.roll(0, 1, count) - 1;
  const points = [
    ...new Map(Array.from({ length: 9 }, () => [9 + below(8), 3 + below(8)]).map((at) => [at.join(), at])).values(),
  ];
  const skills = ['', ' Dodge', ' Leap', ' Stunty', ' ag4 Leap Dodge', ' prone'][seed % 6];
  const laidOut = (ids, flip) =>
    start(
      Object.fromEntries(
        points.map(([x, y], index) => [ids[index], `${flip ? 25 - x : x},${y}${index === 0 ? skills : ''}`]),
      ),
      { ball: '0,14' },
    );
  return [laidOut('anopqrstu', false), laidOut('nabcdefgh', true)];
}

const SQUARES = Array.from({ length: 20 * 13 }, (_, cell) => squareAt(3 + (cell % 20), 2 + Math.floor(cell / 20)));
const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);

test('an estimate is never above the best odds, and is near them wherever they are fair', () => {
  const gaps = SEEDS.flatMap((seed) => {
    routes.plan(scrum(seed)[0].state, 0);
    const fair = SQUARES.filter((square) => routes.chance(square) > 0.4);
    return fair.map((square) => routes.chance(square) - routes.estimate(square));
  });
  expect(Math.min(...gaps)).toBeGreaterThan(-1e-9);
  expect(gaps.reduce((sum, each) => sum + each) / gaps.length).toBeLessThan(0.02);
});

test('routes are the same from either end', () => {
  const traced = (square) => {
    const moves = [];
    routes.trace(square, 0, { pushPath: (move) => moves.push(move) });
    return { moves, chance: routes.chance(square), estimate: routes.estimate(square) };
  };
  for (const seed of SEEDS) {
    const [home, away] = scrum(seed);
    routes.plan(home.state, 0);
    const mirrored = SQUARES.map(traced).map((route) => ({
      ...route,
      moves: route.moves.map((move) => mirrorAction(move, home.state.pitch)),
    }));
    routes.plan(away.state, 16);
    expect(SQUARES.map((square) => traced(squareAt(25 - xOf(square), yOf(square))))).toEqual(mirrored);
  }
});

test('a path action is offered for just the empty squares that a route reaches', () => {
  for (const seed of SEEDS) {
    const [match] = scrum(seed);
    match.apply(declare(PlayerAction.Move, 0));
    const offered = [...match.legalActions('path')].filter((action) => kindOf(action) === Act.GoTo).map(squareOf);
    routes.plan(match.state, 0);
    const reached = SQUARES.filter((square) => match.state.isEmpty(square) && routes.chance(square) > 0);
    expect(offered.filter((square) => SQUARES.includes(square))).toEqual(reached);
  }
});

test('a Blitz goes to the square with the best dice, and keeps one for the block', () => {
  const game = barePosition({ a: '7,7', x: '12,7', y: '10,6 st1 prone', z: '12,5', m: '1,1' }, { rules: 'classic' });
  game.declare('a', 'Blitz').goTo('x', 'block pushed');
  expect(yOf(game.match.state.square(0))).toBeGreaterThan(6);
  expect(game.match.state.squaresUsed).toBe(5);
});
