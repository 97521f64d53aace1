import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import { FILES, replaceFile } from '../runs/files.ts';
import { SUMMARY_VERSION, type Summary } from '../summaries.ts';
import { documentOf } from './document.ts';
import { comparePage } from './pages/compare.ts';
import { leaguePage } from './pages/league.ts';
import { runPage } from './pages/run.ts';
import { simulatePage } from './pages/simulate.ts';
import { tournamentPage } from './pages/tournament.ts';
import { trainPage } from './pages/train.ts';
import { tunePage } from './pages/tune.ts';
import type { Page } from './parts.ts';
import { readTelling, tellingCard, type TellingFile } from './telling.ts';

/** Writes a run folder's `report.html` from its `summary.json` and its list of telling matches, and returns the report's path. */
export async function writeReport(folder: string): Promise<string> {
  const summary = await readSummary(join(folder, FILES.summary));
  const path = join(folder, FILES.report);
  await replaceFile(path, reportOf(summary, readTelling(folder)));
  return path;
}

/** The HTML of a summary's report. */
export function reportOf(summary: Summary, telling?: TellingFile): string {
  const page = pageOf(summary);
  return documentOf({ ...page, body: [page.body, telling ? tellingCard(telling) : null] });
}

function pageOf(summary: Summary): Page {
  switch (summary.command) {
    case 'simulate':
      return simulatePage(summary);
    case 'compare':
      return comparePage(summary);
    case 'tournament':
      return tournamentPage(summary);
    case 'tune':
      return tunePage(summary);
    case 'train':
      return trainPage(summary);
    case 'league':
      return leaguePage(summary);
    case 'run':
      return runPage(summary, pageOf);
  }
}

async function readSummary(path: string): Promise<Summary> {
  let summary: Summary | null;
  try {
    summary = JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${(error as Error).message}`);
  }
  if (summary?.version !== SUMMARY_VERSION) {
    throw new InputError(`${path} is not a summary of version ${SUMMARY_VERSION}, which this release reads.`);
  }
  return summary;
}
