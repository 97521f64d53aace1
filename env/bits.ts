/**
 * Sets of players, directions and squares are bits of one integer. To visit each member:
 *
 *     for (let rest = set; rest !== 0; rest &= rest - 1) visit(lowestBit(rest));
 */
export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function hasBit(set: number, bit: number): boolean {
  return (set & (1 << bit)) !== 0;
}

/** Quickest on the small sets that the rules count. */
export function countBits(set: number): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The members as a list, for code that is not in a hurry. */
export function bitsOf(set: number): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) members.push(lowestBit(rest));
  return members;
}
