/** A report's links to the matches of its run that are worth watching. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonFile } from '../files/user-file.ts';
import type { BySide } from '../matches/batch.ts';
import { FILES } from '../runs/files.ts';
import { whole } from './format.ts';
import { markup, type Content } from './markup.ts';
import { card } from './parts.ts';

export const TELLING_VERSION = 1;
export const TELLING_PATH = `${FILES.replays}/telling.json`;

export interface TellingMatch {
  readonly reason: string;
  /** In an experiment. */
  readonly cell?: number;
  readonly match: number;
  readonly names: BySide<string>;
  readonly score: BySide<number>;
  /** Its replay, from the run's folder, where one was written. */
  readonly page?: string;
}

export interface TellingFile {
  readonly version: typeof TELLING_VERSION;
  /** They were chosen from this many of the first matches. */
  readonly among: number;
  readonly matches: readonly TellingMatch[];
}

export function readTelling(folder: string): TellingFile | undefined {
  const path = join(folder, TELLING_PATH);
  const file = existsSync(path) ? (readJsonFile(path) as TellingFile | null) : null;
  return file?.version === TELLING_VERSION ? file : undefined;
}

function entryOf({ reason, cell, match, names, score, page }: TellingMatch): Content {
  const result = markup`<bdi>${names[0]}</bdi> <b>${score.join('–')}</b> <bdi>${names[1]}</bdi>`;
  const where = `${cell ? `cell ${cell}, ` : ''}match ${match}`;
  const command = `tacklezone replay . ${cell ? `--cell ${cell} ` : ''}--match ${match}`;
  const way = page
    ? markup`<a href="./${page}">▶ ${result}</a>`
    : markup`<span>${result}</span><code>${command}</code>`;
  return markup`<li><small>${reason}: ${where}</small>${way}</li>`;
}

export function tellingCard({ among, matches }: TellingFile): Content {
  const note = `Chosen from the first ${whole(among)} matches at most, to be striking rather than typical. The replay command shows any other.`;
  return matches.length > 0 && card('Matches to watch', note, markup`<ul class="telling">${matches.map(entryOf)}</ul>`);
}
