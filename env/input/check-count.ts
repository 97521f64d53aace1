import { InputError, quoted } from './input-error.ts';

/** Returns an option's value, unless it is not a whole number from `least` to `most`. */
export function checkCount(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${quoted(value)}.`);
}
