/** Each input gives an `InputError`, or a result that can be played and that reads back as itself. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deploy } from '../../env/formations/deploy.ts';
import { readGrid } from '../../env/formations/grid.ts';
import { formationToJson, readFormation } from '../../env/formations/read-formation.ts';
import { setUpFaults } from '../../env/formations/set-up.test-kit.ts';
import { InputError } from '../../env/input/input-error.ts';
import { Match } from '../../env/match.ts';
import { odds } from '../../env/odds/odds.ts';
import { FULL_PITCH, PITCHES, pitchOf } from '../../env/pitch.ts';
import { readRuleset, rulesetToJson } from '../../env/rulesets/ruleset-of.ts';
import { CLASSIC } from '../../env/rulesets/ruleset.ts';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { checkTeam } from '../../env/teams/check.ts';
import { lineupOf } from '../../env/teams/lineup-of.ts';
import { readTeam, teamOf, teamToJson } from '../../env/teams/team.ts';
import scenario from '../../examples/scenarios/block-and-pick-up.json' with { type: 'json' };
import { readTeamCsv, teamToCsv } from './team-csv.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);

const example = (name) => readFileSync(join(import.meta.dirname, '../../examples/teams', name), 'utf8');
const stored = (json) => JSON.parse(JSON.stringify(json));

// prettier-ignore
const word = fc.constantFrom(
  '', ' ', ',', ';', '"', '\n', '\t', '-', 'x', 'S', '0', '99', '=1', '\u001b', '\ud800', '__proto__', 'constructor',
  'Block', 'Spikes', '+1 ST', '-1 AG', 'M', 'Ogre', 'Lineman', 'zone', 'classic', 'name', 'count', 'grid', 'extraSt',
);
const anyValue = fc.oneof(word, fc.integer({ min: -1, max: 17 }), fc.double(), fc.jsonValue({ maxDepth: 2 }));

/** Every path to a value within `json`. */
function pathsIn(json) {
  if (typeof json !== 'object' || json === null) return [];
  return Object.keys(json).flatMap((key) => [[key], ...pathsIn(json[key]).map((path) => [key, ...path])]);
}

/** Valid JSON with one value replaced, removed or given a new neighbour. Wholly random JSON fails too early. */
function damagedJson(json) {
  const edit = fc.tuple(
    fc.constantFrom(...pathsIn(json)),
    fc.option(word, { freq: 2 }),
    fc.option(anyValue, { nil: undefined }),
  );
  const damaged = edit.map(([path, newKey, value]) => {
    const copy = structuredClone(json);
    const parent = path.slice(0, -1).reduce((node, key) => node[key], copy);
    Object.defineProperty(parent, newKey ?? path.at(-1), { value, enumerable: true });
    return stored(copy);
  });
  return fc.oneof({ arbitrary: damaged, weight: 9 }, { arbitrary: anyValue, weight: 1 });
}

function damagedText(text) {
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(2), word);
  const splice = (result, [at, cut, insert]) => result.slice(0, at) + insert + result.slice(at + cut);
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => edits.reduce(splice, text));
}

function checkTeamResult(team) {
  expect(readTeam(stored(teamToJson(team)))).toEqual(team);
  expect(readTeamCsv(teamToCsv(team)).players).toEqual(team.players);
  expect(checkTeam(team, CLASSIC).rating).toBeGreaterThan(0);
  for (const pitch of PITCHES) {
    const { players, attack, defence } = lineupOf(team, pitch, CLASSIC);
    expect([...attack, ...defence].flatMap((each) => setUpFaults(each, pitch, [...players.keys()]))).toEqual([]);
  }
}

function checkFormationResult(formation) {
  expect(readFormation(stored(formationToJson(formation)))).toEqual(formation);
  const { players } = lineupOf(teamOf('human'), FULL_PITCH, CLASSIC);
  const deployment = deploy(formation, players, true);
  const sides = players.map((_, slot) => [...players.keys()].slice(slot));
  expect(sides.flatMap((side) => setUpFaults(deployment, pitchOf(formation.pitch), side))).toEqual([]);
}

function checkRulesetResult(rules) {
  expect(readRuleset(stored(rulesetToJson(rules)))).toEqual(rules);
}

function checkScenarioResult(opening) {
  const match = new Match(opening.fixture, 1).reset(1, opening);
  for (let decision = 0; !match.over; decision++) {
    const legal = match.legalActions();
    match.apply(legal[decision % legal.length]);
  }
  expect(match.state.half).toBe(1);
}

function checkOddsResult({ success, extraReroll }) {
  expect([0, success, extraReroll.success, 1]).toEqual([0, success, extraReroll.success, 1].toSorted((a, b) => a - b));
}

const formation = JSON.parse(example('deep-pass.json'));
const team = { ...JSON.parse(example('reavers.json')), formations: { attack: [formation], defence: ['deep'] } };
const ruleset = { ...rulesetToJson(CLASSIC), ...JSON.parse(example('open-play.json')) };

test.each([
  ['team JSON', damagedJson(team), readTeam, checkTeamResult],
  ['team CSV', damagedText(example('bog-runners.csv')), readTeamCsv, checkTeamResult],
  ['formation JSON', damagedJson(formation), readFormation, checkFormationResult],
  [
    'formation grid',
    damagedText(example('screen.txt')),
    (text) => readGrid('a', text.split('\n')),
    checkFormationResult,
  ],
  ['ruleset', damagedJson(ruleset), readRuleset, checkRulesetResult],
  ['scenario', damagedJson(scenario), scenarioOf, checkScenarioResult],
  ['plan', damagedJson(scenario), odds, checkOddsResult],
])('a damaged %s', async (_, inputs, read, check) => {
  const messages = [];
  let results = 0;
  const property = fc.property(inputs, (input) => {
    let result;
    try {
      result = read(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages.push(error.message);
      return;
    }
    results++;
    check(result);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS });
  expect(messages.filter((message) => /\p{Cc}|undefined|\[object/u.test(message))).toEqual([]);
  expect(Math.min(results, messages.length)).toBeGreaterThan(RUNS / 50);
});
