/** What a finished league leaves of its teams and players. */
import { createReadStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import { teamToJson } from '../../env/teams/team.ts';
import { teamToCsv } from '../files/team-csv.ts';
import { FILES, replaceFile, writeJson } from '../runs/files.ts';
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

/** Writes the first league's teams, and `players.csv`: those who have left any league, and then those who remain. */
export async function writeTeams(folder: string, leagues: Leagues, books: Books): Promise<void> {
  await mkdir(join(folder, TEAMS), { recursive: true });
  for (const [place, file] of teamFiles(leagues.job).entries()) {
    const { team } = dossierIn(books.leagues[0].fortunes[place].dossier);
    await writeJson(join(folder, `${file}.json`), teamToJson(team));
    await replaceFile(join(folder, `${file}.csv`), teamToCsv(team));
  }
  async function* everyone(): AsyncGenerator<string | Uint8Array> {
    yield* createReadStream(join(folder, FILES.departures));
    yield* leagues.activePlayerLines(books);
  }
  await replaceFile(join(folder, FILES.players), everyone());
}
