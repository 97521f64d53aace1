import { dirname, parse } from 'node:path';
import * as z from 'zod/mini';
import { isRecord, label, oneOf, versionUpTo, wholeNumber } from '../../env/input/fields.ts';
import { InputError, quoted, within } from '../../env/input/input-error.ts';
import { lookUp, nameKey, unknownName } from '../../env/input/names.ts';
import { parseWith } from '../../env/input/parse.ts';
import { readJsonFile } from '../files/user-file.ts';
import { LIMITS } from '../limits.ts';
import type { ExperimentJob, StudyJob } from './jobs.ts';
import { JOB_READERS } from './requests.ts';

const EXPERIMENT_VERSION = 1;
const LONGEST_DESCRIPTION = 2000;
const DEEPEST = 16;
const VARIABLE = /\{([^{}]+)\}/g;
const COMMANDS = Object.entries(JOB_READERS).map(([name, read]) => ({ name, read }));

type Value = string | number | boolean | null;
type Values = ReadonlyMap<string, Value>;

const sweptValue = z.custom<Value>((value) => value === null || typeof value !== 'object');

/** The rest of a file is its command's request. */
const HEAD = {
  version: versionUpTo(EXPERIMENT_VERSION),
  name: z.optional(label),
  description: z._default(z.string().check(z.maxLength(LONGEST_DESCRIPTION)), ''),
  seed: z.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  command: oneOf('command', COMMANDS),
  sweep: z._default(z.record(z.string(), z.array(sweptValue).check(z.minLength(1))), {}),
};

export interface Experiment {
  readonly job: ExperimentJob;
  readonly seed: number | undefined;
}

/** Reads and checks every cell, so that no fault shows up after an hour's play. Paths are relative to the file. */
export function readExperiment(path: string): Experiment {
  const json = readJsonFile(path);
  return within(path, () => {
    const { head, request } = split(json);
    const { name, description, seed, command, sweep } = parseWith(z.object(HEAD), head, 'Experiment');
    const used = new Set<string>();
    const cells = combinations(sweep).map((values) => {
      const read = (): StudyJob => command.read(filledIn(request, values, used), dirname(path));
      const place = [...values].map(([variable, value]) => `${variable} = ${quoted(value)}`).join(', ');
      return {
        values: Object.fromEntries([...values].map(([variable, value]) => [variable, String(value)])),
        job: values.size > 0 ? within(`Where ${place}`, read) : read(),
      };
    });

    const unused = Object.keys(sweep).find((variable) => !used.has(variable));
    if (unused !== undefined)
      throw new InputError(`The sweep has ${quoted(unused)}, but "{${unused}}" is used nowhere.`);
    const record = cells.some(({ job }) => job.record);
    return { seed, job: { command: 'run', name: name || parse(path).name, description, record, cells } };
  });
}

function split(json: unknown): { head: unknown; request: unknown } {
  if (!isRecord(json)) throw new InputError(`An experiment must be an object, not ${quoted(json)}.`);
  const headKeys = Object.keys(HEAD).map((name) => ({ name }));
  const { head = [], request = [] } = Object.groupBy(Object.entries(json), ([key]) =>
    lookUp(key, headKeys) ? 'head' : 'request',
  );
  return {
    head: Object.fromEntries(head.map(([key, value]) => [nameKey(key), value])),
    request: Object.fromEntries(request),
  };
}

/** Every choice of one value for each variable. The last variable changes fastest. */
function combinations(sweep: Readonly<Record<string, readonly Value[]>>): Values[] {
  const count = Object.values(sweep).reduce((product, values) => product * values.length, 1);
  if (count > LIMITS.cells) throw new InputError(`The sweep has ${count} cells, but the limit is ${LIMITS.cells}.`);
  let chosen: [string, Value][][] = [[]];
  for (const [variable, values] of Object.entries(sweep)) {
    chosen = chosen.flatMap((earlier) => values.map((value): [string, Value][] => [...earlier, [variable, value]]));
  }
  return chosen.map((entries) => new Map(entries));
}

/** Puts values for each `{variable}`. A text that is one variable and no more takes its value's type. */
function filledIn(json: unknown, values: Values, used: Set<string>, depth = 0): unknown {
  if (depth > DEEPEST) throw new InputError(`Lists and objects are nested more than ${DEEPEST} deep.`);
  const inner = (value: unknown) => filledIn(value, values, used, depth + 1);
  if (Array.isArray(json)) return json.map(inner);
  if (isRecord(json)) return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, inner(value)]));
  if (typeof json !== 'string') return json;

  function valueOf(variable: string): Value {
    const value = values.get(variable);
    if (values.size === 0) throw new InputError(`"{${variable}}" needs a "sweep" that gives its values.`);
    if (value === undefined) throw unknownName('variable', variable, [...values.keys()]);
    used.add(variable);
    return value;
  }
  const [first] = json.matchAll(VARIABLE);
  return first?.[0] === json
    ? valueOf(first[1])
    : json.replaceAll(VARIABLE, (_, variable) => String(valueOf(variable)));
}
