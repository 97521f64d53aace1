import { expect, test } from 'vitest';
import { Match } from '../match.ts';
import { Fingerprint } from './fingerprint.ts';
import { POSITION_BYTES } from './layout.ts';
import { State } from './state.ts';
import { Side } from './terms.ts';

test('positions have the same fingerprint exactly when they are the same', () => {
  const root = new Match({ home: 'human', away: 'orc', rules: 'classic', seed: 1 });
  const match = root.clone();
  const fingerprint = new Fingerprint(match.state);
  const tidied = new State(match.fixture);
  const pairs = [];
  for (let seed = 0; seed < 1500; seed++) {
    if (seed % 10 === 0) root.copyFrom(match);
    match.copyFrom(root).reseed(seed);
    for (let step = 0; step < 3 && !match.over; step++) {
      const legal = match.legalActions();
      match.apply(legal[match.view(match.side).random(legal.length)]);
      tidied.copyFrom(match.state);
      tidied.clearLeftovers();
      pairs.push([fingerprint.ofPosition(), tidied.bytes.subarray(0, POSITION_BYTES).join()]);
    }
  }
  const distinct = new Set(pairs.map(String)).size;
  expect(distinct).toBeGreaterThan(1000);
  expect(distinct).toBeLessThan(pairs.length);
  expect(new Set(pairs.map(([hash]) => hash)).size).toBe(distinct);
  expect(new Set(pairs.map(([, bytes]) => bytes)).size).toBe(distinct);
});

test("a side's notes count only where they are asked for", () => {
  const match = new Match({ home: 'human', away: 'orc', seed: 1 });
  const fingerprint = new Fingerprint(match.state);
  const all = () => [fingerprint.ofPosition(), fingerprint.withNotes(Side.Home), fingerprint.withNotes(Side.Away)];
  const before = all();
  match.view(Side.Away).notes[31] = 1;
  expect(all().map((hash, at) => hash === before[at])).toEqual([true, true, false]);
});
