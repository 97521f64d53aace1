/** `training.csv`: a row for each update. */
import { appendFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { inWords } from '../../env/enum.ts';
import { FILES } from '../runs/files.ts';
import type { Totals } from './checkpoint.ts';
import { YARDSTICKS, type Evaluation } from './evaluation.ts';
import type { Losses } from './learner.ts';

export interface LogRow extends Totals, Losses {
  /** In the training matches that ended during this update, if any did. */
  readonly touchdownsPerMatch?: number;
  readonly learningRate: number;
  readonly shaping: number;
  /** Those alive on the learner's thread. */
  readonly tensors: number;
  readonly bestUpdate?: number;
}

// prettier-ignore
const FIELDS: readonly (keyof LogRow)[] = [
  'updates', 'seconds', 'decisions', 'matches', 'touchdownsPerMatch', 'policyLoss', 'valueLoss', 'entropy', 'divergence',
  'learningRate', 'shaping', 'playingSeconds', 'inferenceSeconds', 'learningSeconds', 'tensors', 'bestUpdate',
];
const FIGURES: Readonly<Record<string, (evaluation: Evaluation) => number>> = {
  win_rate: ({ winRate }) => winRate.value,
  score: ({ score }) => score,
  touchdowns: ({ touchdowns }) => touchdowns,
  touchdowns_conceded: ({ touchdownsConceded }) => touchdownsConceded,
};

const LOG_COLUMNS: readonly string[] = [
  ...FIELDS.map((field) => inWords(field, '_')),
  ...YARDSTICKS.flatMap(({ name }) => Object.keys(FIGURES).map((figure) => `${name}_${figure}`)),
];

/** Cuts off the rows that a kill left past the checkpoint, or starts the file. */
export function openLog(folder: string, bytes: number): void {
  const path = join(folder, FILES.training);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0 || bytes === 0) writeFileSync(path, stringify([LOG_COLUMNS]));
  else if (size > bytes) truncateSync(path, bytes);
}

/** Returns the file's new size. */
export function appendToLog(folder: string, row: LogRow, evaluations: readonly Evaluation[] | undefined): number {
  const path = join(folder, FILES.training);
  const cells = [
    ...FIELDS.map((field) => row[field]),
    ...YARDSTICKS.flatMap((_, place) =>
      Object.values(FIGURES).map((figure) => evaluations && figure(evaluations[place])),
    ),
  ];
  const number = (value: number) => String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  appendFileSync(path, stringify([cells], { cast: { number } }));
  return statSync(path).size;
}
