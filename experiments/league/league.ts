import { carryOut, type Run, type RunOptions } from '../runs/carry-out.ts';
import type { Session } from '../runs/study.ts';
import { aboutAll } from '../studies/commands.ts';
import { Leagues } from './leagues.ts';
import { leagueJob, type LeagueRequest } from './request.ts';
import { batchOf, playSeasons } from './rounds.ts';
import { LEAGUE } from './signature.ts';
import { summarise } from './summarise.ts';
import type { LeagueSummary } from './summary.ts';
import { checkRoomForTeams, writeTeams } from './team-files.ts';

/** The `league` command. With `resume`, it may ask for more seasons than the folder holds. */
export async function league(request: LeagueRequest, options: RunOptions = {}): Promise<Run<LeagueSummary>> {
  const { job, seasons } = leagueJob(request);
  if (options.out !== undefined) checkRoomForTeams(options.out);

  async function play(session: Session): Promise<LeagueSummary> {
    const leagues = new Leagues(job, session.seed);
    const books = await playSeasons(leagues, seasons, session);
    await writeTeams(session.folder, leagues, books);
    return summarise(leagues, books, seasons, session);
  }
  return carryOut(
    {
      job,
      play,
      ...aboutAll<LeagueSummary>([job]),
      signs: [LEAGUE],
      // A batch of no matches loads the managers.
      tryOut: (runner) => runner.run('league', batchOf(job, [])),
    },
    options,
  );
}
