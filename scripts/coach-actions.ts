/** What the `coaches` command does. */
import { extname } from 'node:path';
import { coachFileToJson, parseCoachFile } from '../agents/coach-file.ts';
import { COACHES } from '../agents/coaches.ts';
import { InputError, printable, quoted } from '../env/input/input-error.ts';
import { writeNewFile } from '../experiments/files/save.ts';
import { readCoach } from '../experiments/matches/coach-spec.ts';
import { table } from './terminal.ts';

function list(json: boolean): string {
  const listed = COACHES.map(({ name, description }) => ({ name, description }));
  if (json) return JSON.stringify(listed, null, 2);
  const rows = listed.map(({ name, description }) => [name, description]);
  return `${table(['Coach', 'Play'], rows, 2)}\nTo change one: tacklezone coaches cage --out mine.json`;
}

function asFile(coach: string): string {
  const spec = readCoach(coach);
  const hasSettings = spec.kind === 'file' || (spec.kind === 'built-in' && spec.name !== 'random');
  if (!hasSettings) throw new InputError(`${quoted(coach)} has no settings. Give a style, such as "balanced".`);
  const file = parseCoachFile(spec.kind === 'file' ? spec.file : { style: spec.name });
  return JSON.stringify(coachFileToJson(file), null, 2);
}

export function coaches(
  coach: string | undefined,
  { out, json = false }: { readonly out?: string; readonly json?: boolean },
): void {
  if (out === undefined) return console.log(coach === undefined ? list(json) : asFile(coach));
  if (coach === undefined) throw new InputError('Say which coach to write, as in: coaches cage --out mine.json');
  if (extname(out).toLowerCase() !== '.json')
    throw new InputError(`A coach file's name must end in .json, unlike ${quoted(out)}.`);
  writeNewFile(out, `${asFile(coach)}\n`);
  console.error(`Wrote ${printable(out)}`);
}
