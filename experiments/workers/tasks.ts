import { playLeagueBatch } from '../league/play-batch.ts';
import { playBatch } from '../matches/play-batch.ts';
import type { Pulse } from '../matches/pulse.ts';
import { decide } from '../play/decide.ts';

/**
 * What a runner can be asked to do. A task is a pure function from plain JSON to plain JSON, so it may be done on any
 * thread or machine, and more than once. Its second parameter is the `Pulse` that watches users' code.
 */
const TASKS = {
  league: playLeagueBatch,
  matches: playBatch,
  decide,
};

export type TaskKind = keyof typeof TASKS;
export type WorkOf<Kind extends TaskKind> = Parameters<(typeof TASKS)[Kind]>[0];
export type ResultOf<Kind extends TaskKind> = Awaited<ReturnType<(typeof TASKS)[Kind]>>;

export interface Task {
  readonly kind: TaskKind;
  readonly work: unknown;
}

export function perform({ kind, work }: Task, pulse: Pulse): Promise<unknown> {
  return TASKS[kind](work as never, pulse);
}
