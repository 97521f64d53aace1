import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { InputError } from '../../env/input/input-error.ts';
import { LocalPool } from '../matches/pool.ts';
import { MODULE_EXTENSION, readModule, type ModuleSpec } from '../matches/user-files.ts';
import { ModelShelf } from './models.ts';
import { RELEASE, type Offer } from './protocol.ts';

export interface WorkshopOptions {
  /** How many threads play. All cores by default. */
  readonly workers?: number;
  /** The paths of the coach and manager modules that runs may use. No other code is ever loaded. */
  readonly modules?: readonly string[];
}

/** What a worker brings to every run: its threads, its copies of models, and the modules that it was given. */
export class Workshop implements Disposable {
  readonly name = `${hostname()}-${randomUUID().slice(0, 6)}`;
  readonly pool: LocalPool;
  readonly models: ModelShelf;
  readonly #modules: readonly ModuleSpec[];
  readonly #signed = new Map<string, string>();
  readonly #owned: DisposableStack;

  constructor({ workers, modules = [] }: WorkshopOptions) {
    this.#modules = modules.map((path) => {
      if (MODULE_EXTENSION.test(path)) return readModule(path);
      throw new InputError(`${path} is not a .js, .mjs or .ts module. Teams, settings and models come with each run.`);
    });
    using owned = new DisposableStack();
    this.pool = owned.use(new LocalPool({ workers }));
    this.models = owned.use(new ModelShelf());
    this.#owned = owned.move();
  }

  /** Rejects, with the reason, if the run's results would not be those of its submitter's own machine. */
  async check({ release, signature, modules }: Offer): Promise<void> {
    if (release !== RELEASE) throw new InputError(`It is of release ${RELEASE}, and the run of ${release}.`);
    for (const module of modules) {
      const path = this.pathOf(module);
      if (readModule(path).digest !== module.digest) throw new InputError(`${path} has changed since it started.`);
    }
    const parts = Object.keys(signature);
    const fresh = await this.pool.sign(parts.filter((part) => !this.#signed.has(part)));
    for (const [part, signed] of Object.entries(fresh)) this.#signed.set(part, signed);
    const changed = parts.filter((part) => this.#signed.get(part) !== signature[part]);
    if (changed.length > 0) {
      throw new InputError(
        `It has another signature (${changed.join(', ')}), so its matches would come out differently.`,
      );
    }
  }

  /** Where this machine has a module. A job's own path for it is never used. */
  pathOf({ name, digest }: Offer['modules'][number]): string {
    const own = this.#modules.find((module) => module.digest === digest);
    if (own) return own.path;
    throw new InputError(
      this.#modules.some((module) => module.name === name)
        ? `Its copy of the module ${name} differs from the run's. Restart it with the same file.`
        : `It was not given the module ${name}. Name the file with --module when the worker starts.`,
    );
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }
}
