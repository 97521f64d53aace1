import { dirname } from 'node:path';
import { isRecord } from '../../env/input/fields.ts';
import { printable, within } from '../../env/input/input-error.ts';
import { nameKey } from '../../env/input/names.ts';
import type { Ruleset } from '../../env/rulesets/ruleset.ts';
import { scenarioOf, type Scenario, type ScenarioSource } from '../../env/scenarios/scenario.ts';
import { loadRulesetIn } from './load.ts';
import { readJsonFile } from './user-file.ts';

/** Puts `override` in place of the file's rules, or else reads the ruleset that it names. */
function withRules(json: Record<string, unknown>, folder: string, override?: Ruleset): Record<string, unknown> {
  const key = Object.keys(json).find((spelling) => nameKey(spelling) === 'rules') ?? 'rules';
  const rules = override ?? json[key];
  return { ...json, [key]: typeof rules === 'string' ? loadRulesetIn(folder, rules) : rules };
}

/** A scenario file. Its `rules` may be a path from the file's own folder. `rules` given here override them. */
export function loadScenario(path: string, rules?: Ruleset): Scenario {
  const json = readJsonFile(path);
  return within(printable(path), () =>
    scenarioOf(isRecord(json) ? withRules(json, dirname(path), rules) : (json as ScenarioSource)),
  );
}
