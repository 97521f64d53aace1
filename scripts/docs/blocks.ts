import * as teams from './teams.ts';

/** What goes between `<!-- generated: NAME -->` and `<!-- /generated -->` in the manual, by name. */
export const BLOCKS: Readonly<Record<string, () => string>> = {
  formations: teams.formations,
  hires: teams.hires,
  pitches: teams.pitches,
  'ready-teams': teams.readyTeams,
  roles: teams.roles,
  rosters: teams.rosters,
  rulesets: teams.rulesets,
  skills: teams.skills,
};
