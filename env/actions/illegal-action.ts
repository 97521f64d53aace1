/** An action that is not among the legal ones. The match is as it was before. */
export class IllegalActionError extends Error {
  override readonly name = 'IllegalActionError';
}
