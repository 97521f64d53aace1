/** What a finished league leaves of its teams and players. */
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import { teamToJson } from '../../env/teams/team.ts';
import { teamToCsv } from '../files/team-csv.ts';
import { FILES, jsonText, replaceFile } from '../runs/files.ts';
import { dossierIn } from './dossier.ts';
import type { Books, Leagues } from './leagues.ts';
import type { LeagueJob } from './request.ts';

const TEAMS = 'teams';
const LONGEST_STEM = 48;

/** A user may well keep his own teams in a folder of that name. */
export function checkRoomForTeams(folder: string): void {
  if (!existsSync(join(folder, TEAMS)) || existsSync(join(folder, FILES.run))) return;
  throw new InputError(`${folder} holds ${TEAMS} already. Choose another folder with --out.`);
}

/** Each team's path in the run's folder, less the extension. */
export function teamFiles({ contestants }: LeagueJob): string[] {
  const taken = new Set<string>();
  return contestants.map(({ team }) => {
    const words = team.name
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? ['team'];
    const wanted = Array.from(words.join('-')).slice(0, LONGEST_STEM).join('');
    let stem = wanted;
    for (let copy = 2; taken.has(stem); copy++) stem = `${wanted}-${copy}`;
    taken.add(stem);
    return `${TEAMS}/${stem}`;
  });
}

/** The path and text of each file of the first league's teams. */
function teamTexts(folder: string, job: LeagueJob, { leagues: [first] }: Books): [path: string, text: string][] {
  return teamFiles(job).flatMap((file, place): [string, string][] => {
    const { team } = dossierIn(first.fortunes[place].dossier);
    return [
      [join(folder, `${file}.json`), `${jsonText(teamToJson(team))}\n`],
      [join(folder, `${file}.csv`), teamToCsv(team)],
    ];
  });
}

/** A league that plays on would neither heed an edit to one of its teams' files nor keep it. */
export function checkTeamsUnedited(folder: string, job: LeagueJob, books: Books): void {
  for (const [path, text] of teamTexts(folder, job, books)) {
    if (!existsSync(path) || readFileSync(path, 'utf8') === text) continue;
    throw new InputError(
      `${path} has been edited, and a resumed league would not use it. Start a new league from the file, or move it away.`,
    );
  }
}

/** For a league that plays on, whose teams they will no longer be. */
export async function removeTeams(folder: string, job: LeagueJob, books: Books): Promise<void> {
  for (const [path] of teamTexts(folder, job, books)) await rm(path, { force: true });
}

/** Writes the first league's teams, and `players.csv`: those who have left any league, and then those who remain. */
export async function writeTeams(folder: string, leagues: Leagues, books: Books): Promise<void> {
  await mkdir(join(folder, TEAMS), { recursive: true });
  for (const [path, text] of teamTexts(folder, leagues.job, books)) await replaceFile(path, text);
  async function* everyone(): AsyncGenerator<string | Uint8Array> {
    yield* createReadStream(join(folder, FILES.departures));
    yield* leagues.activePlayerLines(books);
  }
  await replaceFile(join(folder, FILES.players), everyone());
}
