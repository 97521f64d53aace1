import type { ResultOf, TaskKind, WorkOf } from '../workers/tasks.ts';
import type { Signature } from './batch.ts';
import type { CoachSpec } from './coach-spec.ts';
import type { ModuleSpec } from './user-files.ts';

/** What a run's tasks depend on, besides the engine and their coaches. */
export interface Needs {
  readonly modules?: readonly ModuleSpec[];
  /** Further parts of the signature. */
  readonly signs?: readonly string[];
}

/** Where tasks are done: on this machine's threads, or by a queue's workers. Disposing of it rejects whatever is unfinished. */
export interface Runner extends Disposable {
  /** How many tasks it can do at once. That changes as workers join and leave a queue. */
  readonly concurrency: number;
  /** Loads the coaches, or rejects with an `InputError`, and signs the code that will play. */
  prepare(coaches: readonly CoachSpec[], needs?: Needs): Promise<Signature>;
  run<Kind extends TaskKind>(kind: Kind, work: WorkOf<Kind>): Promise<ResultOf<Kind>>;
}
