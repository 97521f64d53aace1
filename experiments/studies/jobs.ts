/** What a run was asked to do, with every name and path resolved. A run's folder stores it. */
import type { PitchSize } from '../../env/pitch.ts';
import type { Drive } from '../limits.ts';
import type { Contestant, NamedFile } from '../matches/contestant.ts';

export interface JobOfMatches {
  readonly command: string;
  readonly contestants: readonly Contestant[];
  readonly against?: readonly Contestant[];
  readonly rules: NamedFile;
  readonly pitch: PitchSize;
  readonly overtime: boolean;
  readonly record: boolean;
}

export interface SimulateJob extends JobOfMatches {
  readonly command: 'simulate';
  readonly contestants: readonly [home: Contestant, away: Contestant];
  readonly matches: number;
  readonly first: number;
}

export interface CompareJob extends JobOfMatches {
  readonly command: 'compare';
  readonly contestants: readonly [a: Contestant, b: Contestant];
  readonly against: readonly Contestant[];
  readonly versusRules: NamedFile | null;
  readonly drive: Drive | null;
  /** With `sequential`, the most to play. */
  readonly pairs: number;
  readonly sequential: boolean;
  /** In points of score, out of 100. */
  readonly margin: number;
}

export interface TournamentJob extends JobOfMatches {
  readonly command: 'tournament';
  readonly contestants: readonly Contestant[];
  /** For each pairing. */
  readonly pairs: number;
}

export type StudyJob = SimulateJob | CompareJob | TournamentJob;

export interface ExperimentJob {
  readonly command: 'run';
  readonly name: string;
  readonly description: string;
  readonly record: boolean;
  readonly cells: readonly { readonly values: Readonly<Record<string, string>>; readonly job: StudyJob }[];
}

export function everyoneIn({ contestants, against = [] }: JobOfMatches): readonly Contestant[] {
  return [...contestants, ...against];
}
