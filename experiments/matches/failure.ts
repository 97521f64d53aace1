import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { InputError } from '../../env/input/input-error.ts';
import { SIDE_NAMES, type Side } from '../../env/state/terms.ts';
import type { Batch, Failure } from './batch.ts';
import type { CoachSpec } from './coach-spec.ts';

/** Blames the coach of `side` in the batch's match at `place`, for a `deed` such as "threw an error". */
export function matchFailure(batch: Batch, place: number, side: Side, deed: string, detail: string): Failure {
  const { number, seed, tie } = batch.matches[place];
  const { coach } = batch.ties[tie].contestants[side];
  return failureOf(coach, `${deed} ${inMatch(number, seed, side)}: ${detail}`);
}

export function inMatch(number: number, seed: number, side: Side): string {
  return `in match ${number} (seed ${seed}, ${SIDE_NAMES[side]} side)`;
}

export function loadFailure(coach: CoachSpec, detail: string): Failure {
  return failureOf(coach, `could not be loaded: ${detail}`);
}

/** What was thrown, and the line of the user's own module that it came through. */
export function describeThrown(thrown: unknown, coach: CoachSpec): string {
  if (coach.kind === 'model' && thrown instanceof InputError) return thrown.message;
  if (coach.kind !== 'module' || !(thrown instanceof Error)) return inspect(thrown);
  const [, afterFile = ''] = String(thrown.stack).split(pathToFileURL(coach.path).pathname);
  const line = /^:(\d+)/.exec(afterFile)?.[1];
  return line ? `${thrown.message} (line ${line})` : thrown.message;
}

export function failureOf(coach: CoachSpec, rest: string): Failure {
  const inUsersCoach = coach.kind === 'module' || coach.kind === 'model';
  return { message: `Coach ${inUsersCoach ? coach.path : coach.name} ${rest}`, inUsersCoach };
}

/** An error's class is lost between threads and machines, so a task's result or failure travels as data. */
export type Settled<Result = unknown> = { readonly result: Result } | { readonly failure: Failure };

export async function settle<Result>(task: () => Promise<Result>): Promise<Settled<Result>> {
  try {
    return { result: await task() };
  } catch (error) {
    return failed(error);
  }
}

export function failed(error: unknown): Settled<never> {
  const inUsersCoach = error instanceof InputError;
  return { failure: { message: inUsersCoach ? error.message : inspect(error), inUsersCoach } };
}

export function resultOf<Result>(settled: Settled<Result>): Result {
  if ('failure' in settled) throw errorOf(settled.failure);
  return settled.result;
}

export function errorOf({ message, inUsersCoach }: Failure): Error {
  return inUsersCoach ? new InputError(message) : new Error(message);
}
