/** What the `managers` command does. */
import { managerFileToJson, parseManagerFile } from '../agents/managers/manager-file.ts';
import { MANAGERS } from '../agents/managers/managers.ts';
import { InputError, quoted } from '../env/input/input-error.ts';
import { readManager } from '../experiments/league/manager-spec.ts';
import { DEFAULTS } from '../experiments/limits.ts';
import { listOrPrint, type CatalogueFlags } from './catalogue.ts';

function fileOf(manager: string): unknown {
  const spec = readManager(manager);
  if (spec.kind === 'file') return spec.file;
  if (spec.kind === 'built-in' && spec.name === DEFAULTS.manager) return managerFileToJson(parseManagerFile({}));
  throw new InputError(`${quoted(manager)} has no settings. Give "${DEFAULTS.manager}".`);
}

export function managers(manager: string | undefined, flags: CatalogueFlags): void {
  const header = ['Manager', 'Choices'] as const;
  listOrPrint({ command: 'managers', header, builtIn: MANAGERS, example: DEFAULTS.manager, fileOf }, manager, flags);
}
