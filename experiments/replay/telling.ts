/** Picks a few of a finished run's matches that are worth watching, and writes their replays for its report. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import { TELLING_PATH, TELLING_VERSION, type TellingFile, type TellingMatch } from '../reports/telling.ts';
import { FILES, writeJson } from '../runs/files.ts';
import { readRunFile } from '../runs/folder.ts';
import type { ExperimentJob } from '../studies/jobs.ts';
import { findMatch, sourceOf, type Source } from './find-match.ts';
import { recordedActions, rowsIn, type Row } from './results.ts';
import { retell } from './retell.ts';
import { writeReplay } from './write.ts';

const MOST_MATCHES = 3;
/** They are chosen from the first so many, so that a long run takes no longer over it than a short one. */
const MOST_ROWS = 500;

interface Reason {
  /** Names the replay's file. */
  readonly key: string;
  readonly title: string;
  /** The row with the most is chosen, if that is above 0. */
  merit(row: Row, chosen: readonly Row[]): number;
}

const marginOf = (row: Row): number => Math.abs(Number(row.home_score) - Number(row.away_score));
const totalOf = (row: Row, column: string): number => Number(row[`home_${column}`]) + Number(row[`away_${column}`]);
/** In a mirror match both have one name. */
const winnerOf = (row: Row): string => (row.home === row.away ? row.winner : row[row.winner]);

const REASONS: readonly Reason[] = [
  { key: 'final', title: 'A final', merit: (row) => (row.stage === 'final' ? Number(row.match) : 0) },
  { key: 'widest-win', title: 'The widest win', merit: marginOf },
  {
    key: 'rival-win',
    title: 'The widest win for a rival',
    merit: (row, chosen) => (chosen.some((other) => winnerOf(other) === winnerOf(row)) ? 0 : marginOf(row)),
  },
  { key: 'most-casualties', title: 'The most casualties', merit: (row) => totalOf(row, 'casualties_suffered') },
  { key: 'most-touchdowns', title: 'The most touchdowns', merit: (row) => totalOf(row, 'score') },
  { key: 'draw', title: 'A draw', merit: (row) => Number(row.winner === 'draw') },
];

interface Pool {
  readonly cell?: number;
  readonly source: Source;
  readonly rows: readonly Row[];
}

/** The run's own matches, or for an experiment, those of its first, middle and last cells. */
async function poolsOf(folder: string): Promise<Pool[]> {
  const { job } = readRunFile(folder);
  const count = job.command === 'run' ? (job as unknown as ExperimentJob).cells.length : 0;
  const cells = count === 0 ? [undefined] : [...new Set([1, Math.ceil(count / 2), count])];
  return Promise.all(
    cells.map(async (cell) => {
      const source = sourceOf(folder, cell);
      const rows: Row[] = [];
      for await (const row of rowsIn(source.folder)) if (rows.push(row) === MOST_ROWS) break;
      return { cell, source, rows };
    }),
  );
}

/** False where it is left to `replay`, which runs a user's module only when asked to, and says why if it fails. */
async function tryToWrite(path: string, source: Source, row: Row): Promise<boolean> {
  const found = await findMatch(source, row);
  const actions = await recordedActions(source.folder, Number(row.match));
  if (!actions && found.tie.contestants.some(({ coach }) => coach.kind === 'module')) return false;
  try {
    // Every run pays for these, and asking the coaches what they weighed would double their work.
    await writeReplay(path, await retell(source, found, false, actions));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function writeTelling(folder: string): Promise<void> {
  const pools = await poolsOf(folder);
  const chosen: Row[] = [];
  const matches: TellingMatch[] = [];
  for (const reason of REASONS) {
    const { cell, source, rows } = pools[chosen.length % pools.length];
    const merit = (row: Row) => (chosen.includes(row) ? 0 : reason.merit(row, chosen));
    const [row] = rows.filter((each) => merit(each) > 0).toSorted((a, b) => merit(b) - merit(a));
    if (!row) continue;
    const page = `${FILES.replays}/${reason.key}.html`;
    matches.push({
      reason: reason.title,
      cell,
      match: Number(row.match),
      names: [row.home, row.away],
      score: [Number(row.home_score), Number(row.away_score)],
      page: (await tryToWrite(join(folder, page), source, row)) ? page : undefined,
    });
    if (chosen.push(row) === MOST_MATCHES) break;
  }
  await mkdir(join(folder, FILES.replays), { recursive: true });
  await writeJson(join(folder, TELLING_PATH), {
    version: TELLING_VERSION,
    among: MOST_ROWS,
    matches,
  } satisfies TellingFile);
}
