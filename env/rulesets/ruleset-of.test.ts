import { expect, test } from 'vitest';
import { Skill } from '../skills/skills.ts';
import { readRuleset, rulesetOf, rulesetToJson } from './ruleset-of.ts';
import { CLASSIC, STANDARD } from './ruleset.ts';

test('the built-in rulesets are found by name, and standard is the default', () => {
  expect(rulesetOf()).toMatchObject({ name: 'standard', goForIt: 4, rerollsPerTurn: null, weather: false });
  expect(rulesetOf('Classic')).toMatchObject({ name: 'classic', goForIt: 2, rerollsPerTurn: 1, weather: true });
  expect(() => rulesetOf('clasic')).toThrow('Did you mean "classic"?');
});

test('a file overrides the ruleset that it extends', () => {
  const file = { extends: 'classic', rerolls_per_turn: null, Budget: '1,250,000', bannedSkills: 'piling on, BLOCK' };
  const rules = rulesetOf(file);
  const changes = { rerollsPerTurn: null, budget: 1_250_000, bannedSkills: [Skill.Block, Skill.PilingOn] };
  expect(rules).toEqual({ ...CLASSIC, name: 'custom', ...changes });
  expect(rulesetOf(rulesetToJson(rules))).toEqual(rules);
  expect(rulesetOf(structuredClone(rules))).toEqual(rules);
});

test("a ruleset has a built-in one's name only if it starts from that one", () => {
  expect(readRuleset({ name: 'classic' })).toEqual(CLASSIC);
  expect(readRuleset({}, 'classic')).toEqual({ ...STANDARD, name: 'custom' });
});

test.each([
  [{ goForIt: 7 }, 'Ruleset: goForIt must be at most 6, not 7.'],
  [{ wether: true }, 'Unknown key "wether". Did you mean "weather"?'],
  [{ fouls: 'maybe' }, 'fouls must be true or false, not "maybe".'],
  [{ bannedSkills: ['Juggernaut'] }, 'Unknown skill "Juggernaut".'],
  [{ kickAfterTouchdown: 'loser' }, 'must be "scorer" or "swap", not "loser".'],
  [{ goForIt: 2, go_for_it: 3 }, 'has both "go_for_it" and another key that means "goForIt".'],
  [[], 'Ruleset must be an object, not a list.'],
])('%j is refused with the cause', (file, message) => {
  expect(() => rulesetOf(file)).toThrow(message);
});
