import { describe, expect, test } from 'vitest';
import { Act, ACTION_COUNT, CELLS, declare, goTo } from '../actions/action.ts';
import { IllegalActionError } from '../actions/illegal-action.ts';
import { Random } from '../checks/random.ts';
import { InputError } from '../input/input-error.ts';
import { Match } from '../match.ts';
import { squareAt } from '../square.ts';
import { PlayerAction, Side } from '../state/terms.ts';
import { Env } from './env.ts';
import { Field, FIELDS_START, Plane } from './observation.ts';

const CLASSIC = { home: 'human', away: 'orc', rules: 'classic' } as const;
const NEAR_THE_LINE = { ball: [24, 7], home: { players: [{ at: [24, 7] }] }, away: { players: [{ at: [3, 3] }] } };
const firstLegal = { decide: (view) => view.legalActions()[0] };

function* play(env, seed, most = Infinity) {
  const random = new Random(seed, 0);
  for (let steps = 0; steps < most; steps++) {
    const legal = env.legalActions();
    const result = env.step(legal[random.below(legal.length)]);
    yield result;
    if (result.terminated || result.truncated) return;
  }
}

const trace = (env, seed) =>
  Array.from(play(env, seed), ({ observation, reward }) => [Buffer.from(observation).toString('latin1'), reward]);

function score(env) {
  env.step(declare(PlayerAction.Move, 0));
  return env.step(Act.Step + 4);
}

describe('reset', () => {
  test('plays the match of that seed', () => {
    const env = new Env(CLASSIC);
    const match = new Match({ ...CLASSIC, seed: 5 });
    const random = new Random(1, 0);
    env.reset({ seed: 5 });
    while (!match.over) {
      const action = env.legalActions()[random.below(env.legalActions().length)];
      match.apply(env.mirror(action));
      expect(env.step(action).terminated).toBe(match.over);
    }
    expect(env.match.save()).toEqual(match.save());
  });

  test('without a seed follows from the last one given', () => {
    const seeds = () => {
      const env = new Env(CLASSIC);
      env.reset({ seed: 9 });
      return [1, 2, 3].map(() => (env.reset(), env.seed));
    };
    expect(seeds()).toEqual(seeds());
    expect(new Set([9, ...seeds()]).size).toBe(4);
  });

  test('goes back to whole matches after a scenario on another pitch', () => {
    const [env, fresh] = [new Env(CLASSIC), new Env(CLASSIC)];
    env.reset({ scenario: { pitch: 3, home: { players: [{ at: [1, 1] }] } } });
    env.reset({ seed: 2 });
    fresh.reset({ seed: 2 });
    expect(trace(env, 1)).toEqual(trace(fresh, 1));
  });
});

describe('step', () => {
  test.each(['square', 'path'])('the mask is the list, with %s actions', (actions) => {
    const env = new Env({ ...CLASSIC, actions });
    env.reset({ seed: 3 });
    let paths = 0;
    for (const _ of play(env, 3)) {
      const mask = env.actionMask();
      const masked = [...mask.keys()].filter((action) => mask[action] === 1);
      expect(masked).toEqual(Array.from(env.legalActions()).toSorted((a, b) => a - b));
      paths += masked.filter((action) => action >= Act.GoTo).length;
    }
    expect(paths > 0).toBe(actions === 'path');
  });

  test('rewards the side that acted with the result alone', () => {
    const env = new Env({ scenario: NEAR_THE_LINE });
    env.reset();
    expect(env.step(declare(PlayerAction.Move, 0))).toMatchObject({ reward: 0, info: { rewards: [0, 0] } });
    expect(env.step(Act.Step + 4)).toMatchObject({
      reward: 1,
      terminated: true,
      truncated: false,
      info: { side: Side.Home, rewards: [1, -1] },
    });
    expect(() => env.step(Act.EndTurn)).toThrow(/Call reset/);
  });

  test('the away side acts in mirrored terms, and its win is its reward', () => {
    const scenario = { ball: [2, 7], home: { players: [{ at: [20, 3] }] }, away: { players: [{ at: [2, 7] }] } };
    const env = new Env({ scenario, actions: 'path' });
    env.reset();
    const { observation, info } = env.step(Act.EndTurn);
    expect(info.side).toBe(Side.Away);
    expect(observation[Plane.Own * CELLS + 7 * 26 + 23]).toBe(1);
    env.step(declare(PlayerAction.Move, 0));
    expect(env.step(goTo(squareAt(25, 7)))).toMatchObject({ reward: 1, info: { rewards: [-1, 1] } });
  });

  test('an illegal action says why, and changes nothing', () => {
    const env = new Env({ scenario: NEAR_THE_LINE });
    env.reset();
    const before = env.save();
    expect(() => env.step(declare(PlayerAction.Block, 0))).toThrow(/no standing opponent is next to him/);
    for (const bad of [-1, 1.5, NaN, ACTION_COUNT, '0', undefined, null]) {
      expect(() => env.step(bad)).toThrow(IllegalActionError);
    }
    expect(env.save()).toEqual(before);
  });

  test('truncates at maxSteps, which is not the end of the match', () => {
    const env = new Env({ ...CLASSIC, maxSteps: 20 });
    env.reset({ seed: 1 });
    const results = [...play(env, 1)];
    expect(results).toHaveLength(20);
    expect(results.at(-1)).toMatchObject({ truncated: true, terminated: false, reward: 0 });
  });

  test('a caller who writes over the arrays spoils no later step', () => {
    const [env, untouched] = [new Env(CLASSIC), new Env(CLASSIC)];
    env.reset({ seed: 4 }).observation.fill(9);
    env.actionMask().fill(1);
    env.legalActions().fill(0);
    untouched.reset({ seed: 4 });
    expect(env.actionMask()).toEqual(untouched.actionMask());
    expect(trace(env, 2)).toEqual(trace(untouched, 2));
  });
});

