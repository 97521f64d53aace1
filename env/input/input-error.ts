/** A fault in what the user gave us. Its message names the cause and is shown alone, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
