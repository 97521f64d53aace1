import { existsSync, statSync } from 'node:fs';
import { basename, dirname, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { coachFromFile, parseCoachFile } from '../../agents/coach-file.ts';
import { COACHES } from '../../agents/coaches.ts';
import type { Coach } from '../../env/coach.ts';
import { InputError, within } from '../../env/input/input-error.ts';
import { findByName } from '../../env/input/names.ts';
import { pathIn } from '../files/path-in.ts';
import { readJsonFile } from '../files/user-file.ts';
import { FILES } from '../runs/files.ts';
import { MODEL_JSON, readModel } from '../training/model-folder.ts';
import { importCoach } from './coach-module.ts';
import { MODULE_EXTENSION, readModule, type ModelSpec, type ModuleSpec } from './user-files.ts';

/** A coach as plain JSON, from which any worker can build it. A new kind of coach is added in this file alone. */
export type CoachSpec =
  | { readonly kind: 'built-in'; readonly name: string }
  | { readonly kind: 'file'; readonly name: string; readonly style: string; readonly file: unknown }
  | ModuleSpec
  | ModelSpec;

/** The model that comes with the package. It loads slowly, unlike the other built-in coaches, and is played as any model is. */
const NEURAL = {
  name: 'neural',
  description: 'A trained network that picks among the script’s plans. Stronger than any style, and slower.',
};

/** Every coach that goes by a name. */
export const NAMED_COACHES: readonly { readonly name: string; readonly description: string }[] = [...COACHES, NEURAL];

/** Reads a built-in name, or the path of a coach file, module or model, relative to `base`. */
export function readCoach(text: string, base = '.'): CoachSpec {
  const path = pathIn(base, text, NAMED_COACHES);
  if (!path) return coachNamed(findByName('coach', text, NAMED_COACHES).name);

  if (basename(path) === MODEL_JSON) return modelIn(dirname(path));
  const { name, ext } = parse(path);
  if (existsSync(path) && statSync(path).isDirectory()) return modelIn(path);
  if (/^\.json$/i.test(ext)) {
    const file = readJsonFile(path);
    return within(path, () => coachWithSettings(file, name));
  }
  if (MODULE_EXTENSION.test(ext)) return readModule(path);
  if (ext === '' && !existsSync(path)) throw new InputError(`${path}: There is no such file or folder.`);
  throw new InputError(
    `${path}: A coach is a built-in name, a .json file of settings, a .js, .mjs or .ts module, or a model's folder.`,
  );
}

function coachNamed(name: string): CoachSpec {
  if (name !== NEURAL.name) return { kind: 'built-in', name };
  return modelIn(fileURLToPath(new URL(`models/${name}`, import.meta.resolve('tacklezone/package.json'))));
}

/** Every training run's model is called `model`, so it goes by the name of its run. */
function modelIn(folder: string): ModelSpec {
  const path = resolve(folder);
  const name = (basename(path) === FILES.model && basename(dirname(path))) || basename(path);
  return { kind: 'model', name, path, digest: readModel(folder).digest };
}

/** The coach that a coach file's parsed JSON describes. */
export function coachWithSettings(file: unknown, name?: string): CoachSpec {
  const { style } = parseCoachFile(file);
  return { kind: 'file', name: name ?? `custom-${style}`, style, file };
}

/** The coach, if it is of a kind that takes no time to load. */
export function coachAtOnce(spec: CoachSpec): Coach | undefined {
  if (spec.kind === 'built-in') return findByName('coach', spec.name, COACHES).create();
  return spec.kind === 'file' ? coachFromFile(parseCoachFile(spec.file)) : undefined;
}

export async function coachFromSpec(spec: CoachSpec): Promise<Coach> {
  // Imported only now, so that a run with no model never loads TensorFlow.js.
  if (spec.kind === 'model') return (await import('../training/load-model.ts')).modelCoach(spec);
  return spec.kind === 'module' ? importCoach(spec.path) : coachAtOnce(spec)!;
}
