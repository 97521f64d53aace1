import { cards } from './cards.ts';
import * as coaches from './coaches.ts';
import * as gym from './gym.ts';
import * as league from './league.ts';
import * as runs from './runs.ts';
import * as teams from './teams.ts';

/** What goes between `<!-- generated: NAME -->` and `<!-- /generated -->` in the manual, by name. */
export const BLOCKS: Readonly<Record<string, () => string>> = {
  actions: gym.actions,
  cards,
  'coach-settings': coaches.settings,
  coaches: coaches.coaches,
  codes: gym.codes,
  counts: runs.counts,
  formations: teams.formations,
  hires: teams.hires,
  'league-card': league.card,
  'manager-settings': league.managerSettings,
  observation: gym.observation,
  pitches: teams.pitches,
  'ready-teams': teams.readyTeams,
  roles: teams.roles,
  rosters: teams.rosters,
  rulesets: teams.rulesets,
  'run-limits': runs.limits,
  skills: teams.skills,
};
