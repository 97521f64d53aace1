/** What the `teams` commands do. */
import { extname } from 'node:path';
import { FORMATION_USES, type Formation } from '../env/formations/formation.ts';
import { formationToJson } from '../env/formations/read-formation.ts';
import { InputError, printable, within } from '../env/input/input-error.ts';
import { pitchOf, type PitchSize } from '../env/pitch.ts';
import { checkTeam } from '../env/teams/check.ts';
import { formationsFor } from '../env/teams/lineup-of.ts';
import { fittedTo } from '../env/teams/own-formations.ts';
import { raceOf } from '../env/teams/races.ts';
import { READY_TEAMS } from '../env/teams/ready-teams.ts';
import { teamOf, teamToJson, type Team } from '../env/teams/team.ts';
import { teamCost, teamRating } from '../env/teams/value.ts';
import { loadFormation, loadRuleset, loadTeam } from '../experiments/files/load.ts';
import { writeNewFile } from '../experiments/files/save.ts';
import { teamToCsv } from '../experiments/files/team-csv.ts';
import { jsonText } from '../experiments/runs/files.ts';
import { checkText, formationsText, listText, teamText } from './team-text.ts';

interface Output {
  readonly json?: boolean;
}

function priced(team: Team): object {
  return { ...team, cost: teamCost(team), rating: teamRating(team) };
}

export function list({ json }: Output): void {
  const teams = READY_TEAMS.map(({ name }) => teamOf(name));
  console.log(json ? jsonText(teams.map(priced)) : listText(teams));
}

export function show(source: string | undefined, { json }: Output): void {
  if (source === undefined) return list({ json });
  const team = loadTeam(source);
  console.log(json ? jsonText(priced(team)) : teamText(team));
}

export function check(sources: readonly string[], options: Output & { readonly rules: string }): void {
  const rules = loadRuleset(options.rules);
  const checks = sources.map(loadTeam).map((team) => ({ name: team.name, ...checkTeam(team, rules) }));
  console.log(options.json ? jsonText(checks) : checks.map((found) => checkText(found.name, found)).join('\n'));
  const illegal = sources.filter((_, index) => !checks[index].legal);
  if (illegal.length > 0) throw new InputError(`Not legal under the ${rules.name} rules: ${illegal.join(', ')}.`);
}

export function exportTeam(source: string, { out, format }: { readonly out?: string; readonly format?: string }): void {
  const team = loadTeam(source);
  const extension = extname(out ?? '')
    .slice(1)
    .toLowerCase();
  const asCsv = (format ?? extension) === 'csv';
  const namesFormat = ['csv', 'json'].includes(extension);
  if (format && namesFormat && format !== extension) {
    throw new InputError(`--format is ${format}, but the file's name ends in .${extension}.`);
  }
  if (!format && !namesFormat && extension) {
    throw new InputError(`A team cannot be written as .${extension}. End the name in .csv or .json, or give --format.`);
  }
  if (asCsv && FORMATION_USES.some((use) => team.formations[use].length > 0)) {
    console.error("A CSV cannot hold the team's own formations, so they are left out. JSON keeps them.");
  }
  const text = asCsv ? teamToCsv(team) : `${jsonText(teamToJson(team))}\n`;
  if (out === undefined) return void process.stdout.write(text);
  writeNewFile(out, text);
  console.error(`Wrote ${printable(out)}`);
}

/** Draws the formations in `paths`, or else all that the team may use. */
export function formations(
  paths: readonly string[],
  options: Output & { readonly team: string; readonly pitch: PitchSize },
): void {
  const team = loadTeam(options.team);
  const fitted = (path: string): Formation => {
    const formation = loadFormation(path);
    return within(printable(path), () => fittedTo(formation, raceOf(team.race), team.players));
  };
  const groups =
    paths.length > 0
      ? paths.map((path) => [path, [fitted(path)]] as const)
      : FORMATION_USES.map((use) => [use, formationsFor(team, use, pitchOf(options.pitch))] as const);
  if (options.json) {
    console.log(jsonText(Object.fromEntries(groups.map(([title, group]) => [title, group.map(formationToJson)]))));
  } else {
    console.log(groups.map(([title, group]) => `${printable(title)}\n\n${formationsText(group, team)}`).join('\n\n'));
  }
}
