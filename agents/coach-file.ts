import type { Coach } from '../env/coach.ts';
import { RandomCoach } from './random.ts';

export interface CoachFile {
  readonly style: string;
}

export function parseCoachFile(_json: unknown): CoachFile {
  return { style: 'balanced' };
}

export function coachFromFile(_file: CoachFile): Coach {
  return new RandomCoach();
}
