/** From a run's folder and a match's number to all that is needed to play that match again. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fixtureOf, type Fixture } from '../../env/fixture.ts';
import { InputError } from '../../env/input/input-error.ts';
import type { Match } from '../../env/match.ts';
import { SIDE_NAMES, type Side } from '../../env/state/terms.ts';
import { findLeagueMatch } from '../league/lineups.ts';
import type { LeagueJob } from '../league/request.ts';
import type { PlannedMatch, SideOutcome, Signature, Tie } from '../matches/batch.ts';
import type { PlayedMatch } from '../matches/in-order.ts';
import { cellFolder, FILES } from '../runs/files.ts';
import { readRunFile, type RunFile } from '../runs/folder.ts';
import type { Study } from '../runs/study.ts';
import { inPairs } from '../studies/in-pairs.ts';
import type { ExperimentJob, StudyJob } from '../studies/jobs.ts';
import { studyOf } from '../studies/study-of.ts';
import type { TuneJob } from '../tuning/request.ts';
import { tuneStudy } from '../tuning/study.ts';
import { rowsIn, type Row } from './results.ts';

/** Where a run's matches lie: in its own folder, or for an experiment, in that of one cell. */
export interface Source {
  readonly root: string;
  readonly folder: string;
  readonly run: RunFile;
  readonly job: { readonly command: string };
}

export interface FoundMatch {
  readonly title: string;
  readonly tie: Tie;
  readonly fixture: Fixture;
  readonly seed: number;
  readonly signature: Signature;
  /** How it ended when the run played it. */
  readonly row: Row;
  begin(this: void, match: Match): void;
}

/** `path` is a run's folder, or a cell's folder within an experiment's. */
export function sourceOf(path: string, cell?: number): Source {
  const isCell = basename(dirname(resolve(path))) === FILES.cells && !existsSync(join(path, FILES.run));
  const root = isCell ? join(path, '..', '..') : path;
  const run = readRunFile(root);
  if (run.job.command !== 'run') {
    if (cell !== undefined) throw new InputError(`${root} is not an experiment, so it has no cells.`);
    return { root, folder: root, run, job: run.job };
  }
  const { cells } = run.job as unknown as ExperimentJob;
  const number = cell ?? (isCell ? Number(basename(resolve(path))) : undefined) ?? (cells.length === 1 ? 1 : 0);
  if (!cells[number - 1]) {
    throw new InputError(`${root} is an experiment. Say which of its cells with --cell, from 1 to ${cells.length}.`);
  }
  return { root, folder: join(root, cellFolder(number, cells.length)), run, job: cells[number - 1].job };
}

/** A search over settings plans each stage from the points of the last, so its earlier rows are fed to it again. */
async function plannedIn(
  study: Study<unknown, unknown>,
  index: number,
  folder: string,
): Promise<PlannedMatch | undefined> {
  const state = study.start();
  const planned = (): PlannedMatch | undefined => Iterator.from(study.plan(state, index)).next().value;
  if (planned()) return planned();
  let played = 0;
  for await (const row of rowsIn(folder)) {
    const outcomeFor = (side: Side) => ({
      points: row.winner === 'draw' ? 0.5 : Number(row.winner === SIDE_NAMES[side]),
    });
    study.add(state, { sides: [outcomeFor(0), outcomeFor(1)] as SideOutcome[] } as unknown as PlayedMatch, played++);
    if (planned()) break;
  }
  return planned();
}

function plannedMatch({ folder, run, job }: Source, number: number): Promise<PlannedMatch | undefined> {
  if (job.command === 'tune') return plannedIn(inPairs(tuneStudy(job as TuneJob, run.seed)), number - 1, folder);
  const studied = job as StudyJob;
  return plannedIn(studyOf(studied, run.seed), number - (studied.command === 'simulate' ? studied.first : 1), folder);
}

export async function findMatch(source: Source, row: Row): Promise<FoundMatch> {
  const number = Number(row.match);
  const { signature } = source.run;
  if (source.job.command === 'league') {
    return { ...(await findLeagueMatch(source.folder, source.job as LeagueJob, number)), signature, row };
  }
  const planned = await plannedMatch(source, number);
  if (!planned) throw new InputError(`${source.root} was not asked to play a match ${number}.`);
  const { seed, tie } = planned;
  const { contestants, rules, pitch, overtime, receiver } = tie;
  const fixture = fixtureOf({ home: contestants[0].team, away: contestants[1].team, rules, pitch, overtime });
  const begin = (match: Match) => (receiver === undefined ? match.reset(seed) : match.resetToDrive(seed, receiver));
  return { title: `Match ${number}`, tie, fixture, seed, signature, row, begin };
}
