/** What the `coaches` command does. */
import { coachFileToJson, FILE_STYLES, parseCoachFile } from '../agents/coach-file.ts';
import { InputError, quoted } from '../env/input/input-error.ts';
import { NAMED_COACHES, readCoach } from '../experiments/matches/coach-spec.ts';
import { listOrPrint, type CatalogueFlags } from './catalogue.ts';

function fileOf(coach: string): unknown {
  const spec = readCoach(coach);
  const hasSettings =
    spec.kind === 'file' || (spec.kind === 'built-in' && FILE_STYLES.some(({ name }) => name === spec.name));
  if (!hasSettings) throw new InputError(`${quoted(coach)} has no settings. Give a style, such as "balanced".`);
  return coachFileToJson(parseCoachFile(spec.kind === 'file' ? spec.file : { style: spec.name }));
}

export function coaches(coach: string | undefined, flags: CatalogueFlags): void {
  listOrPrint(
    { command: 'coaches', header: ['Coach', 'Play'], builtIn: NAMED_COACHES, example: 'cage', fileOf },
    coach,
    flags,
  );
}
