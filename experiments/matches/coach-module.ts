/** A user's own coach, as a JavaScript or TypeScript module. */
import { registerHooks, type ResolveHookSync } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Coach } from '../../env/coach.ts';
import manifest from '../../package.json' with { type: 'json' };

/** Lets a module import this package from a folder where it is not installed, as under `npx`. */
const resolve: ResolveHookSync = (specifier, context, next) => {
  try {
    return next(specifier, context);
  } catch (error) {
    if (specifier.split('/')[0] !== manifest.name) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};

/** Imports a user's module, and has `make` build something from its default export, or else from all its exports. */
export async function importModule<Made>(path: string, make: (exported: unknown) => Made): Promise<Awaited<Made>> {
  const hooks = registerHooks({ resolve });
  try {
    const exports = await import(pathToFileURL(path).href);
    return await make(exports.default ?? exports);
  } finally {
    hooks.deregister();
  }
}

export async function importCoach(path: string): Promise<Coach> {
  const coach = await importModule(path, coachFrom);
  if (typeof (coach as Partial<Coach> | undefined)?.decide === 'function') return coach as Coach;
  throw new TypeError(
    'it must export decide(view), or by default an object or class with that method, or a function that returns one.',
  );
}

function coachFrom(exported: unknown): unknown {
  if (typeof exported !== 'function') return exported;
  if (exported.prototype?.decide) return Reflect.construct(exported, []);
  // A function that makes a coach takes no arguments, so one that takes any is `decide` itself.
  return exported.length > 0 ? { decide: exported } : exported();
}
