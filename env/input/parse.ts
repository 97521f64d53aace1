import * as z from 'zod/mini';
import { InputError, quoted } from './input-error.ts';
import { unknownName } from './names.ts';

const TYPES_IN_WORDS: Readonly<Record<string, string>> = {
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function bound(words: string, limit: number | bigint, { origin, input }: { origin: string; input?: unknown }): string {
  if (origin === 'string') return `must have ${words} ${limit} character${limit === 1 ? '' : 's'}.`;
  if (origin === 'array') return `must have ${words} ${limit} ${limit === 1 ? 'entry' : 'entries'}.`;
  return `must be ${words} ${limit}, not ${quoted(input)}.`;
}

/** In lower case, a complaint continues a sentence that begins with the field's name. */
function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing.';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES_IN_WORDS[issue.expected] ?? issue.expected}, not ${quoted(issue.input)}.`;
    case 'invalid_value':
      return `must be ${issue.values.map(quoted).join(' or ')}, not ${quoted(issue.input)}.`;
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue);
    case 'unrecognized_keys':
      return unknownName('key', issue.keys[0], Object.keys((issue.inst as z.core.$ZodObject)._zod.def.shape)).message;
    default:
      return `cannot be ${quoted(issue.input)}.`;
  }
}

/** Checks `value` against a zod schema, and throws its first fault as one sentence that begins with `what`. */
export function parseWith<Schema extends z.core.$ZodType>(
  schema: Schema,
  value: unknown,
  what: string,
): z.output<Schema> {
  const result = z.safeParse(schema, value, { error: complaint, jitless: true });
  if (result.success) return result.data;

  // A misspelt key also leaves a field missing, and is the cause.
  const { issues } = result.error;
  const { path, message } = issues.find((issue) => issue.code === 'unrecognized_keys') ?? issues[0];
  const subject = path.length > 0 ? `${what}: ${z.core.toDotPath(path)}` : what;
  throw new InputError(`${subject}${/^\p{Ll}/u.test(message) ? '' : ':'} ${message}`);
}
