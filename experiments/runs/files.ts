import { rename, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { ModelSpec, ModuleSpec } from '../matches/user-files.ts';

/** What a run's folder may hold. */
export const FILES = {
  run: 'run.json',
  matches: 'matches.csv',
  players: 'players.csv',
  actions: 'actions.jsonl',
  moves: 'moves.jsonl',
  checkpoint: 'checkpoint.json',
  summary: 'summary.json',
  report: 'report.html',
  sweep: 'sweep.csv',
  training: 'training.csv',
  trainingCheckpoint: 'checkpoint.bin',
  standings: 'standings.csv',
  appearances: 'appearances.csv',
  departures: 'departures.csv',
  lineups: 'lineups.jsonl',
  model: 'model',
  replays: 'replays',
  cells: 'cells',
  coaches: 'coaches',
} as const;

/** How much of a coach's digest names its copy. */
const DIGEST_DIGITS = 8;

/** Where a run's folder keeps its copy of a module or a model. */
export function copyOf(folder: string, { kind, name, path, digest }: ModuleSpec | ModelSpec): string {
  const stem = resolve(folder, FILES.coaches, digest.slice(0, DIGEST_DIGITS));
  return kind === 'module' ? `${stem}-${basename(path)}` : resolve(stem, basename(name));
}

/** Where an experiment keeps a cell, within its own folder. Cells count from 1. */
export function cellFolder(cell: number, cells: number): string {
  return `${FILES.cells}/${String(cell).padStart(String(cells).length, '0')}`;
}

/** Writes a file whole or not at all. The draft's name is fixed, so that one left by a kill is used up on resuming. */
export async function replaceFile(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  await writeFile(`${path}.draft`, content, { flush: true });
  await rename(`${path}.draft`, path);
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return replaceFile(path, `${jsonText(value)}\n`);
}

/** Indented, but with each list of numbers on one line. */
export function jsonText(value: unknown): string {
  const inLine = (numbers: string) => numbers.replaceAll(/\s/g, '').replaceAll(',', ', ');
  return JSON.stringify(value, null, 2).replaceAll(/\[\n[-+\d.e,\s]+\]/g, inLine);
}
