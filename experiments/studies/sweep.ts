import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sum } from 'jstat';
import { GROWTH, Pace } from '../matches/in-order.ts';
import { csvLine } from '../matches/lines.ts';
import { cellFolder, FILES, replaceFile, writeJson } from '../runs/files.ts';
import { playStudy, type Progress, type Session } from '../runs/study.ts';
import { SUMMARY_VERSION, type Cell, type Estimate, type RunSummary, type StudySummary } from '../summaries.ts';
import type { ExperimentJob } from './jobs.ts';
import { studyOf } from './study-of.ts';

type Row = Record<string, string | number>;

/** Plays each cell into a folder of its own. All have the run's seed, so each is what its command would give alone. */
export async function playSweep(
  { name, description, cells: planned }: ExperimentJob,
  session: Session,
): Promise<RunSummary> {
  const { seed } = session;
  const studies = planned.map(({ job }) => studyOf(job, seed));
  const guesses = studies.map((study) => study.expected?.(study.start()) ?? study.total);
  const cells: Cell[] = [];
  let matches = 0;

  for (const [index, { values, job }] of planned.entries()) {
    const folder = cellFolder(index + 1, planned.length);
    const path = join(session.folder, folder);
    const later = sum(guesses.slice(index + 1));
    const onProgress = ({ played, expected, fresh }: Progress) =>
      session.onProgress?.({ played: matches + played, expected: matches + expected + later, fresh });
    await mkdir(path, { recursive: true });
    // The next cell waits behind whatever a sequential test had asked for beyond its verdict.
    const pace = new Pace(job.command === 'compare' && job.sequential ? GROWTH.wary : GROWTH.usual);
    const summary = await playStudy(studies[index], { ...session, folder: path, record: job.record, onProgress }, pace);
    await writeJson(join(path, FILES.summary), summary);
    cells.push({ values, folder, summary });
    matches += summary.matches;
  }

  await replaceFile(join(session.folder, FILES.sweep), sweepCsv(cells));
  const variables = Object.keys(planned[0].values);
  return { version: SUMMARY_VERSION, command: 'run', name, description, seed, matches, variables, cells };
}

/** A variable may be named like a result, so its column is marked. */
function sweepCsv(cells: readonly Cell[]): string {
  const rows = cells.flatMap(({ values, summary }, index) => {
    const swept = Object.entries(values).map(([variable, value]) => [`sweep_${variable}`, value]);
    return rowsOf(summary).map((row): Row => ({ cell: index + 1, ...Object.fromEntries(swept), ...row }));
  });
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map(csvLine).join('');
}

function rowsOf(summary: StudySummary): Row[] {
  switch (summary.command) {
    case 'simulate': {
      const { home, away, matches } = summary;
      const row = {
        home: home.name,
        away: away.name,
        matches,
        ...withInterval('home_win_rate', home.winRate),
        ...withInterval('draw_rate', summary.drawRate),
        ...withInterval('away_win_rate', away.winRate),
        ...withInterval('touchdowns', summary.touchdowns),
        ...withInterval('casualties', summary.casualties),
      };
      return [row];
    }
    case 'compare': {
      const { a, b, matches, outcome } = summary;
      const score = withInterval('score', { value: summary.score, interval: summary.scoreInterval });
      const elo = withInterval('elo', { value: summary.elo, interval: summary.eloInterval });
      return [{ a: a.name, b: b.name, matches, a_score: a.score, b_score: b.score, ...score, ...elo, outcome }];
    }
    case 'tournament':
      return summary.standings.map(({ name, matches, score, elo, eloInterval }, place) => ({
        place: place + 1,
        name,
        matches,
        score,
        ...withInterval('elo', { value: elo, interval: eloInterval }),
      }));
  }
}

function withInterval(column: string, { value, interval: [low, high] }: Estimate): Row {
  return { [column]: value, [`${column}_low`]: low, [`${column}_high`]: high };
}
