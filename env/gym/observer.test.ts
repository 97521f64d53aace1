import { expect, test } from 'vitest';
import { Act, CELLS, declare } from '../actions/action.ts';
import { chooseAction, STYLES } from '../checks/random-players.ts';
import { randomSettings } from '../checks/random-settings.ts';
import { Random } from '../checks/random.ts';
import { mirroredDice } from '../checks/twins.ts';
import { Roll } from '../dice/dice.ts';
import { SKILLS } from '../skills/skills.ts';
import { squareAt } from '../square.ts';
import { Ball, Decision, NOBODY, PlayerAction, sideOf, Status } from '../state/terms.ts';
import { Env } from './env.ts';
import { Column, Field, FIELDS_START, Focus, Plane, PLAYER_BYTES, PLAYERS_START } from './observation.ts';

const at = (observation, plane, x, y) => observation[plane * CELLS + y * 26 + x];
const row = (observation, index) => observation.subarray(PLAYERS_START + index * PLAYER_BYTES).slice(0, PLAYER_BYTES);

/** The first four planes, worked out square by square. */
function plainPlanes(s, side) {
  const planes = new Uint8Array(4 * CELLS);
  const stances = { [Status.Standing]: 1, [Status.Prone]: 2, [Status.Stunned]: 3 };
  for (let y = 0; y < s.pitch.height; y++) {
    for (let x = 0; x < s.pitch.width; x++) {
      const square = squareAt(x, y);
      const cell = y * 26 + (side === 0 ? x : s.pitch.width - 1 - x);
      const player = s.playerAt(square);
      if (player !== NOBODY) planes[(sideOf(player) === side ? 0 : CELLS) + cell] = stances[s.status(player)];
      planes[2 * CELLS + cell] = s.zonesOn(side, square);
      planes[3 * CELLS + cell] = s.zonesOn(1 - side, square);
    }
  }
  return planes;
}

test('an observation kept up to date equals one drawn afresh, and the one from a mirrored match', () => {
  const decisions = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed, 0);
    const settings = randomSettings(random);
    const env = new Env(settings);
    const fresh = new Env(settings);
    const league = settings.league && { bonusCards: settings.league.bonusCards.toReversed() };
    const mirrored = new Env({ ...settings, home: settings.away, away: settings.home, league });
    mirrored.match.rig({ dice: mirroredDice(seed) });
    mirrored.reset({ seed });
    let { observation, info } = env.reset({ seed });

    for (let over = false; !over;) {
      const { state, decision } = env.match;
      const action = env.mirror(chooseAction(state, env.match.legalActions(), STYLES[seed % STYLES.length], random));
      decisions.add(decision);
      ({ observation, info, terminated: over } = env.step(action));
      expect(Buffer.compare(mirrored.step(action).observation, observation)).toBe(0);
      if (random.below(10) > 0) continue;
      fresh.restore(env.save());
      expect(Buffer.compare(fresh.observe(), observation)).toBe(0);
      expect(Buffer.compare(plainPlanes(state, info.side), observation.subarray(0, 4 * CELLS))).toBe(0);
    }
  }
  expect(decisions.size).toBeGreaterThan(25);
});

test.each(SKILLS.map(({ name, skill }) => [name, skill]))('%s shows in its own bit', (name, skill) => {
  const home = { players: [{ at: [1, 1] }, { at: [9, 9] }] };
  const { observation } = new Env().reset({ scenario: { home, away: { players: [{ at: [5, 5], skills: [name] }] } } });
  const bits = new Uint8Array(8);
  bits[skill >> 3] = 1 << (skill & 7);
  expect(row(observation, 16).slice(Column.Skills)).toEqual(bits);
});

test('shows a failed dodge that may be re-rolled', () => {
  const env = new Env();
  env.match.rig({ dice: { roll: () => 1 } });
  env.reset({
    scenario: {
      ball: [10, 7],
      home: { rerolls: 2, players: [{ at: [10, 7], ma: 7, ag: 4 }] },
      away: { players: [{ at: [11, 7], av: 9 }] },
    },
  });
  env.step(declare(PlayerAction.Blitz, 0));
  const { observation } = env.step(Act.Step + 2);
  const fields = Object.fromEntries(
    Object.entries(Field).map(([name, place]) => [name, observation[FIELDS_START + place]]),
  );

  expect(fields).toMatchObject({
    Decision: Decision.Reroll,
    Roll: Roll.Dodge,
    RollNeeds: 3,
    OwnRerolls: 2,
    OwnTurn: 1,
  });
  expect(fields).toMatchObject({
    Actor: 1,
    Subject: 1,
    Carrier: 1,
    BallX: 12,
    BallY: 7,
    BlitzesLeft: 0,
    PassesLeft: 1,
  });
  expect(fields).toMatchObject({ MovementLeft: 6, SquaresLeft: 8, GoForItNeeds: 4, OwnMarker: 1, OpposingMarker: 0 });
  expect(Array.from(row(observation, 0).subarray(0, Column.Skills))).toEqual([
    Status.Standing,
    12,
    7,
    1,
    0,
    7,
    3,
    4,
    8,
  ]);
  expect(row(observation, 16)[Column.AV]).toBe(9);
  expect(at(observation, Plane.Ball, 11, 6)).toBe(Ball.Carried);
  expect(at(observation, Plane.Focus, 11, 6)).toBe(Focus.Subject);
  expect(at(observation, Plane.OpposingZones, 11, 6)).toBe(1);
});
