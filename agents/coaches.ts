import type { Coach } from '../env/coach.ts';
import { RandomCoach } from './random.ts';

export interface BuiltInCoach {
  readonly name: string;
  readonly description: string;
  create(): Coach;
}

export const COACHES: readonly BuiltInCoach[] = ['random', 'balanced', 'quick'].map((name) => ({
  name,
  description: 'Picks evenly among the legal square-by-square actions.',
  create: () => new RandomCoach(),
}));
