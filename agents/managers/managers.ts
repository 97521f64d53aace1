import type { Named } from '../../env/input/names.ts';
import type { Manager } from '../../env/league/manager.ts';
import { Planner } from './planner.ts';
import { RANDOM_MANAGER } from './random.ts';

export interface BuiltInManager extends Named {
  readonly description: string;
  readonly manager: Manager;
}

export const DEFAULT_MANAGER: Manager = new Planner();

export const MANAGERS: readonly BuiltInManager[] = [
  {
    name: 'default',
    description: 'Saves for what the team needs most, and picks skills by position',
    manager: DEFAULT_MANAGER,
  },
  { name: 'random', description: 'Picks skills, decks and purchases at random', manager: RANDOM_MANAGER },
];
