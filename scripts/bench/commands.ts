/** The commands' benchmarks. Each is timed whole, with its start-up, files and report. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TrainSummary } from 'tacklezone/train';
import type { Figure } from './figure.ts';
import { example, median, scratch, start, usagesOf, type Usage } from './measure.ts';

/** Plays under `classic`, on one worker and from seed 1, unless the line says otherwise. */
export function runLine(line: string, out: string): string[] {
  const [command, ...rest] = line.split(' ');
  return [command, '--rules=classic', '--workers=1', '--seed=1', `--out=${out}`, ...rest];
}

export async function usageOfRun(line: string): Promise<Usage> {
  using folder = scratch();
  return await start(runLine(line, folder.path)).usage;
}

export async function secondsOfRun(line: string): Promise<number> {
  return (await usageOfRun(line)).seconds;
}

export async function matchesASecond(line: string): Promise<number> {
  const { output, seconds } = await usageOfRun(`${line} --json`);
  return JSON.parse(output).matches / seconds;
}

export function mirror(coach: string, matches: number): string {
  return `simulate ${coach}@human ${coach}@human --matches ${matches}`;
}

/** How long the sequential test takes is a matter of luck, so it is timed on several seeds. */
export async function comparison(first: string, second: string): Promise<Figure[]> {
  const line = `compare ${first} ${second}`;
  const usages = await usagesOf(7, (round) => usageOfRun(`${line} --workers 2 --seed ${round + 1}`));
  const seconds = usages.map((usage) => usage.seconds);
  return [
    { what: `${line}, two workers`, value: median(seconds), unit: 's, the median' },
    { what: `${line}, two workers`, value: Math.max(...seconds), unit: 's, the longest' },
  ];
}

export async function coldStart(what: string, rounds: number, use: () => Promise<Usage>): Promise<Figure> {
  const usages = await usagesOf(rounds, use);
  return { what, value: 1000 * median(usages.map(({ seconds }) => seconds)), unit: 'ms' };
}

/** Each command that ends by itself, with the least work that it takes. */
export async function coldStarts(): Promise<Figure[]> {
  using folder = scratch();
  const [run, experiment] = [join(folder.path, 'run'), join(folder.path, 'experiment.json')];
  await writeFile(experiment, JSON.stringify({ command: 'simulate', contestants: ['human', 'orc'], matches: 1 }));
  await start(runLine(mirror('balanced', 1), run)).usage;

  const figures: Figure[] = [];
  const odds = ['odds', example('scenarios/block-and-pick-up.json')];
  for (const args of [['teams'], ['coaches'], ['managers'], odds, ['replay', run]]) {
    figures.push(await coldStart(args[0], 3, () => start(args).usage));
  }
  let runs = 0;
  figures.push(
    await coldStart('run', 3, () => start(['run', experiment, '--workers=1', `--out=${run}-${++runs}`]).usage),
  );
  for (const line of [
    'simulate human orc --matches 1',
    'compare human orc --pairs 1',
    'tournament human orc dwarf --pairs 1',
    'tune orc --matches 10',
    'league human orc',
    'train --pitch 1 --from-scratch --updates 1 --evaluation-pairs 1',
  ]) {
    figures.push(await coldStart(line.split(' ')[0], 3, () => usageOfRun(line)));
  }
  return figures;
}

export async function training(flags: string): Promise<Figure> {
  const { output, seconds } = await usageOfRun(`train ${flags} --evaluation-pairs 1 --json`);
  const { decisions }: TrainSummary = JSON.parse(output);
  return { what: `train ${flags}`, value: decisions / seconds, unit: 'decisions/s' };
}

/** The cheapest matches that there are, so that whatever else grows with their number shows. */
export async function atScale(matches: number): Promise<Figure[]> {
  using folder = scratch();
  const run = runLine(`${mirror('random', matches)} --pitch 1`, folder.path);
  const steps = {
    simulate: run,
    '--resume': [...run, '--resume'],
    'replay of the last': ['replay', folder.path, `--match=${matches}`],
  };
  const figures: Figure[] = [];
  for (const [step, args] of Object.entries(steps)) {
    const what = `${matches.toLocaleString('en')} one-a-side matches: ${step}`;
    const { seconds, megabytes } = await start(args).usage;
    figures.push({ what, value: seconds, unit: 's' }, { what, value: megabytes, unit: 'MB at most' });
  }
  return figures;
}
