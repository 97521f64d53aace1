import type { PitchSize } from '../../env/pitch.ts';
import type { Estimate } from '../statistics/intervals.ts';
import type { SUMMARY_VERSION } from '../summaries.ts';

/** Running totals. The last four are seconds on their own threads, which overlap. */
export interface Totals {
  readonly updates: number;
  readonly decisions: number;
  readonly matches: number;
  readonly seconds: number;
  readonly playingSeconds: number;
  readonly lookaheadSeconds: number;
  readonly inferenceSeconds: number;
  readonly learningSeconds: number;
}

/** How a network did in paired whole matches against a fixed coach. */
export interface Evaluation {
  readonly opponent: string;
  readonly matches: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly winRate: Estimate;
  /** These three are means over the matches. A draw scores 1/2. */
  readonly score: Estimate;
  readonly touchdowns: number;
  readonly touchdownsConceded: number;
  /** The score with a little for each touchdown, by which networks are chosen, and its standard error. */
  readonly merit: { readonly mean: number; readonly error: number };
}

/** A column of `training.csv` against the time. In a long run, each point is the mean of several rows. */
export type Curve = readonly (readonly [seconds: number, value: number])[];

export interface TrainSummary extends Totals {
  readonly version: typeof SUMMARY_VERSION;
  readonly command: 'train';
  readonly recipe: 'taught' | 'from-scratch';
  readonly seed: number;
  readonly teams: readonly string[];
  readonly rules: string;
  readonly pitch: PitchSize;
  /** The update after which the model was taken. */
  readonly bestUpdate: number;
  /** The model's, on seeds that had no part in training or choosing it. */
  readonly results: readonly Evaluation[];
  readonly curves: Readonly<Record<string, Curve>>;
}
