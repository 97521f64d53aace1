/** The commands that play many matches, as functions. Each writes a run's folder, and throws `InputError` for bad input. */
import type { CoachSpec } from '../matches/coach-spec.ts';
import { writeReport } from '../reports/report.ts';
import { carryOut, type Run, type RunOptions } from '../runs/carry-out.ts';
import { playStudy, type Session } from '../runs/study.ts';
import type { CompareSummary, RunSummary, SimulateSummary, StudySummary, TournamentSummary } from '../summaries.ts';
import { readExperiment } from './experiment-file.ts';
import { everyoneIn, type StudyJob } from './jobs.ts';
import { JOB_READERS, type CompareRequest, type SimulateRequest, type TournamentRequest } from './requests.ts';
import { studyOf } from './study-of.ts';
import { playSweep } from './sweep.ts';

export async function simulate(request: SimulateRequest, options?: RunOptions): Promise<Run<SimulateSummary>> {
  return runStudy(JOB_READERS.simulate(request), options);
}

export async function compare(request: CompareRequest, options?: RunOptions): Promise<Run<CompareSummary>> {
  return runStudy(JOB_READERS.compare(request), options);
}

export async function tournament(request: TournamentRequest, options?: RunOptions): Promise<Run<TournamentSummary>> {
  return runStudy(JOB_READERS.tournament(request), options);
}

/** A seed in `options` takes the place of the file's. */
export async function runExperiment(path: string, options: RunOptions = {}): Promise<Run<RunSummary>> {
  const { job, seed } = readExperiment(path);
  const coaches = job.cells.flatMap((cell) => coachesIn(cell.job));
  return carryOut(
    { job, coaches, play: (session) => playSweep(job, session), finish: writeReport },
    { ...options, seed: options.seed ?? seed },
  );
}

function runStudy<Summary extends StudySummary>(job: StudyJob, options?: RunOptions): Promise<Run<Summary>> {
  const play = (session: Session) => playStudy(studyOf(job, session.seed), session) as Promise<Summary>;
  return carryOut({ job, coaches: coachesIn(job), play, finish: writeReport }, options);
}

function coachesIn(job: StudyJob): CoachSpec[] {
  return everyoneIn(job).map(({ coach }) => coach);
}
