import * as runs from './runs.ts';
import * as teams from './teams.ts';

/** What goes between `<!-- generated: NAME -->` and `<!-- /generated -->` in the manual, by name. */
export const BLOCKS: Readonly<Record<string, () => string>> = {
  counts: runs.counts,
  formations: teams.formations,
  hires: teams.hires,
  pitches: teams.pitches,
  'ready-teams': teams.readyTeams,
  roles: teams.roles,
  rosters: teams.rosters,
  rulesets: teams.rulesets,
  'run-limits': runs.limits,
  skills: teams.skills,
};
