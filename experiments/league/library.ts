import { checkKeys } from '../../env/input/check-keys.ts';
import { InputError } from '../../env/input/input-error.ts';
import { League as BareLeague, LEAGUE_OPTIONS, type LeagueOptions as BareOptions } from '../../env/league/league.ts';
import type { Manager } from '../../env/league/manager.ts';
import { DEFAULTS } from '../limits.ts';
import { completed, isOwnManager, managerAtOnce, readManager } from './manager-spec.ts';

/** A built-in name, a manager file's path or parsed JSON, or an object with any of a manager's functions. */
export type ManagerSource = string | Partial<Manager> | Readonly<Record<string, unknown>>;

export interface LeagueOptions extends Omit<BareOptions, 'managers'> {
  /** One for all the teams, or one for each. */
  readonly managers?: ManagerSource | readonly ManagerSource[];
}

function managerIn(source: ManagerSource): Manager {
  const manager = isOwnManager(source) ? completed(source) : managerAtOnce(readManager(source));
  if (manager) return manager;
  throw new InputError(`This manager takes time to load. Give him as: await loadManager(${JSON.stringify(source)})`);
}

/** The league as the package exports it, which also knows managers by name. */
export class League extends BareLeague {
  constructor(options: LeagueOptions) {
    checkKeys('League', options, LEAGUE_OPTIONS);
    super({ ...options, managers: [options.managers ?? DEFAULTS.manager].flat().map(managerIn) });
  }
}
