import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { fields, isRecord, label } from '../../env/input/fields.ts';
import { InputError, quoted } from '../../env/input/input-error.ts';
import { lookUp } from '../../env/input/names.ts';
import { parseWith } from '../../env/input/parse.ts';
import { readRuleset, rulesetToJson } from '../../env/rulesets/ruleset-of.ts';
import { readTeam, teamToJson } from '../../env/teams/team.ts';
import { loadFormation, loadRulesetIn, loadTeamIn } from '../files/load.ts';
import { pathIn } from '../files/path-in.ts';
import { DEFAULTS } from '../limits.ts';
import { coachWithSettings, NAMED_COACHES, readCoach, type CoachSpec } from './coach-spec.ts';

/** A built-in name, a path, or what the file would hold. */
export type Source = string | object;

/** `[COACH@]TEAM`, or its parts. */
export type ContestantSource = string | { readonly name?: string; readonly coach?: Source; readonly team: Source };

/** Teams and rulesets travel and are stored in their versioned file forms, which their own readers check. */
export type NamedFile = Readonly<Record<string, unknown>> & { readonly name: string };

export interface Contestant {
  readonly name: string;
  readonly coach: CoachSpec;
  readonly team: NamedFile;
}

const source = z.custom<Source>((value) => typeof value === 'string' || isRecord(value));
const contestantParts = fields({ name: z.optional(label), coach: z.optional(source), team: source });

/** Paths are relative to `base`. */
export function readContestant(given: unknown, base = '.'): Contestant {
  if (typeof given !== 'string' && !isRecord(given)) {
    throw new InputError(`A contestant is "COACH@TEAM", "TEAM" or an object with a team, not ${quoted(given)}.`);
  }
  const parts: Exclude<ContestantSource, string> =
    typeof given === 'string' ? partsOf(given, base) : parseWith(contestantParts, given, 'Contestant');
  const coachSource = parts.coach ?? DEFAULTS.coach;
  const coach = typeof coachSource === 'string' ? readCoach(coachSource, base) : coachWithSettings(coachSource);
  const team = readTeamFile(parts.team, base);
  return { name: parts.name || (hasDefaultCoach({ coach }) ? team.name : fullName({ coach, team })), coach, team };
}

export function readRules(given: unknown, base = '.'): NamedFile {
  const rules = typeof given === 'string' ? loadRulesetIn(base, given) : readRuleset(given);
  return { ...rulesetToJson(rules), name: rules.name };
}

/** Names that tell rivals apart: where coaches differ, each is named, and a name that is taken gets a number. */
export function namedApart(contestants: readonly Contestant[]): Contestant[] {
  const coachesDiffer = !contestants.every(hasDefaultCoach);
  const taken = new Set<string>();
  return contestants.map((contestant) => {
    const isBare = contestant.name === contestant.team.name;
    const wanted = coachesDiffer && isBare ? fullName(contestant) : contestant.name;
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    taken.add(name);
    return { ...contestant, name };
  });
}

/** A ruleset that is compared with `first` needs a name of its own. */
export function namedApartFrom(first: NamedFile, rules: NamedFile): NamedFile {
  return rules.name === first.name ? { ...rules, name: `${rules.name} (2)` } : rules;
}

export function readTeamFile(given: Source, base: string): NamedFile {
  const team =
    typeof given === 'string'
      ? loadTeamIn(base, given)
      : readTeam(given, { loadFormation: (path) => loadFormation(resolve(base, path)) });
  return { ...teamToJson(team), name: team.name };
}

/** Splits `COACH@TEAM`. A path may hold an @ too, so the team is the longest ending that names a file, if one does. */
export function partsOf(text: string, base: string): { readonly coach?: string; readonly team: string } {
  const dividers = [-1, ...text.matchAll(/@/g).map(({ index }) => index)];
  const at = dividers.find((divider) => isFile(resolve(base, text.slice(divider + 1)))) ?? text.lastIndexOf('@');
  const team = text.slice(at + 1);
  const coach = pathIn(base, team) ? undefined : lookUp(team, NAMED_COACHES);
  if (coach) {
    throw new InputError(
      `${quoted(team)} is a coach, not a team. A contestant is COACH@TEAM, as in ${coach.name}@human.`,
    );
  }
  return at < 0 ? { team } : { coach: text.slice(0, at), team };
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function hasDefaultCoach({ coach }: Pick<Contestant, 'coach'>): boolean {
  return coach.kind === 'built-in' && coach.name === DEFAULTS.coach;
}

function fullName({ coach, team }: Omit<Contestant, 'name'>): string {
  return `${coach.name}@${team.name}`;
}
