import type { Coach } from '../env/coach.ts';
import { RandomCoach } from './random.ts';
import { ScriptedCoach } from './script/script.ts';
import { SEARCH, SearchCoach } from './search/search.ts';
import { STYLES } from './styles.ts';

export interface BuiltInCoach {
  readonly name: string;
  readonly description: string;
  create(): Coach;
}

export const COACHES: readonly BuiltInCoach[] = [
  {
    name: 'random',
    description: 'Picks evenly among the legal square-by-square actions.',
    create: () => new RandomCoach(),
  },
  ...STYLES.map(({ name, description, settings }) => ({
    name,
    description,
    create: () => new ScriptedCoach(settings),
  })),
  {
    name: SEARCH.name,
    description: SEARCH.description,
    create: () => new SearchCoach(SEARCH.settings, SEARCH.nodes),
  },
];
