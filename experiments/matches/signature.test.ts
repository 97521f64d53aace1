import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { coach, playOut } from '../../agents/play.test-kit.ts';
import { Match } from '../../env/match.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { sign } from './signature.ts';

/** Each race meets the next, under each ruleset. Every fifth pairing is on a small pitch. */
const MATCHES = ['classic', 'standard'].flatMap((rules) =>
  READY_TEAMS.map(({ name }, place) => ({
    home: name,
    away: READY_TEAMS[(place + 1) % READY_TEAMS.length].name,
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
  ['quick', 30, 'df6a9defe97fa388'],
  ['balanced', 30, '83b65afd87fc0fda'],
  ['cage', 8, '853edfe65ccfee33'],
  ['passing', 8, '8187f70a482a23ff'],
  ['bash', 8, '5f21e79e6c3e7de5'],
  ['pressure', 8, '8858306e7c22997c'],
])('%s plays %i seeded matches as it always has', (name, count, signature) => {
  expect(signatureOf(name, count)).toBe(signature);
});

test('search, which is too slow for whole matches here, signs run folders as it always has', () => {
  expect(sign('search')).toBe('b125e59ffdcd56ba');
});
