/** Schemas for values as people type them, in JSON or in a spreadsheet's cell. */
import * as z from 'zod/mini';
import { InputError, quoted } from './input-error.ts';
import { findByName, nameKey, type Named } from './names.ts';

/** The most characters in the name of a team, player, formation or ruleset. */
export const LONGEST_NAME = 200;
export const MOST_GOLD = 1_000_000_000;

/** A zod transform from a reader that throws `InputError`, whose message then gets the field's path. */
export function reading<In, Out>(read: (value: In) => Out): z.ZodMiniTransform<Out, In> {
  return z.transform((input: In, payload) => {
    try {
      return read(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      payload.issues.push({ code: 'custom', message: error.message, input });
      return z.NEVER;
    }
  });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Maps the `nameKey` of each of `keys`, and of each alias, to the key that it stands for. */
export function keyIndex(keys: readonly string[], aliases: Readonly<Record<string, string>>): Map<string, string> {
  const spellings = [...keys.map((key) => [key, key]), ...Object.entries(aliases)];
  return new Map(spellings.map(([spelling, key]) => [nameKey(spelling), key]));
}

/**
 * An object with no keys but those of `shape`, in any case or spacing: `fan_factor` is `fanFactor`. A key whose value is
 * `undefined` is left out, so the result can be spread over defaults.
 */
export function fields<Shape extends z.core.$ZodShape>(
  shape: Shape,
  aliases: Readonly<Record<string, keyof Shape & string>> = {},
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape, z.core.$strict>>> {
  const keys = keyIndex(Object.keys(shape), aliases);
  const respell = (value: unknown): unknown => {
    if (!isRecord(value)) return value;
    const respelt = new Map<string, unknown>();
    for (const [spelling, field] of Object.entries(value)) {
      if (field === undefined) continue;
      const key = keys.get(nameKey(spelling)) ?? spelling;
      if (respelt.has(key)) throw new InputError(`has both ${quoted(spelling)} and another key that means "${key}".`);
      respelt.set(key, field);
    }
    return Object.fromEntries(respelt);
  };
  return z.pipe(reading(respell), z.strictObject(shape));
}

/** Lets text stand for a value of `schema`. Where `convert` makes nothing of it, the schema refuses the text. */
function orText<Out>(schema: z.ZodMiniType<Out>, convert: (text: string) => unknown): z.ZodMiniType<Out> {
  return z.pipe(
    z.transform((value: unknown) => (typeof value === 'string' ? (convert(value.trim()) ?? value) : value)),
    schema,
  );
}

export function wholeNumber(least: number, most: number): z.ZodMiniType<number> {
  // Adding 0 turns -0, which is not written back as it was read, into 0.
  const number = z.int().check(
    z.gte(least),
    z.lte(most),
    z.overwrite((value: number) => value + 0),
  );
  return orText(number, (text) => {
    if (/^\d+(\.\d+)?e\+?\d+$/i.test(text)) return Number(text);
    return /^[+-]?\d+([.,]0{1,2})?$/.test(text) ? Number.parseInt(text) : undefined;
  });
}

/** `0.5`, `"0.5"` or `"0,5"`. */
export function decimal(least: number, most: number): z.ZodMiniType<number> {
  return orText(z.number().check(z.gte(least), z.lte(most)), (text) =>
    /^[+-]?\d*[.,]?\d+$/.test(text) ? Number(text.replace(',', '.')) : undefined,
  );
}

/** `50000`, `"50,000"` or `"50k"`. */
export const gold: z.ZodMiniType<number> = orText(wholeNumber(0, MOST_GOLD), (text) => {
  if (/^\d{1,3}([,.'\s]\d{3})+$/.test(text)) return text.replaceAll(/\D/g, '');
  return /^\d+k$/i.test(text) ? Number.parseInt(text) * 1000 : undefined;
});

export const yesOrNo: z.ZodMiniType<boolean> = z.pipe(
  z.transform((value: unknown) => {
    const word = typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
    if (['true', 'yes', 'y', 'on', '1'].includes(word)) return true;
    return ['false', 'no', 'n', 'off', '0'].includes(word) ? false : value;
  }),
  z.boolean(),
);

/** A list whose length is checked before its entries are read. */
export function boundedList<Out>(entry: z.ZodMiniType<Out>, most: number): z.ZodMiniType<Out[]> {
  return z.pipe(z.array(z.unknown()).check(z.maxLength(most)), z.array(entry));
}

/** A list, or one text with its entries between commas, semicolons, slashes or line breaks. A dash or "none" is empty. */
export function listOf<Out>(entry: z.ZodMiniType<Out>, most: number): z.ZodMiniType<Out[]> {
  const split = (text: string): string[] =>
    text
      .split(/[,;|/\r\n]/)
      .map((part) => part.trim())
      .filter((part) => !/^(\p{Pd}*|none)$/iu.test(part));
  return orText(boundedList(entry, most), split);
}

/** A name that a user gives to something: a number, or one line with nothing that a terminal would obey. */
export const label: z.ZodMiniType<string> = z.pipe(
  z.pipe(
    z.transform((value: unknown) => (typeof value === 'number' ? String(value) : value)),
    z.string().check(z.maxLength(LONGEST_NAME)),
  ),
  reading((text: string) => {
    const line = text
      .replaceAll(/[\t\r\n]+/g, ' ')
      .toWellFormed()
      .trim();
    if (/\p{Cc}/u.test(line)) throw new InputError(`has a control character in it: ${quoted(line)}.`);
    return line;
  }),
);

/** One of a few words, in any case. Its error lists them all, where that of `oneOfNames` guesses which was meant. */
export function wordOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(words));
}

/** One of `items`, by name. */
export function oneOf<Item extends Named>(what: string, items: readonly Item[]): z.ZodMiniType<Item> {
  return z.pipe(
    z.string(),
    reading((name: string) => findByName(what, name, items)),
  );
}

/** One of `names`, however it is spelt. */
export function oneOfNames<Name extends string>(what: string, names: readonly Name[]): z.ZodMiniType<Name> {
  const items = names.map((name) => ({ name }));
  return z.pipe(
    z.string(),
    reading((name: string) => findByName(what, name, items).name),
  );
}

/** The version of a stored format. A file without one is of the first. */
export function versionUpTo(latest: number): z.ZodMiniOptional<z.ZodMiniType<number>> {
  const readable = z.refine<number>((version) => version <= latest, {
    error: `is newer than ${latest}, the latest that this release reads. Upgrade Tacklezone.`,
  });
  return z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER).check(readable));
}
