import { dirname, parse, resolve } from 'node:path';
import type { Formation } from '../../env/formations/formation.ts';
import { readGrid } from '../../env/formations/grid.ts';
import { readFormation } from '../../env/formations/read-formation.ts';
import { LONGEST_NAME } from '../../env/input/fields.ts';
import { printable, within } from '../../env/input/input-error.ts';
import { readRuleset, rulesetOf } from '../../env/rulesets/ruleset-of.ts';
import { RULESETS, type Ruleset } from '../../env/rulesets/ruleset.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { readTeam, teamOf, type Team } from '../../env/teams/team.ts';
import { pathIn } from './path-in.ts';
import { readTeamCsv } from './team-csv.ts';
import { parseJson, readUserFile } from './user-file.ts';

/** Hands `read` the file's text and the name for whatever it holds, and puts the path before any complaint. */
function load<Result>(path: string, read: (text: string, name: string) => Result): Result {
  const text = readUserFile(path);
  const name = printable(parse(path).name).slice(0, LONGEST_NAME).trim();
  return within(printable(path), () => read(text, name));
}

function isJson(path: string, text: string): boolean {
  return /\.json$/i.test(path) || text.trimStart().startsWith('{');
}

/** A formation file: JSON, or a grid of letters. */
export function loadFormation(path: string): Formation {
  return load(path, (text, name) =>
    isJson(path, text) ? readFormation(parseJson(text), name) : readGrid(name, text.split(/[\r\n]/)),
  );
}

/** A ready team, or a JSON or CSV file. Formations that the file refers to are read into the team. */
export function loadTeam(nameOrPath: string): Team {
  return loadTeamIn('.', nameOrPath);
}

/** The same, with a path taken from the folder `base`. */
export function loadTeamIn(base: string, nameOrPath: string): Team {
  const path = pathIn(base, nameOrPath, READY_TEAMS);
  if (!path) return teamOf(nameOrPath);
  return load(path, (text, name) => {
    const context = { name, loadFormation: (formation: string) => loadFormation(resolve(dirname(path), formation)) };
    return isJson(path, text) ? readTeam(parseJson(text), context) : readTeamCsv(text, context);
  });
}

/** A built-in ruleset, or a JSON file. */
export function loadRuleset(nameOrPath = 'standard'): Ruleset {
  return loadRulesetIn('.', nameOrPath);
}

/** The same, with a path taken from the folder `base`. */
export function loadRulesetIn(base: string, nameOrPath: string): Ruleset {
  const path = pathIn(base, nameOrPath, RULESETS);
  return path ? load(path, (text, name) => readRuleset(parseJson(text), name)) : rulesetOf(nameOrPath);
}
