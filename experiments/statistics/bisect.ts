/** The point between `low` and `high` where `isBelow` turns false. Each step halves the error. */
export function bisect(low: number, high: number, steps: number, isBelow: (point: number) => boolean): number {
  for (let step = 0; step < steps; step++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
