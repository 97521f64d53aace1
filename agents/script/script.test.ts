import { assert, describe, expect, test } from 'vitest';
import { mirrorAction } from '../../env/actions/kinds.ts';
import { randomSettings } from '../../env/checks/random-settings.ts';
import { Random } from '../../env/checks/random.ts';
import { mirroredDice } from '../../env/checks/twins.ts';
import { Match } from '../../env/match.ts';
import { PITCH_SIZES } from '../../env/pitch.ts';
import { Tally } from '../../env/state/tallies.ts';
import { Side } from '../../env/state/terms.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { coach, playOut, series } from '../play.test-kit.ts';
import { STYLES } from '../styles.ts';

const [balanced, quick, random] = ['balanced', 'quick', 'random'].map(coach);

describe('strength', () => {
  test.each(STYLES.map(({ name }) => name))('%s beats random', (name) => {
    expect(series(coach(name), random, 12).wins).toBeGreaterThan(0.9);
  });

  test('balanced beats random Humans with every race', () => {
    const wins = READY_TEAMS.map(({ name }) => series(balanced, random, 3, { home: name }).wins);
    expect(wins.reduce((sum, each) => sum + each) / wins.length).toBeGreaterThan(0.93);
  });

  test.each(PITCH_SIZES)('balanced beats random at %i a side under the standard rules', (pitch) => {
    expect(series(random, balanced, 10, { pitch, rules: 'standard' }).score).toBeLessThan(0.11);
  });

  test('balanced beats quick', () => {
    expect(series(balanced, quick, 60).score).toBeGreaterThan(0.62);
  });

  test('passing throws far more than cage, and bash blocks and fouls more than either', () => {
    const [passing, cage, bash] = ['passing', 'cage', 'bash'].map((name) => series(coach(name), quick, 30));
    const mean = (played, tally) => played.mean(Side.Home, tally);
    expect(mean(passing, Tally.Passes)).toBeGreaterThan(3 * mean(cage, Tally.Passes));
    for (const tally of [Tally.Blocks, Tally.Fouls]) {
      expect(mean(bash, tally)).toBeGreaterThan(Math.max(mean(passing, tally), mean(cage, tally)));
    }
  });
});

test('every style plays legally to the end, with any teams, skills, rules and pitch', () => {
  const coaches = [...STYLES.map(({ name }) => coach(name)), random];
  for (let seed = 0; seed < 150; seed++) {
    const draws = new Random(seed, 0);
    const match = new Match({ ...randomSettings(draws), seed });
    let decisions = 0;
    playOut(match, [draws.pick(coaches), draws.pick(coaches)], () =>
      assert(++decisions < 10_000, `Seed ${seed} hangs.`),
    );
    expect(match.over).toBe(true);
  }
});

test.each(['balanced', 'quick', 'passing'])('%s plays the same from either end', (name) => {
  const player = coach(name);
  const actionsOf = (match) => {
    const actions = [];
    playOut(match, [player, player], (action) => actions.push(action));
    return actions;
  };
  for (const [seed, { name: home }] of READY_TEAMS.entries()) {
    const match = new Match({ home, away: 'human', rules: 'classic', seed });
    const mirror = new Match({ home: 'human', away: home, rules: 'classic' })
      .rig({ dice: mirroredDice(seed) })
      .reset(0);
    expect(actionsOf(mirror).map((action) => mirrorAction(action, match.state.pitch))).toEqual(actionsOf(match));
  }
});

test('one coach plays interleaved matches as it plays each alone', () => {
  const start = (seed) => new Match({ home: 'skaven', away: 'orc', rules: 'classic', seed });
  const matches = [1, 2, 3].map(start);
  while (matches.some(({ over }) => !over)) {
    for (const match of matches.filter(({ over }) => !over))
      match.apply(balanced.decide(match.view(match.side)), 'path');
  }
  const alone = [1, 2, 3].map((seed) => playOut(start(seed), [coach('balanced'), coach('balanced')]));
  expect(matches.map((match) => match.save())).toEqual(alone.map((match) => match.save()));
});
