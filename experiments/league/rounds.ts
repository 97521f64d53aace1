/** Plays a run's leagues round by round, and saves them. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import { LEAGUE_VERSION } from '../../env/league/league.ts';
import { bothSides } from '../../env/league/meeting.ts';
import { groupsOf, inOrder, Pace } from '../matches/in-order.ts';
import type { Runner } from '../matches/runner.ts';
import { FILES } from '../runs/files.ts';
import { Ledger, type Entries } from '../runs/ledger.ts';
import type { Session } from '../runs/study.ts';
import type { LeagueBatch, LeagueMatch, LeagueOutcome } from './batch.ts';
import type { Books, Leagues } from './leagues.ts';
import { APPEARANCES_HEADER, MATCHES_HEADER, PLAYERS_HEADER } from './lines.ts';
import { rulesetsOf, type LeagueJob } from './request.ts';
import { STANDINGS_HEADER } from './standings.ts';
import { checkTeamsUnedited, removeTeams } from './team-files.ts';

const HEADERS: Entries = {
  matches: MATCHES_HEADER,
  appearances: APPEARANCES_HEADER,
  standings: STANDINGS_HEADER,
  departures: PLAYERS_HEADER,
  lineups: '',
  actions: '',
};

/** Rounds of a few milliseconds are saved several at a time, so that the disk takes no more than this share of a run. */
const SHARE_FOR_SAVING = 1 / 25;
/** The longest that a finished round waits for that, and the least time between saves within a round. */
const SAVE_MILLISECONDS = 1000;
/** Bounds the memory that rows take while they wait for a save. */
const MOST_UNWRITTEN = 256;

/** Keeps the ledger in step with the books. */
class Clerk {
  readonly #ledger: Ledger<Books>;
  #unwritten: Entries[] = [];
  #lastSave = performance.now();
  #saveMilliseconds = 0;
  /** False once a write has failed, as on a full disk. */
  #inStep = true;

  constructor(ledger: Ledger<Books>) {
    this.#ledger = ledger;
  }

  get played(): number {
    return this.#ledger.played + this.#unwritten.length;
  }

  async take(entries: readonly Entries[]): Promise<void> {
    if (this.#unwritten.push(...entries) >= MOST_UNWRITTEN) await this.#write();
    if (this.#sinceSave > Math.max(SAVE_MILLISECONDS, this.#pause)) await this.save();
  }

  async endRound(): Promise<void> {
    if (this.#sinceSave >= Math.min(SAVE_MILLISECONDS, this.#pause)) await this.save();
  }

  async save(): Promise<void> {
    if (!this.#inStep) return;
    const start = performance.now();
    await this.#write();
    await this.#ledger.checkpoint();
    this.#lastSave = performance.now();
    this.#saveMilliseconds = this.#lastSave - start;
  }

  get #sinceSave(): number {
    return performance.now() - this.#lastSave;
  }

  get #pause(): number {
    return this.#saveMilliseconds / SHARE_FOR_SAVING;
  }

  async #write(): Promise<void> {
    this.#inStep = false;
    await this.#ledger.append(this.#unwritten.splice(0));
    this.#inStep = true;
  }
}

export function batchOf(job: LeagueJob, matches: readonly LeagueMatch[]): LeagueBatch {
  const entrants = job.contestants.map(({ name, coach, manager }) => ({ name, coach, manager }));
  return { rulesets: rulesetsOf(job), entrants, pitch: job.pitch, record: job.record, matches };
}

/** Plays a round's matches on a runner, and yields them in order, a batch at a time. */
function playRound(
  runner: Runner,
  job: LeagueJob,
  matches: Iterable<LeagueMatch>,
  pace: Pace,
): AsyncGenerator<[LeagueMatch, LeagueOutcome][]> {
  const billed = Iterator.from(matches).map((match) => {
    const contestants = bothSides((side) => job.contestants[match.entrants[side]]);
    return { match, tie: { contestants } };
  });
  // The next round waits for this one, so even a small round is shared among all the workers.
  const most = Math.ceil(((job.contestants.length >> 1) * job.repeats * rulesetsOf(job).length) / runner.concurrency);
  const batches = groupsOf(billed, pace, () => most).map(async (group) => {
    const planned = group.map(({ match }) => match);
    const result = await runner.run('league', batchOf(job, planned));
    pace.learn(group, result);
    return result.outcomes.map((outcome, place): [LeagueMatch, LeagueOutcome] => [planned[place], outcome]);
  });
  return inOrder(runner, batches);
}

/** Plays on to the end of the last season, from wherever the folder's leagues stand. If it throws, they are saved. */
export async function playSeasons(leagues: Leagues, seasons: number, session: Session): Promise<Books> {
  const { folder, runner, record, onProgress } = session;
  await using ledger = await Ledger.open(folder, HEADERS, record, leagues.start());
  const books = ledger.state;
  const expected = seasons * leagues.matchesPerSeason;
  if (books.version !== LEAGUE_VERSION) {
    throw new InputError(
      `${folder} holds a league of version ${books.version}, but this release reads ${LEAGUE_VERSION}.`,
    );
  }
  if (ledger.played > expected) {
    const begun = Math.ceil(ledger.played / leagues.matchesPerSeason);
    throw new InputError(`${folder} has reached season ${begun} already, so --seasons must be ${begun} or more.`);
  }
  if (ledger.played > 0) checkTeamsUnedited(folder, leagues.job, books);
  if (ledger.played < expected) {
    // A summary marks a finished run, which this no longer is if seasons have been added.
    await rm(join(folder, FILES.summary), { force: true });
    await removeTeams(folder, leagues.job, books);
  }

  const [clerk, pace] = [new Clerk(ledger), new Pace()];
  onProgress?.({ played: clerk.played, expected, fresh: 0 });
  try {
    while (clerk.played < expected) {
      for await (const played of playRound(runner, leagues.job, leagues.round(books, clerk.played), pace)) {
        await clerk.take(played.map(([match, outcome]) => leagues.enter(books, match, outcome)));
        onProgress?.({ played: clerk.played, expected, fresh: played.length });
      }
      await clerk.endRound();
    }
  } finally {
    await clerk.save();
  }
  return books;
}
