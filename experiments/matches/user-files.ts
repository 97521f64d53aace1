/** Modules and models are all that a job or a task names by path. Everything else is in it whole. */
import { hash } from 'node:crypto';
import { parse, resolve } from 'node:path';
import { readUserFile } from '../files/user-file.ts';
import { LIMITS } from '../limits.ts';

interface UserFile {
  readonly name: string;
  readonly path: string;
  readonly digest: string;
}

/** A user's own code: a coach or a manager. */
export interface ModuleSpec extends UserFile {
  readonly kind: 'module';
}

/** Its path is that of its folder. */
export interface ModelSpec extends UserFile {
  readonly kind: 'model';
}

type Kind = (ModuleSpec | ModelSpec)['kind'];
type SpecOf<Wanted extends Kind> = Extract<ModuleSpec | ModelSpec, { kind: Wanted }>;

export const MODULE_EXTENSION = /\.[cm]?[jt]s$/;

export function readModule(path: string): ModuleSpec {
  const digest = hash('sha256', readUserFile(path, LIMITS.moduleMegabytes * 1024 ** 2));
  return { kind: 'module', name: parse(path).name, path: resolve(path), digest };
}

/** Every module, or every model, in plain data, as often as it occurs. These are the data's own objects. */
export function specsIn<Wanted extends Kind>(data: unknown, kind: Wanted): SpecOf<Wanted>[] {
  const found: SpecOf<Wanted>[] = [];
  function search(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    if ('kind' in value && value.kind === kind) found.push(value as SpecOf<Wanted>);
    for (const inner of Object.values(value)) search(inner);
  }
  search(data);
  return found;
}

/** The same, with each path once. */
export function filesIn<Wanted extends Kind>(data: unknown, kind: Wanted): SpecOf<Wanted>[] {
  return [...new Map(specsIn(data, kind).map((spec) => [spec.path, spec])).values()];
}

/** A copy of plain data, with each module, or each model, replaced. */
export function withSpecs<Data, Wanted extends Kind>(
  data: Data,
  kind: Wanted,
  replace: (spec: SpecOf<Wanted>) => SpecOf<Wanted>,
): Data {
  const copy: Data = JSON.parse(JSON.stringify(data));
  for (const spec of specsIn(copy, kind)) Object.assign(spec, replace(spec));
  return copy;
}
