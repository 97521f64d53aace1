/** A fault in what the user gave us. Its message names the cause and is shown alone, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Runs `read`, and puts `place` (a file, a row) before the message of any `InputError` that it throws. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** Text with its control characters spelled out, so that a terminal shows it rather than obeys it. */
export function printable(text: string): string {
  return text.replaceAll(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A user's value as a message shows it: short, quoted and printable. */
export function quoted(value: unknown): string {
  if (typeof value === 'string') return printable(JSON.stringify(value.slice(0, 80)));
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'bigint' ? `the BigInt ${value}` : String(value);
}
