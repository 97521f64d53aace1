import { fixtureOf } from '../../env/fixture.ts';
import { SIDES } from '../../env/state/terms.ts';
import { replayPath, writeReplay } from '../replay/write.ts';
import { carryOut, type Run, type RunOptions } from '../runs/carry-out.ts';
import type { Session } from '../runs/study.ts';
import { SUMMARY_VERSION } from '../summaries.ts';
import type { PlayJob } from './job.ts';
import { LiveMatch } from './live-match.ts';
import type { MatchServer } from './server.ts';

export interface PlayOptions extends Pick<
  RunOptions,
  'seed' | 'out' | 'resume' | 'hangSeconds' | 'runner' | 'onStart'
> {
  /** Whether the turn clock is on at first. */
  readonly clock: boolean;
  readonly signal: AbortSignal;
}

export interface PlaySummary {
  readonly version: typeof SUMMARY_VERSION;
  readonly command: 'play';
  readonly seed: number;
  /** Home's, then away's. */
  readonly sides: readonly { readonly team: string; readonly coach: string; readonly score: number }[];
}

/** Plays a match on the server's page, in a run folder of its own, and saves its replay there. */
export function play(job: PlayJob, server: MatchServer, { clock, ...options }: PlayOptions): Promise<Run<PlaySummary>> {
  // Teams that cannot meet on these terms are refused before a folder is made.
  fixtureOf(job.settings);

  async function playIn(session: Session): Promise<PlaySummary> {
    const live = new LiveMatch(job, session, clock);
    server.show(live);
    await live.playOut(options.signal);
    const { story, match } = live;
    const path = replayPath(session.folder, 1);
    await writeReplay(path, story);
    live.finish(path);
    const sides = SIDES.map((side) => {
      const { name, coach } = story.teams[side];
      return { team: name, coach, score: match.score(side) };
    });
    return { version: SUMMARY_VERSION, command: 'play', seed: session.seed, sides };
  }

  const coaches = job.coaches.filter((coach) => coach !== null);
  return carryOut({ job, coaches, play: playIn }, { ...options, workers: 1 });
}
