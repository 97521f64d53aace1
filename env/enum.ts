/**
 * Named integers are `as const` objects, since Node runs this source with its types stripped and V8 folds their
 * members to constants.
 */
export type ValueOf<Enum> = Enum[keyof Enum];

/** The members' names, indexed by value. */
export function namesOf<Name extends string>(members: Readonly<Record<Name, number>>): readonly Name[] {
  const names: Name[] = [];
  for (const [name, value] of Object.entries<number>(members)) names[value] = name as Name;
  return names;
}

/** `GoForIt` as `go for it`, or with another separator, `go_for_it`. */
export function inWords(name: string, separator = ' '): string {
  return name.replaceAll(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, separator).toLowerCase();
}
