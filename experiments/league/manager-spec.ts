import { parse } from 'node:path';
import { managerFileToJson, parseManagerFile } from '../../agents/managers/manager-file.ts';
import { DEFAULT_MANAGER, MANAGERS } from '../../agents/managers/managers.ts';
import { Planner } from '../../agents/managers/planner.ts';
import { InputError, quoted, within } from '../../env/input/input-error.ts';
import { findByName } from '../../env/input/names.ts';
import { MANAGER_CHOICES, type Manager } from '../../env/league/manager.ts';
import { pathIn } from '../files/path-in.ts';
import { readJsonFile } from '../files/user-file.ts';
import { importModule } from '../matches/coach-module.ts';
import { describeThrown } from '../matches/failure.ts';
import { MODULE_EXTENSION, readModule, type ModuleSpec } from '../matches/user-files.ts';

/** A manager as plain JSON, from which any worker can build him. */
export type ManagerSpec =
  | { readonly kind: 'built-in'; readonly name: string }
  | { readonly kind: 'file'; readonly name: string; readonly file: unknown }
  | ModuleSpec;

/** Reads a built-in name, the path of a manager file or module, or a manager file's parsed JSON. */
export function readManager(given: unknown): ManagerSpec {
  if (typeof given !== 'string') return withSettings(given, 'custom');
  const path = pathIn('.', given, MANAGERS);
  if (!path) return { kind: 'built-in', name: findByName('manager', given, MANAGERS).name };
  const { name, ext } = parse(path);
  if (MODULE_EXTENSION.test(ext)) return readModule(path);
  if (!/^\.json$/i.test(ext)) {
    throw new InputError(
      `${path}: A manager is a built-in name, a .json file of settings, or a .js, .mjs or .ts module.`,
    );
  }
  const json = readJsonFile(path);
  return within(path, () => withSettings(json, name));
}

function withSettings(json: unknown, name: string): ManagerSpec {
  return { kind: 'file', name, file: managerFileToJson(parseManagerFile(json)) };
}

/** The manager, if he is of a kind that takes no time to load. */
export function managerAtOnce(spec: ManagerSpec): Manager | undefined {
  if (spec.kind === 'built-in') return findByName('manager', spec.name, MANAGERS).manager;
  return spec.kind === 'file' ? new Planner(parseManagerFile(spec.file)) : undefined;
}

export async function managerFromSpec(spec: ManagerSpec): Promise<Manager> {
  if (spec.kind !== 'module') return managerAtOnce(spec)!;
  try {
    return completed(await importModule(spec.path, managerFrom));
  } catch (error) {
    throw new InputError(`Manager ${spec.path} could not be loaded: ${describeThrown(error, spec)}`);
  }
}

/** A manager as the command line names one: a built-in name, or the path of a manager file or module. */
export async function loadManager(nameOrPath: string): Promise<Manager> {
  return managerFromSpec(readManager(nameOrPath));
}

function managerFrom(exported: unknown): unknown {
  if (typeof exported !== 'function') return exported;
  return isOwnManager(exported.prototype) ? Reflect.construct(exported, []) : exported();
}

/** Whether it makes any of a manager's choices. */
export function isOwnManager(given: unknown): given is Partial<Manager> {
  return MANAGER_CHOICES.some((choice) => typeof (given as Partial<Manager> | null)?.[choice] === 'function');
}

/** A user's manager, with the default one making whichever choices he leaves out. */
export function completed(own: unknown): Manager {
  if (!isOwnManager(own)) {
    throw new InputError(`A manager needs at least one of the functions ${MANAGER_CHOICES.join(', ')}.`);
  }
  const wrong = MANAGER_CHOICES.find((choice) => own[choice] !== undefined && typeof own[choice] !== 'function');
  if (wrong) throw new InputError(`A manager's ${wrong} must be a function, not ${quoted(own[wrong])}.`);
  const makerOf = (choice: keyof Manager) => (own[choice] ? own : DEFAULT_MANAGER);
  return managerOf((choice) => makerOf(choice)[choice]!.bind(makerOf(choice)) as never);
}

export type Choosing = (...given: Parameters<Manager[keyof Manager]>) => unknown;

/** A manager who makes each kind of choice with the function that `choosing` gives for it. */
export function managerOf(choosing: (choice: keyof Manager) => Choosing): Manager {
  return Object.fromEntries(MANAGER_CHOICES.map((choice) => [choice, choosing(choice)])) as unknown as Manager;
}
