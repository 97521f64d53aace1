import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { coach, playOut } from '../../agents/play.test-kit.ts';
import { Match } from '../../env/match.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { partsToSign } from './batch.ts';
import { readCoach } from './coach-spec.ts';
import { sign } from './signature.ts';

/** A race that is added later changes no signature. */
const TEAMS = READY_TEAMS.slice(0, 15);
/** Each race meets the next, under each ruleset. Every fifth pairing is on a small pitch. */
const MATCHES = ['classic', 'standard'].flatMap((rules) =>
  TEAMS.map(({ name }, place) => ({
    home: name,
    away: TEAMS[(place + 1) % TEAMS.length].name,
    rules,
    pitch: place % 5 === 4 ? 7 : 11,
  })),
);

function signatureOf(name, count) {
  const player = coach(name);
  const trace = [];
  for (const [seed, settings] of MATCHES.slice(0, count).entries()) {
    const match = new Match({ ...settings, seed });
    playOut(match, [player, player], (action) => trace.push(action, match.state.ball));
  }
  return hash('sha256', trace.join()).slice(0, 16);
}

// A speed-up must not change these. A change of rules, or of a coach's mind, does: then measure again what rests on them.
test.each([
  ['random', 30, 'c276aa2f793763cd'],
  ['quick', 30, '5d57144736bbbffd'],
  ['balanced', 30, '1b73bf7078a2bed5'],
  ['cage', 8, 'ced70087b677ffc7'],
  ['passing', 8, '786e65323be8465d'],
  ['bash', 8, '6b3a07ea5db779f8'],
  ['pressure', 8, '0742e4ecaefd8ecb'],
])('%s plays %i seeded matches as it always has', (name, count, signature) => {
  expect(signatureOf(name, count)).toBe(signature);
});

test('search, which is too slow for whole matches here, signs run folders as it always has', () => {
  expect(sign('search')).toBe('7ec741f867f68641');
});

test('a run with a model is signed for the script, and for the code that the model plays through', () => {
  expect(partsToSign(['neural', 'random'].map((name) => readCoach(name)))).toEqual([
    'engine',
    'balanced',
    'models',
    'random',
  ]);
  expect(sign('models')).toBe('bc07a438a323f813');
});
