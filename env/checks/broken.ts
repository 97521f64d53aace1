/** The engine has broken one of its own promises. It is never the fault of a user's input. */
export class BrokenInvariant extends Error {
  override readonly name = 'BrokenInvariant';
}

/** Throws, with the promise in words, unless it holds. */
export function must(holds: boolean, promise: string): void {
  if (!holds) throw new BrokenInvariant(`Expected that ${promise}.`);
}

export function sameBytes(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
