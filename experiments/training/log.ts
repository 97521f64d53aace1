/** `training.csv`: a row for each update. */
import { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { mean } from 'jstat';
import { inWords } from '../../env/enum.ts';
import { FILES } from '../runs/files.ts';
import { YARDSTICKS } from './evaluation.ts';
import type { Curve, Evaluation, Totals } from './summary.ts';

export interface LogRow extends Totals {
  readonly policyLoss?: number;
  readonly valueLoss?: number;
  readonly scoutLoss?: number;
  /** From scratch: the policy's entropy, and how far an update moved it. */
  readonly entropy?: number;
  readonly divergence?: number;
  /** With a tutor: in touchdowns a decision. */
  readonly gainOverScript?: number;
  /** In the training matches that ended during this update, if any did. */
  readonly touchdownsPerMatch?: number;
  readonly learningRate: number;
  readonly shaping: number;
  /** Those alive on the learner's thread. */
  readonly tensors: number;
  readonly megabytes: number;
  readonly bestUpdate?: number;
}

// prettier-ignore
const FIELDS: readonly (keyof LogRow)[] = [
  'updates', 'seconds', 'decisions', 'matches', 'touchdownsPerMatch', 'policyLoss', 'valueLoss', 'scoutLoss', 'entropy', 'divergence',
  'gainOverScript', 'learningRate', 'shaping', 'playingSeconds', 'lookaheadSeconds', 'inferenceSeconds', 'learningSeconds',
  'tensors', 'megabytes', 'bestUpdate',
];
const FIGURES: Readonly<Record<string, (evaluation: Evaluation) => number>> = {
  win_rate: ({ winRate }) => winRate.value,
  score: ({ score }) => score.value,
  touchdowns: ({ touchdowns }) => touchdowns,
  touchdowns_conceded: ({ touchdownsConceded }) => touchdownsConceded,
};

const LOG_COLUMNS: readonly string[] = [
  ...FIELDS.map((field) => inWords(field, '_')),
  ...YARDSTICKS.flatMap(({ name }) => Object.keys(FIGURES).map((figure) => `${name}_${figure}`)),
];

/** The columns that a summary keeps, and the most points in each. */
const CURVES = /_score$|_loss$|^(entropy|gain_over_script|touchdowns_per_match|megabytes)$/;
const MOST_POINTS = 60;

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
  const number = (value: number) => String(rounded(value));
  appendFileSync(path, stringify([cells], { cast: { number } }));
  return statSync(path).size;
}

function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(6));
}

/** Leaves out the columns that the run never filled. */
export function curvesIn(folder: string): Record<string, Curve> {
  const rows = parse<Record<string, string>>(readFileSync(join(folder, FILES.training)), { columns: true });
  const curves = LOG_COLUMNS.filter((column) => CURVES.test(column)).map((column): [string, Curve] => {
    const filled = rows.filter((row) => row[column]);
    const stretches = Map.groupBy(filled, (_, place) => Math.floor((place * MOST_POINTS) / filled.length)).values();
    const meanOf = (stretch: typeof rows, name: string) => rounded(mean(stretch.map((row) => Number(row[name]))));
    return [column, Array.from(stretches, (stretch) => [meanOf(stretch, 'seconds'), meanOf(stretch, column)])];
  });
  return Object.fromEntries(curves.filter(([, curve]) => curve.length > 0));
}
