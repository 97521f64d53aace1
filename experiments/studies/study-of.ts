import type { Study } from '../runs/study.ts';
import type { StudySummary } from '../summaries.ts';
import { compareStudy } from './compare.ts';
import { inPairs } from './in-pairs.ts';
import type { StudyJob } from './jobs.ts';
import { simulateStudy } from './simulate.ts';
import { tournamentStudy } from './tournament.ts';

export function studyOf(job: StudyJob, seed: number): Study<unknown, StudySummary> {
  switch (job.command) {
    case 'simulate':
      return simulateStudy(job, seed);
    case 'compare':
      return inPairs(compareStudy(job, seed));
    case 'tournament':
      return inPairs(tournamentStudy(job, seed));
  }
}
