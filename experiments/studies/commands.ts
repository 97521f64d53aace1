/** The commands that play many matches, as functions. Each writes a run's folder, and throws `InputError` for bad input. */
import { FULL_PITCH } from '../../env/pitch.ts';
import { rulesetOf } from '../../env/rulesets/ruleset-of.ts';
import { checkTeam } from '../../env/teams/check.ts';
import { teamOf } from '../../env/teams/team.ts';
import { writeReport } from '../reports/report.ts';
import { carryOut, type Run, type RunOptions, type Work } from '../runs/carry-out.ts';
import { playStudy, type Session } from '../runs/study.ts';
import type {
  CompareSummary,
  RunSummary,
  SimulateSummary,
  StudySummary,
  TournamentSummary,
  TuneSummary,
} from '../summaries.ts';
import { checkRoomForCoach, writeCoach } from '../tuning/coach-out.ts';
import { tuneJob, type TuneRequest } from '../tuning/request.ts';
import { tuneStudy } from '../tuning/study.ts';
import { readExperiment } from './experiment-file.ts';
import { inPairs } from './in-pairs.ts';
import { everyoneIn, type JobOfMatches, type StudyJob } from './jobs.ts';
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

/** Also writes the tuned coach, as `coach.json`. */
export async function tune(request: TuneRequest, options: RunOptions = {}): Promise<Run<TuneSummary>> {
  const job = tuneJob(request);
  if (options.out !== undefined) checkRoomForCoach(options.out);
  const play = (session: Session) => playStudy(inPairs(tuneStudy(job, session.seed)), session);
  async function finish(folder: string, summary: TuneSummary): Promise<void> {
    await writeCoach(folder, summary);
    await report(folder, summary, options);
  }
  return carryOut({ job, play, ...aboutAll<TuneSummary>([job]), finish }, options);
}

/** A seed in `options` takes the place of the file's. */
export async function runExperiment(path: string, options: RunOptions = {}): Promise<Run<RunSummary>> {
  const { job, seed } = readExperiment(path);
  const play = (session: Session) => playSweep(job, session);
  return carryOut(
    { job, play, ...aboutAll<RunSummary>(job.cells.map((cell) => cell.job)) },
    { ...options, seed: options.seed ?? seed },
  );
}

function runStudy<Summary extends StudySummary>(job: StudyJob, options?: RunOptions): Promise<Run<Summary>> {
  const play = (session: Session) => playStudy(studyOf(job, session.seed), session) as Promise<Summary>;
  return carryOut({ job, play, ...aboutAll<Summary>([job]) }, options);
}

async function report(folder: string, _: unknown, { replays = true }: RunOptions): Promise<void> {
  if (replays) await (await import('../replay/telling.ts')).writeTelling(folder);
  await writeReport(folder);
}

/** What `carryOut` needs to know of jobs, whatever their command. */
export function aboutAll<Summary>(jobs: readonly JobOfMatches[]): Omit<Work<Summary>, 'job' | 'play'> {
  return {
    coaches: jobs.flatMap(everyoneIn).map(({ coach }) => coach),
    notes: [...new Set(jobs.flatMap(notesOnTeams))],
    finish: report,
  };
}

/** An illegal team plays, so that users can ask "what if". The limits are for the full pitch. */
function notesOnTeams(job: JobOfMatches): string[] {
  if (job.pitch !== FULL_PITCH.size) return [];
  return everyoneIn(job).flatMap(({ team }) => {
    const read = teamOf(team);
    const [fault] = checkTeam(read, rulesetOf(job.rules)).faults;
    return [
      ...(fault ? [`${team.name} plays, but is not a legal team. ${fault}`] : []),
      // They are the easiest part of a roster to leave out, and would decide a comparison.
      ...(read.rerolls === 0 ? [`${team.name} has no team re-rolls. If it should, give "rerolls" in its file.`] : []),
    ];
  });
}