describe('an opponent', () => {
  test.each(['home', 'away'])('makes every decision but those of %s', (side) => {
    const env = new Env({ ...CLASSIC, opponent: firstLegal, side });
    const sides = new Set([env.reset({ seed: 1 }).info.side, ...play(env, 1).map(({ info }) => info.side)]);
    expect([...sides]).toEqual([side === 'home' ? Side.Home : Side.Away]);
    expect(env.match.over).toBe(true);
  });

  test('that plays illegally is blamed, and ends the episode, so that the caller cannot play its side', () => {
    const env = new Env({ scenario: NEAR_THE_LINE, opponent: { decide: () => ACTION_COUNT } });
    env.reset();
    expect(() => env.step(Act.EndTurn)).toThrow(`The opponent played illegally, in the match of seed ${env.seed}: `);
    expect(() => env.step(Act.EndTurn)).toThrow(/Call reset/);
  });

  test('keeps its side when a snapshot is restored', () => {
    const [home, away] = ['home', 'away'].map((side) => new Env({ opponent: firstLegal, side }));
    home.reset({ seed: 1 });
    expect(() => away.restore(home.save())).toThrow(/opponent's side/);
  });
});

describe('shaping', () => {
  test('sums to the result, and rewards a touchdown', () => {
    const env = new Env({ pitch: 1, shaping: true });
    let shaped = 0;
    for (let seed = 0; seed < 20; seed++) {
      env.reset({ seed });
      const rewards = Array.from(play(env, seed), ({ info }) => info.rewards[Side.Home]);
      const result = Math.sign(env.match.score(Side.Home) - env.match.score(Side.Away));
      expect(rewards.reduce((sum, reward) => sum + reward)).toBeCloseTo(result, 9);
      shaped += rewards.slice(0, -1).filter((reward) => reward !== 0).length;
    }
    expect(shaped).toBeGreaterThan(20);

    const scoring = new Env({ scenario: { ...NEAR_THE_LINE, playOn: true }, shaping: true });
    scoring.reset();
    expect(score(scoring).reward).toBeGreaterThan(0);
  });
});

describe('copies', () => {
  test('a clone and a restored environment play on identically, into the next episode', () => {
    const options = { ...CLASSIC, actions: 'path', maxSteps: 150 };
    const env = new Env(options);
    env.reset({ seed: 8 });
    const { observation } = [...play(env, 1, 60)].at(-1);
    const restored = new Env(options);
    restored.restore(structuredClone(env.save()));
    const copies = [env.clone(), restored];
    for (const copy of copies) expect(copy.observe()).toEqual(observation);
    expect(observation[FIELDS_START + Field.Half]).toBeGreaterThan(0);

    const future = (each) => [trace(each, 2), (each.reset(), each.seed)];
    const expected = future(env);
    expect(expected[0]).toHaveLength(90);
    for (const copy of copies) expect(future(copy)).toEqual(expected);
  });

  test('a snapshot of other teams is refused', () => {
    const env = new Env(CLASSIC);
    expect(() => new Env().restore(env.save())).toThrow(/other teams, rules or settings/);
  });
});

test.each([
  [{ actoins: 'path' }, /Did you mean "actions"/],
  [{ actions: 'paths' }, /must be "square" or "path"/],
  [{ side: 'away' }, /needs an opponent/],
  [{ opponent: {} }, /decide/],
  [{ maxSteps: 0 }, /above 0/],
  [{ shaping: { advance: '1' } }, /shaping.advance must be a number/],
  [{ home: 'humna' }, /Did you mean "human"/],
  [{ pitch: 4 }, /no pitch for 4/],
])('%j is refused', (options, message) => {
  expect(() => new Env(options)).toThrow(InputError);
  expect(() => new Env(options)).toThrow(message);
});
